import { STEP_X, STEP_Y } from './directions.ts'
import type { Cell, Rules } from './types.ts'

export const NO_CELL = -1

/** What a cell holds. A snake's cell holds its seat, 0 to 3. */
export const FREE = 4
export const WALL = 5
export const FOOD = 6

export type Shape = Pick<Rules, 'cols' | 'rows' | 'wrap' | 'walls'>

/** What lies where. A cell is named by its index in row-major order. */
export class Board {
  readonly cols: number
  readonly rows: number
  readonly wrap: boolean
  /** A plain array, which is copied in a twentieth of the time that a typed one takes. */
  readonly cells: number[]
  private readonly blockBits: number
  private readonly takenInBlock: number[]

  private constructor({ cols, rows, wrap }: Omit<Shape, 'walls'>, cells: number[], blockBits: number, taken: number[]) {
    this.cols = cols
    this.rows = rows
    this.wrap = wrap
    this.cells = cells
    this.blockBits = blockBits
    this.takenInBlock = taken
  }

  /** A board that holds only its walls. */
  static of(shape: Shape): Board {
    const area = shape.cols * shape.rows
    // About as many blocks as cells in each, which makes `pickFree` shortest.
    const blockBits = Math.round(Math.log2(area) / 2)
    const board = new Board(shape, Array(area).fill(FREE), blockBits, Array((area >> blockBits) + 1).fill(0))
    for (const [x, y] of shape.walls) {
      if (board.cells[board.cellAt(x, y)] === FREE)
        board.take(board.cellAt(x, y), WALL)
    }
    return board
  }

  clone(): Board {
    return new Board(this, this.cells.slice(), this.blockBits, this.takenInBlock.slice())
  }

  /** `NO_CELL` for what is not a cell of the board. */
  cellAt(x: number, y: number): number {
    const isInside = x >= 0 && x < this.cols && y >= 0 && y < this.rows
    return isInside && Number.isInteger(x) && Number.isInteger(y) ? y * this.cols + x : NO_CELL
  }

  coordinates(cell: number): Cell {
    return [cell % this.cols, Math.floor(cell / this.cols)]
  }

  /** The cell one step away: round the edge if the edges wrap, and else `NO_CELL` beyond it. */
  beside(cell: number, way: number): number {
    const { cols } = this
    if (way & 1) {
      const x = cell % cols + STEP_X[way]
      if (x >= 0 && x < cols)
        return cell + STEP_X[way]
      return this.wrap ? cell + STEP_X[way] * (1 - cols) : NO_CELL
    }
    const next = cell + STEP_Y[way] * cols
    if (next >= 0 && next < this.cells.length)
      return next
    return this.wrap ? (next + this.cells.length) % this.cells.length : NO_CELL
  }

  /** The way that leads from a cell to its neighbour, or `NO_WAY`. */
  wayBetween(from: number, to: number): number {
    let way = 3
    while (way >= 0 && this.beside(from, way) !== to)
      way--
    return way
  }

  /** Beyond the edge is wall. */
  contentOf(cell: number): number {
    return cell === NO_CELL ? WALL : this.cells[cell]
  }

  take(cell: number, content: number): void {
    this.cells[cell] = content
    this.takenInBlock[cell >> this.blockBits]++
  }

  release(cell: number): void {
    this.cells[cell] = FREE
    this.takenInBlock[cell >> this.blockBits]--
  }

  /** Entry `floor(draw * count)` of the free cells, or `NO_CELL`. It skips whole blocks, then walks one. */
  pickFree(draw: number): number {
    const count = this.takenInBlock.reduce((free, taken) => free - taken, this.cells.length)
    if (count === 0)
      return NO_CELL
    let rank = Math.floor(draw * count)
    let block = 0
    for (; rank >= this.freeInBlock(block); block++)
      rank -= this.freeInBlock(block)
    let cell = block << this.blockBits
    while (this.cells[cell] !== FREE || rank-- > 0)
      cell++
    return cell
  }

  private freeInBlock(block: number): number {
    return (1 << this.blockBits) - this.takenInBlock[block]
  }
}
