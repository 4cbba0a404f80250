// The words about an import, for the command and for both front ends.
import type { ImportReport } from '../records/backup/import.ts'
import { counted } from './words.ts'

export function progressText(progress: number): string {
  return `Importing: ${Math.floor(100 * progress)}%`
}

export function totalsText({ newGames, knownGames, refused, newMazes }: ImportReport): string {
  const mazes = newMazes > 0 ? ` Added ${counted(newMazes, 'maze')}.` : ''
  return `Games: ${newGames} new, ${knownGames} already there, ${refused} refused.${mazes}`
}
