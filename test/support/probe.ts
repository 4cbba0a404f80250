import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from 'vitest'
import { ROOT, scratchFolder, until } from './terminal.ts'

const NODE_OPTIONS = `--require "${join(ROOT, 'test/support/probe.cjs')}"`

export const THROWING_PROBE = { NODE_OPTIONS, PROBE: 'throw' }

/** Start the game with `env`; `look` then gives its numbers of timers and listeners. */
export function createProbe() {
  const file = join(scratchFolder(), 'probe.json')

  function look(pid) {
    writeFileSync(file, '')
    process.kill(pid, 'SIGUSR2')
    return until(() => {
      const text = readFileSync(file, 'utf8')
      expect(text).toContain('\n')
      return JSON.parse(text)
    })
  }

  return { env: { NODE_OPTIONS, PROBE: file }, look }
}
