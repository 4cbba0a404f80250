import { progressText, totalsText } from '../../app/records/import-wording.ts'
import { printable } from '../../modes/index.ts'
import { isBackup, MAX_BACKUP_BYTES } from '../../records/backup/format.ts'
import { importFile } from '../../records/backup/import.ts'
import { createStore } from '../../records/filing/store.ts'
import { memoryFiles } from '../../records/indexed-db/memory-files.ts'
import type { Contents, Store } from '../../records/store.ts'
import { withStore } from '../files/find-game.ts'
import { readInput, readUpTo } from '../files/read-write.ts'
import type { Flags } from '../flags/flags.ts'
import { createProgress } from '../progress-line.ts'
import { Refusal } from '../refusal.ts'
import type { System } from '../system.ts'

/** A new backup may replace an old one only if importing the old one on top of it would add nothing. */
export async function checkOldBackup(file: string, contents: Contents): Promise<void> {
  const old = await readUpTo(file, MAX_BACKUP_BYTES)
  const refusal = (why: string) => new Refusal(`${file} exists and ${why}; choose another name, or delete it first.`)
  if (!isBackup(old))
    throw refusal('is not a temir-sg backup')
  const trial = createStore(memoryFiles())
  await trial.add(contents)
  const { newGames, newMazes, refused } = await importFile(trial, old)
  if (newGames + newMazes + refused > 0)
    throw refusal(refused > 0 ? 'holds lines that cannot be read' : 'holds games or mazes that are not in your records')
}

/** Prints what became of one file, and gives the problems with it. */
async function importOne(system: System, store: Store, file: string, label: string): Promise<string[]> {
  const bytes = await (file === '-' ? readInput(system, MAX_BACKUP_BYTES) : readUpTo(file, MAX_BACKUP_BYTES))
  const { show } = createProgress(system.stderr)
  show(progressText(0))
  const report = await importFile(store, bytes, { onProgress: progress => show(progressText(progress)) })
  show('')
  system.stdout.write(`${printable(label)}: ${totalsText(report)}\n`)
  return report.problems.map(problem => `${label}: ${problem}`)
}

export function importFiles(system: System, _: Flags, ...files: string[]): Promise<number> {
  return withStore(system, async (store) => {
    let status = 0
    for (const file of files) {
      // A file that cannot be read does not keep the others from being imported.
      const problems = await importOne(system, store, file, file === '-' ? 'standard input' : file).catch((error) => {
        if (!(error instanceof Refusal))
          throw error
        return [error.message]
      })
      system.stderr.write(problems.map(problem => `temir-sg: ${printable(problem)}\n`).join(''))
      status = problems.length > 0 ? 2 : status
    }
    return status
  })
}
