import { NO_CELL } from '../../../engine/board.ts'
import type { Graph } from '../../graph.ts'

/** Rates how close each cell is to the walls and corners. A body that lies there keeps the free cells together. */
export class Terrain {
  /** How many of a cell's sides are wall. */
  readonly wallSides: Uint8Array
  /** Squared distance from the centre, minus its mean: -2/3 in the middle, 4/3 in a corner. 0 if edges wrap. */
  readonly remoteness: Float32Array

  constructor(graph: Graph) {
    this.wallSides = new Uint8Array(graph.size)
    this.remoteness = new Float32Array(graph.size)
    for (let cell = 0; cell < graph.size; cell++) {
      for (let way = 0; way < 4; way++) {
        if (graph.exits[4 * cell + way] === NO_CELL)
          this.wallSides[cell]++
      }
      const x = (2 * graph.xOf(cell) + 1) / graph.cols - 1
      const y = (2 * graph.yOf(cell) + 1) / graph.rows - 1
      this.remoteness[cell] = graph.wrap ? 0 : x * x + y * y - 2 / 3
    }
  }
}
