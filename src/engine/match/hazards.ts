import type { Board } from '../board.ts'
import { cellOnBoard } from '../position.ts'
import type { Cell } from '../types.ts'

/** The left, right, top and bottom side. A draw chooses by this order, and stored matches depend on it. */
const SIDES = [{ axis: 0, outward: -1 }, { axis: 0, outward: 1 }, { axis: 1, outward: -1 }, { axis: 1, outward: 1 }]

/** The hazards of a match at one moment. It is frozen, so clones of the match share it. */
export class Hazards {
  static readonly NONE = new Hazards([], [])

  /** A stacked hazard is listed several times. */
  readonly cells: readonly Cell[]
  /** How often each cell is listed, by its index in the board. */
  private readonly counts: readonly number[]

  private constructor(cells: Cell[], counts: number[]) {
    this.cells = Object.freeze(cells)
    this.counts = Object.freeze(counts)
    Object.freeze(this)
  }

  countAt(cell: number): number {
    return this.counts[cell] ?? 0
  }

  /** These hazards and some more. Throws if a cell is not on the board. */
  plus(board: Board, added: readonly Cell[]): Hazards {
    if (added.length === 0)
      return this
    const cells = [...this.cells]
    const counts = this.cells.length > 0 ? [...this.counts] : new Array<number>(board.cells.length).fill(0)
    for (const cell of added) {
      counts[cellOnBoard(board, cell, 'hazards')]++
      cells.push(Object.freeze([cell[0], cell[1]] as const))
    }
    return new Hazards(cells, counts)
  }

  /**
   * These hazards after the safe rectangle has lost a line on the side that `draw` chooses.
   * The rectangle is the smallest one around the cells that have no hazard, so a position needs no other state.
   */
  shrunk(board: Board, draw: number): Hazards {
    const { cols, rows } = board.shape
    const safe: Cell[] = []
    for (let y = 0; y < rows; y++) {
      for (let x = 0; x < cols; x++) {
        if (this.countAt(board.cellAt(x, y)) === 0)
          safe.push([x, y])
      }
    }
    const { axis, outward } = SIDES[Math.floor(draw * SIDES.length)]
    const outermost = safe.reduce((most, cell) => Math.max(most, outward * cell[axis]), -Infinity)
    return this.plus(board, safe.filter(cell => outward * cell[axis] === outermost))
  }
}
