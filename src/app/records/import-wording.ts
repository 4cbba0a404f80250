// The words about an import, for the command and for both front ends.
import type { ImportReport } from '../../records/backup/import.ts'
import type { Backups } from '../model.ts'
import { counted } from '../words.ts'

const FIRST_PROBLEMS = 2

export function progressText(progress: number): string {
  return `Importing: ${Math.round(100 * progress)}%`
}

export function totalsText({ newGames, knownGames, refused, newMazes }: ImportReport): string {
  const mazes = newMazes > 0 ? ` Added ${counted(newMazes, 'maze')}.` : ''
  return `Games: ${newGames} new, ${knownGames} already there, ${refused} refused.${mazes}`
}

/** What the import screen says about an import that is running or has ended. Before that, it is empty. */
export function importLines({ progress, report }: Backups): string[] {
  if (!report)
    return progress === null ? [] : [progressText(progress)]
  const { problems } = report
  // The last problem is always shown, because it may say that the backup is cut short.
  const hidden = problems.length - FIRST_PROBLEMS - 1
  const shown = hidden > 1 ? problems.toSpliced(FIRST_PROBLEMS, hidden, `${hidden} more lines are refused.`) : problems
  return [totalsText(report), ...shown]
}
