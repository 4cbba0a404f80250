import { proxyRefs, shallowRef } from 'vue'
import type { Backups } from '../src/app/model.ts'
import { stackOf } from '../src/app/screen.ts'
import { remark } from '../src/app/words.ts'
import { localDay } from '../src/modes/index.ts'
import { backupText } from '../src/records/backup/format.ts'
import { emptyReport, importFile, type ImportReport } from '../src/records/backup/import.ts'
import type { GameCore } from './core.ts'
import type { Stored } from './useStored.ts'

const STOPPED = remark('Import stopped. Import the file again to finish it', 'Import stopped')

/** Writes a backup, and runs the screen that imports one. */
export function useBackups({ platform, saves, screen, notice, open }: GameCore, { exportJson }: Stored) {
  const { store, clock, pickFile, localFiles } = platform
  const paths = shallowRef<string[]>([])
  const cursor = shallowRef(0)
  const progress = shallowRef<number | null>(null)
  const report = shallowRef<ImportReport | null>(null)
  let running: AbortController | undefined

  /** Includes the games whose saves have failed, since the backup may be their only copy. */
  async function textOfAll(): Promise<string> {
    const { games, mazes } = await store.contents()
    return backupText({ games: [...games, ...saves.unsaved.map(({ id, record }) => ({ id, record }))], mazes })
  }

  function openImport(): void {
    open({ name: 'import', back: stackOf(screen.value).find(({ name }) => name === 'records') ?? { name: 'records' } })
  }

  async function importFrom(read: () => Promise<Uint8Array>): Promise<void> {
    openImport()
    running = new AbortController()
    const { signal } = running
    const onProgress = (done: number) => { progress.value = done }
    onProgress(0)
    const result = await read().then(file => importFile(store, file, { onProgress, signal }))
      .catch((error: Error) => ({ ...emptyReport(), refused: 1, problems: [error.message] }))
    saves.refresh()
    if (!signal.aborted)
      [progress.value, report.value] = [null, result]
    else if (result.isAborted)
      notice.value = STOPPED
  }

  /** Call this after each change of screen. */
  function follow(): void {
    running?.abort()
    progress.value = report.value = null
    cursor.value = 0
    if (screen.value.name === 'import')
      void localFiles?.find().then((found) => { paths.value = found })
  }

  const backups: Backups = proxyRefs({
    paths,
    cursor,
    progress,
    report,
    exportAll: () => exportJson(`backup-${localDay(clock.date())}`, textOfAll, 'jsonl'),
    chooseFile: () => pickFile ? pickFile(read => void importFrom(read)) : openImport(),
    importFile: (file: Uint8Array) => void importFrom(async () => file),
    importPath(path: string) {
      if (localFiles && progress.value === null)
        void importFrom(() => localFiles.read(path))
    },
    moveCursor(by: number) {
      cursor.value = Math.max(0, Math.min(cursor.value + by, paths.value.length - 1))
    },
  })
  return [backups, follow] as const
}
