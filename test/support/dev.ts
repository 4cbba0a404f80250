import { writeFileSync } from 'node:fs'
import { until } from './terminal.ts'

/** The file watcher drops a save that comes hard on the last, so this saves again until the change shows. */
export function saveUntil(terminal, file, source, shown) {
  return until(() => {
    writeFileSync(file, source)
    return terminal.waitFor(shown, 8000)
  }, 40_000)
}
