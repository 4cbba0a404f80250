import type { Summary } from '../records/store.ts'

export interface Column {
  title: string
  isNumber?: boolean
  /** When not all fit, the lowest rank goes first. */
  rank: number
  text: (game: Summary) => string
}

const RESULTS = { wall: 'wall', body: 'body', full: 'won', quit: 'quit' }

function localTime(iso: string): string {
  const date = new Date(iso)
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16).replace('T', ' ')
}

/** How stored games are listed, on the Records screen and by `scores`. */
export const COLUMNS: readonly Column[] = [
  { title: 'ID', rank: 3, text: game => game.id },
  { title: 'Date', rank: 6, text: game => localTime(game.date).slice(0, 10) },
  { title: 'Time', rank: 2, text: game => localTime(game.date).slice(11) },
  { title: 'Mode', rank: 8, text: game => game.mode },
  { title: 'Board', rank: 5, text: game => game.maze ?? game.day ?? `${game.cols}x${game.rows}` },
  { title: 'Speed', rank: 4, isNumber: true, text: game => String(game.startSpeed) },
  { title: 'Score', rank: 9, isNumber: true, text: game => String(game.score) },
  { title: 'Length', rank: 1, isNumber: true, text: game => String(game.length) },
  { title: 'End', rank: 7, text: game => `${game.cause === null ? 'saved' : RESULTS[game.cause]}${game.imported ? '*' : ''}` },
]
