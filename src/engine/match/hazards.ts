import type { Board } from '../board.ts'
import { cellOnBoard } from '../position.ts'
import type { Cell } from '../types.ts'

/** The rectangle's sides, in the order in which a draw chooses among them. Stored matches depend on the order. */
const SIDES = ['left', 'right', 'top', 'bottom'] as const
const INWARD = { left: 1, right: -1, top: 1, bottom: -1 }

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
    const rectangle = { left: cols, right: -1, top: rows, bottom: -1 }
    for (let y = 0; y < rows; y++) {
      for (let x = 0; x < cols; x++) {
        if (this.countAt(board.cellAt(x, y)) === 0) {
          safe.push([x, y])
          rectangle.left = Math.min(rectangle.left, x)
          rectangle.right = Math.max(rectangle.right, x)
          rectangle.top = Math.min(rectangle.top, y)
          rectangle.bottom = y
        }
      }
    }
    const side = SIDES[Math.floor(draw * SIDES.length)]
    rectangle[side] += INWARD[side]
    const { left, right, top, bottom } = rectangle
    return this.plus(board, safe.filter(([x, y]) => x < left || x > right || y < top || y > bottom))
  }
}
