// How much of the terminal each screen needs.
import type { BoardSize } from '../src/app/host.ts'
import type { Size } from '../src/terminal/size.ts'

export const SMALLEST: Size = { columns: 40, rows: 12 }
export const HEADER_AND_FOOTER = 2

/** A board with its border. A cell is two columns wide. */
export function pictureSizeOf({ cols, rows }: BoardSize): Size {
  return { columns: 2 * cols + 2, rows: rows + 2 }
}

/** For a board, or for the menus with `null`. */
export function roomFor(board: BoardSize | null): Size {
  const { columns, rows } = board ? pictureSizeOf(board) : { columns: 0, rows: 0 }
  return { columns: Math.max(SMALLEST.columns, columns), rows: Math.max(SMALLEST.rows, rows + HEADER_AND_FOOTER) }
}

export function fitsIn(size: Size, board: BoardSize | null): boolean {
  const needed = roomFor(board)
  return size.columns >= needed.columns && size.rows >= needed.rows
}

export function holdsAllHelp({ columns, rows }: Size): boolean {
  return columns >= 80 && rows >= 22
}

export function describeSize({ columns, rows }: Size): string {
  return `${columns}x${rows}`
}
