import type { Cell } from './types.ts'

export const NO_CELL = -1

/** What a cell holds. A snake's cell holds the way that it was entered, 0 to 3. */
export const FREE = 4
export const WALL = 5

/** The occupancy grid. A cell is named by its index in row-major order. */
export class Grid {
  readonly cols: number
  readonly rows: number
  readonly cells: Uint8Array
  private readonly blockBits: number
  private readonly takenInBlock: Int32Array

  constructor(cols: number, rows: number) {
    this.cols = cols
    this.rows = rows
    // About as many blocks as cells in each, which makes `nthFree` shortest.
    this.blockBits = Math.round(Math.log2(cols * rows) / 2)
    this.cells = new Uint8Array(cols * rows).fill(FREE)
    this.takenInBlock = new Int32Array((this.cells.length >> this.blockBits) + 1)
  }

  take(cell: number, content: number): void {
    this.cells[cell] = content
    this.takenInBlock[cell >> this.blockBits]++
  }

  release(cell: number): void {
    this.cells[cell] = FREE
    this.takenInBlock[cell >> this.blockBits]--
  }

  countFree(): number {
    let free = this.cells.length
    for (let block = 0; block < this.takenInBlock.length; block++)
      free -= this.takenInBlock[block]
    return free
  }

  /** Entry `rank` of the free cells in row-major order. It skips whole blocks, then walks one. */
  nthFree(rank: number): number {
    let block = 0
    for (; rank >= this.freeInBlock(block); block++)
      rank -= this.freeInBlock(block)
    let cell = block << this.blockBits
    while (this.cells[cell] !== FREE || rank-- > 0)
      cell++
    return cell
  }

  coordinates(cell: number): Cell {
    return [cell % this.cols, Math.floor(cell / this.cols)]
  }

  private freeInBlock(block: number): number {
    return (1 << this.blockBits) - this.takenInBlock[block]
  }
}
