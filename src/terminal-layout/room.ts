// How much of the terminal each screen needs.
import { overlaps, type Rectangle } from '../app/board/tags.ts'
import type { BoardSize } from '../app/platform.ts'
import type { Cell } from '../engine/types.ts'
import { type SizeName, SIZES } from '../modes/boards.ts'
import type { Size } from '../terminal/size.ts'

export const SMALLEST: Size = { columns: 40, rows: 12 }
export const HEADER_AND_FOOTER = 2
/** The columns between a board and a card that lies beside it. */
const CARD_GAP = 2

/** Pixels a cell, or `'cells'` for emoji and ASCII, which are as large as two pixels a cell. */
export type Scale = 'cells' | number

export function pixelsOf(scale: Scale): number {
  return scale === 'cells' ? 2 : scale
}

/** How many times the pictures of `blocks` are enlarged. They are drawn for six pixels a cell at most. */
export function zoomOf(scale: Scale): number {
  return Math.ceil(pixelsOf(scale) / 6)
}

/**
 * A board's picture in pixels, measured from its first cell. A pixel is a column wide and half a line tall. At two
 * pixels a cell the border is made of characters. From three, it takes the place of the gap after the last cell.
 */
export function pictureBoundsOf({ cols, rows }: BoardSize, scale: Scale, hasBorder = true): Rectangle {
  const pixels = pixelsOf(scale)
  const before = hasBorder ? zoomOf(scale) : 0
  const [sides, ends] = [pixels > 2 ? before : 2 * before, pixels === 2 ? 2 : 1]
  return { left: -before, top: -before * ends, width: pixels * cols + sides, height: pixels * rows + sides * ends }
}

/** The size of a board with its border. */
export function pictureSizeOf(board: BoardSize, scale: Scale): Size {
  const { width, height } = pictureBoundsOf(board, scale)
  return { columns: width, rows: Math.ceil(height / 2) }
}

/** The characters that a cell touches in that picture. From three pixels a cell, they include the gaps around it. */
export function rectangleOf([x, y]: Cell, scale: Scale): Rectangle {
  const pixels = pixelsOf(scale)
  const [left, top, side] = pixels > 2 ? [0, 0, pixels + zoomOf(scale)] : [1, pixels, pixels]
  const line = (top + pixels * y) >> 1
  return { left: left + pixels * x, top: line, width: side, height: Math.ceil((top + pixels * y + side) / 2) - line }
}

/**
 * Where the result card goes, from the board's corner: beside the board if there is room, or else over its middle.
 * It moves up or down if that leaves the `crashes` in sight.
 */
export function cardPlaceOf(
  card: Pick<Rectangle, 'width' | 'height'>, size: Size, board: BoardSize, scale: Scale, crashes: Cell[],
) {
  const { columns, rows } = pictureSizeOf(board, scale)
  const isBeside = columns + 2 * (CARD_GAP + card.width) <= size.columns
  const spare = Math.floor((size.rows - HEADER_AND_FOOTER - rows) / 2)
  const middle = (columns - card.width) >> 1
  // Emoji start in odd columns, so a card that does too cuts none in half.
  const left = isBeside ? columns + CARD_GAP : middle > 1 ? middle | 1 : middle
  const centred = Math.max(-spare, (rows - card.height) >> 1)
  const tops = card.height < rows - 2 ? [centred, 1, rows - 1 - card.height] : []
  const isClear = (top: number) => !crashes.some(cell => overlaps({ ...card, left, top }, rectangleOf(cell, scale)))
  return { left, top: tops.find(isClear) ?? centred }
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

/** The board for a command that names no size. */
export function defaultSizeIn(size: Size): SizeName {
  return fitsIn(size, SIZES.standard, 'cells') ? 'standard' : 'small'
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
