import { localDay, localTime } from '../modes/days.ts'
import type { Summary } from '../records/store.ts'

export interface Column {
  title: string
  isNumber?: boolean
  /** When not all fit, the lowest rank goes first. */
  rank: number
  text: (game: Summary) => string
}

const RESULTS = { wall: 'wall', body: 'body', full: 'won', quit: 'quit' }

/** A star marks a game that is no best. */
function endOf({ cause, imported, practice }: Summary): string {
  return (cause === null ? 'saved' : RESULTS[cause]) + (imported || practice ? '*' : '')
}

/** How stored games are listed, on the Records screen and by `scores`. */
export const COLUMNS: readonly Column[] = [
  { title: 'ID', rank: 3, text: game => game.id },
  { title: 'Date', rank: 6, text: game => localDay(new Date(game.date)) },
  { title: 'Time', rank: 2, text: game => localTime(new Date(game.date)).slice(11) },
  { title: 'Mode', rank: 8, text: game => game.mode },
  { title: 'Board', rank: 5, text: game => game.maze ?? game.day ?? `${game.cols}x${game.rows}` },
  { title: 'Speed', rank: 4, isNumber: true, text: game => String(game.startSpeed) },
  { title: 'Score', rank: 9, isNumber: true, text: game => String(game.score) },
  { title: 'Length', rank: 1, isNumber: true, text: game => String(game.length) },
  { title: 'End', rank: 7, text: endOf },
]
