// How much of the terminal each screen needs.
import type { BoardSize } from '../app/platform.ts'
import type { Rectangle } from '../app/board/tags.ts'
import type { Cell } from '../engine/types.ts'
import type { Size } from '../terminal/size.ts'

export const SMALLEST: Size = { columns: 40, rows: 12 }
export const HEADER_AND_FOOTER = 2
/** The columns between a board and a card that lies beside it. */
const CARD_GAP = 2

/** Pixels a cell, or `'cells'` for emoji and ASCII, which are as large as two pixels a cell. */
export type Scale = 'cells' | number

/** The size of a board with its border. A pixel is a column wide and half a line tall. */
export function pictureSizeOf({ cols, rows }: BoardSize, scale: Scale): Size {
  const pixels = scale === 'cells' ? 2 : scale
  return { columns: pixels * cols + 2, rows: Math.ceil(pixels * rows / 2) + (pixels === 1 ? 1 : 2) }
}

/** The characters that a cell touches in that picture. */
export function rectangleOf([x, y]: Cell, scale: Scale): Rectangle {
  const pixels = scale === 'cells' ? 2 : scale
  // The top border is one pixel at one pixel a cell, and otherwise a whole line.
  const firstPixel = pixels * y + Math.min(pixels, 2)
  const top = Math.floor(firstPixel / 2)
  return { left: 1 + pixels * x, top, width: pixels, height: Math.ceil((firstPixel + pixels) / 2) - top }
}

/** Where the result card goes, from the board's corner: beside the board if there is room, or else over its middle. */
export function cardPlaceOf(card: Pick<Rectangle, 'width' | 'height'>, size: Size, board: BoardSize, scale: Scale) {
  const { columns, rows } = pictureSizeOf(board, scale)
  const isBeside = columns + 2 * (CARD_GAP + card.width) <= size.columns
  const spare = Math.floor((size.rows - HEADER_AND_FOOTER - rows) / 2)
  const top = Math.max(-spare, (rows - card.height) >> 1)
  const middle = (columns - card.width) >> 1
  // Emoji start in odd columns, so a card that does too cuts none in half.
  return { left: isBeside ? columns + CARD_GAP : middle > 1 ? middle | 1 : middle, top }
}

/** The terminal size that a board needs, or that the menus need if `board` is `null`. */
export function roomFor(board: BoardSize | null, scale: Scale): Size {
  const { columns, rows } = board ? pictureSizeOf(board, scale) : { columns: 0, rows: 0 }
  return { columns: Math.max(SMALLEST.columns, columns), rows: Math.max(SMALLEST.rows, rows + HEADER_AND_FOOTER) }
}

export function fitsIn(size: Size, board: BoardSize | null, scale: Scale): boolean {
  const needed = roomFor(board, scale)
  return size.columns >= needed.columns && size.rows >= needed.rows
}

export function isRoomy({ columns, rows }: Size): boolean {
  return columns >= 80 && rows >= 22
}

export function describeSize({ columns, rows }: Size): string {
  return `${columns}x${rows}`
}

/** Whether the board would fit at one pixel a cell, which needs colour and Unicode. */
export function wouldFitInColour(size: Size, board: BoardSize | null, smallestScale: Scale): boolean {
  return smallestScale !== 1 && fitsIn(size, board, 1)
}

/** A warning, if a board does not fit. */
export function lackOfRoom(size: Size, board: BoardSize, smallestScale: Scale): string | null {
  const remedy = wouldFitInColour(size, board, smallestScale) ? ', or colour' : ''
  const needed = describeSize(roomFor(board, smallestScale))
  return fitsIn(size, board, smallestScale) ? null : `This needs a ${needed} terminal${remedy}`
}
