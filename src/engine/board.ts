import { STEP_X } from './directions.ts'
import type { Cell, Rules } from './types.ts'

export const NO_CELL = -1

/** The contents of a cell. A cell of a snake holds a number from 0 up instead, which `Snake` decodes. */
export const FREE = -1
export const FOOD = -2
export const WALL = -3
const OPEN_EDGE = -4

export type Shape = Pick<Rules, 'cols' | 'rows' | 'wrap' | 'walls'>

const POOL_BYTES = 65_536
let pool = new ArrayBuffer(0)
let poolUsed = 0

/** Allocating a buffer takes as long as a hundred ticks, so small copies are cut from a pool, as Node's Buffers are. */
function copyOf(numbers: Int32Array): Int32Array {
  if (poolUsed + numbers.byteLength > pool.byteLength) {
    if (numbers.byteLength > POOL_BYTES / 2)
      return numbers.slice()
    pool = new ArrayBuffer(POOL_BYTES)
    poolUsed = 0
  }
  const copy = new Int32Array(pool, poolUsed, numbers.length)
  copy.set(numbers)
  poolUsed += numbers.byteLength
  return copy
}

/**
 * The contents of every cell. A cell is identified by its row-major index in a grid that is one cell larger on each
 * side. That outer ring holds wall or open edge, so a step needs no bounds check.
 */
export class Board {
  readonly shape: Shape
  readonly cells: Int32Array
  /** For each way, what one step adds to a cell's index. */
  readonly strides: readonly number[]
  private readonly blockBits: number
  private readonly freeInBlock: Int32Array
  private freeCount: number

  constructor(shape: Shape, original?: Board) {
    const { cols, rows, wrap, walls } = shape
    const width = cols + 2
    const size = width * (rows + 2)
    // Copy only the shape. Keeping the options would leak the seed into a clone that has another one.
    this.shape = original?.shape ?? Object.freeze({ cols, rows, wrap, walls })
    this.cells = original ? copyOf(original.cells) : new Int32Array(size).fill(wrap ? OPEN_EDGE : WALL)
    this.strides = [-width, 1, width, -1]
    // About as many blocks as cells in each, which makes `pickFree` shortest.
    this.blockBits = (32 - Math.clz32(size)) >> 1
    this.freeInBlock = original ? copyOf(original.freeInBlock) : new Int32Array((size >> this.blockBits) + 1)
    this.freeCount = original?.freeCount ?? 0
    if (!original)
      this.layFloor()
  }

  clone(): Board {
    return new Board(this.shape, this)
  }

  /** Returns `NO_CELL` if the coordinates are not on the board. */
  cellAt(x: number, y: number): number {
    const { cols, rows } = this.shape
    const isOnBoard = Number.isInteger(x) && Number.isInteger(y) && x >= 0 && x < cols && y >= 0 && y < rows
    // Without the `| 0`, V8 may hold this cell as a float, and then all others, which halves the speed of a tick.
    return isOnBoard ? ((y + 1) * (cols + 2) + x + 1) | 0 : NO_CELL
  }

  coordinates(cell: number): Cell {
    const width = this.shape.cols + 2
    return [cell % width - 1, Math.floor(cell / width) - 1]
  }

  /** The cell one step away. Across an open edge, that is on the opposite side. */
  beside(cell: number, way: number): number {
    const next = cell + this.strides[way]
    return this.cells[next] === OPEN_EDGE ? cell - this.strides[way] * this.spanOf(way) : next
  }

  /** The way that leads from a cell to its neighbour, or `NO_WAY`. */
  wayBetween(from: number, to: number): number {
    let way = 3
    while (way >= 0 && this.beside(from, way) !== to)
      way--
    return way
  }

  take(cell: number, content: number): void {
    this.cells[cell] = content
    this.freeInBlock[cell >> this.blockBits]--
    this.freeCount--
  }

  release(cell: number): void {
    this.cells[cell] = FREE
    this.freeInBlock[cell >> this.blockBits]++
    this.freeCount++
  }

  /** Free cell number `floor(draw * freeCount)`, or `NO_CELL`. It skips whole blocks and then scans one. */
  pickFree(draw: number): number {
    if (this.freeCount === 0)
      return NO_CELL
    let rank = Math.floor(draw * this.freeCount)
    let block = 0
    for (; rank >= this.freeInBlock[block]; block++)
      rank -= this.freeInBlock[block]
    let cell = block << this.blockBits
    while (this.cells[cell] !== FREE || rank-- > 0)
      cell++
    return cell
  }

  /** The steps from one side of the board to the other. */
  private spanOf(way: number): number {
    return (STEP_X[way] === 0 ? this.shape.rows : this.shape.cols) - 1
  }

  private layFloor(): void {
    const { cols, rows, walls } = this.shape
    for (let y = 0; y < rows; y++) {
      for (let x = 0, cell = this.cellAt(0, y); x < cols; x++)
        this.release(cell + x)
    }
    for (const [x, y] of walls) {
      if (this.cells[this.cellAt(x, y)] === FREE)
        this.take(this.cellAt(x, y), WALL)
    }
  }
}
