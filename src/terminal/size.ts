import type { BoardSize } from '../app/host.ts'

export interface WindowSize {
  columns: number
  rows: number
}

export const SMALLEST_WINDOW: WindowSize = { columns: 40, rows: 12 }

/** A cell is two columns wide. Round the board go its border, the header and the line of keys. */
export function windowNeededFor(board: BoardSize | null): WindowSize {
  return {
    columns: Math.max(SMALLEST_WINDOW.columns, board ? 2 * board.cols + 2 : 0),
    rows: Math.max(SMALLEST_WINDOW.rows, board ? board.rows + 4 : 0),
  }
}

export function fitsIn(window: WindowSize, board: BoardSize | null): boolean {
  const needed = windowNeededFor(board)
  return window.columns >= needed.columns && window.rows >= needed.rows
}

/** Some pseudo-terminals report a size of 0 by 0; 80 by 24 is what they then assume. */
export function sizeOf(stdout: NodeJS.WriteStream): WindowSize {
  return { columns: stdout.columns || 80, rows: stdout.rows || 24 }
}

export function describeSize({ columns, rows }: WindowSize): string {
  return `${columns}x${rows}`
}
