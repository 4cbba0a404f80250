// The shape of a page of Records, which both front ends draw.
import { localDay } from '../../modes/days.ts'
import type { Maze } from '../../modes/index.ts'
import type { Summary } from '../../records/store.ts'

export interface Column {
  title: string
  /** If the columns do not all fit, the one with the lowest rank is dropped first. */
  rank: number
  isNumber?: boolean
  /** It may take most of the table's width. */
  isWide?: boolean
}

export interface Row {
  /** A function, because few of ten thousand rows are ever shown. */
  cells: () => string[]
  /** The cells are new titles for the columns, and start a section. The cursor skips such a row. */
  isTitles?: boolean
  /** The game behind the row, if any. For a match, it is the last round. */
  game?: Summary
  /** The row stands for the ghost inside `game`. */
  isGhost?: boolean
  /** The row stands for a whole match. While it is open, a row for each round follows it. */
  match?: { id: string, rounds: Summary[], isOpen: boolean }
  /** The maze or the daily that the row can start. */
  playable?: { maze: Maze } | { day: string, isPractice: boolean }
}

export interface Table {
  columns: readonly Column[]
  rows: Row[]
  /** Figures about the whole table, by label, for the header. */
  totals?: Record<string, number>
}

export const text = (title: string, rank: number): Column => ({ title, rank })
export const number = (title: string, rank: number): Column => ({ title, rank, isNumber: true })
export const dayOf = ({ date }: Summary) => localDay(new Date(date))

/** A missing value is shown as a dash. */
export function row(game: Summary | undefined, ...cells: (string | number | undefined)[]): Row {
  return { game, cells: () => cells.map(cell => String(cell ?? '-')) }
}

/** The part of a table from row `first` on, with the column titles of the section that it begins in. */
export function sliceOf({ columns, rows }: Table, first: number, count: number): Table {
  const titles = rows.slice(0, first).findLast(({ isTitles }) => isTitles)?.cells()
  return {
    columns: columns.map((column, x) => ({ ...column, title: titles?.[x] ?? column.title })),
    rows: rows.slice(first, first + count),
  }
}

/** What a row is known by, surest first: its games, or the day or maze that it starts. */
export function marksOf({ game, match, isGhost, playable }: Row): string[] {
  const kind = match ? 'match' : isGhost ? 'ghost' : 'game'
  const games = match?.rounds.toReversed() ?? (game ? [game] : [])
  const start = playable && ('day' in playable ? playable.day : playable.maze.name)
  return [...games.map(({ id }) => `${kind} ${id}`), ...start ? [start] : []]
}

/** The index of the row with the first mark that any row has. It prefers `index`, and falls back on it. */
export function findRow({ rows }: Table, marks: readonly string[], index: number): number {
  for (const mark of marks) {
    const hasMark = (row?: Row) => row !== undefined && marksOf(row).includes(mark)
    const found = hasMark(rows[index]) ? index : rows.findIndex(hasMark)
    if (found >= 0)
      return found
  }
  return index
}
