import { NO_CELL } from '../../engine/board.ts'
import type { Board } from '../board.ts'

/** How far out of the way each cell is. A body that lies there leaves the free cells close together. */
export class Terrain {
  /** How many of a cell's sides are wall. */
  readonly wallSides: Uint8Array
  /** The squared distance from the centre, less its mean: -2/3 in the middle and 4/3 in a corner. 0 if the edges wrap. */
  readonly remoteness: Float32Array

  constructor(board: Board) {
    this.wallSides = new Uint8Array(board.size)
    this.remoteness = new Float32Array(board.size)
    for (let cell = 0; cell < board.size; cell++) {
      for (let way = 0; way < 4; way++) {
        if (board.exits[4 * cell + way] === NO_CELL)
          this.wallSides[cell]++
      }
      const x = (2 * board.xOf(cell) + 1) / board.cols - 1
      const y = (2 * board.yOf(cell) + 1) / board.rows - 1
      this.remoteness[cell] = board.wrap ? 0 : x * x + y * y - 2 / 3
    }
  }
}
