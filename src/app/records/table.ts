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
  /** The cells are computed on demand, because few of ten thousand rows are ever shown. */
  cells: () => string[]
  /** The cells are new titles for the columns, and start a section. The cursor skips such a row. */
  isTitles?: boolean
  /** The game behind the row, if any. For a match, it is the last round. */
  game?: Summary
  /** The row shows both `game` and its ghost, so racing again means that ghost. */
  isRace?: boolean
  /** The row sums up many rounds, and `game` is only the latest of them. */
  isTotal?: boolean
  /** The row stands for a whole match, which has these rounds. */
  rounds?: Summary[]
  /** The row opens and closes a group of rows, which follow it while it is open. */
  group?: { id: string, isOpen: boolean }
  /** The maze or the daily that the row can start. */
  playable?: { maze: Maze } | { day: string, isPractice: boolean }
}

export interface Table {
  columns: readonly Column[]
  rows: Row[]
  /** Figures about the whole table, by label, for the header. */
  totals?: Record<string, number>
}

/** What a page depends on, besides the stored games. */
export interface TableState {
  today: string
  openGroups: readonly string[]
  /** The games that the store does not have yet, newest first. */
  unsaved: readonly Summary[]
}

export const text = (title: string, rank: number): Column => ({ title, rank })
export const number = (title: string, rank: number): Column => ({ title, rank, isNumber: true })
export const dayOf = ({ date }: Summary) => localDay(new Date(date))

/** The `+` or `-` before the name of a group's row. */
export const groupSign = (isOpen: boolean) => isOpen ? '-' : '+'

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

/** The keys that identify a row, best first: its games, the day or maze that it starts, or its group. */
export function marksOf({ game, rounds, isRace, playable, group }: Row): string[] {
  const kind = rounds ? 'match' : isRace ? 'race' : 'game'
  const games = rounds?.toReversed() ?? (game ? [game] : [])
  const other = playable ? ('day' in playable ? playable.day : playable.maze.name) : group && `group ${group.id}`
  return [...games.map(({ id }) => `${kind} ${id}`), ...other ? [other] : []]
}

/** Finds the selected row again after the table has changed. If no row has any of its marks, it stays at `index`. */
export function findRow({ rows }: Table, marks: readonly string[], index: number): number {
  for (const mark of marks) {
    const hasMark = (row?: Row) => row !== undefined && marksOf(row).includes(mark)
    const found = hasMark(rows[index]) ? index : rows.findIndex(hasMark)
    if (found >= 0)
      return found
  }
  return index
}
