import { NO_CELL } from '../../../engine/board.ts'
import type { Graph } from '../../graph.ts'

/** Marks with 1 each cell of a dead-end passage that is too narrow to turn around in. */
export function findDeadEnds(graph: Graph): Uint8Array {
  const isDeadEnd = new Uint8Array(graph.size)
  for (let first = 0; first < graph.size; first++) {
    for (let cell = first; cell !== NO_CELL && !isDeadEnd[cell] && !graph.isWall[cell];) {
      let exits = 0
      let exit = NO_CELL
      for (let way = 0; way < 4; way++) {
        const other = graph.beside(cell, way)
        if (other !== NO_CELL && !isDeadEnd[other]) {
          exits++
          exit = other
        }
      }
      if (exits > 1)
        break
      isDeadEnd[cell] = 1
      cell = exit
    }
  }
  return isDeadEnd
}
