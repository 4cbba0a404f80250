import { NO_CELL } from '../../../engine/board.ts'
import type { Trail } from './trail.ts'
import { pricesFor } from './weights.ts'

/** Estimates how many ticks the body's shape will cost later. Only differences between results are meaningful. */
export function costOfShape(trail: Trail): number {
  const { graph: { exits }, cellCount } = trail.streets
  // Each side of a body cell is weighted by how long it is exposed: from when its neighbour is free until it is.
  let outline = 0
  let wallContact = 0
  for (let rank = 1; rank <= trail.length; rank++) {
    const cell = trail.cellAt(trail.length - rank)
    for (let way = 0; way < 4; way++) {
      const neighbour = exits[4 * cell + way]
      if (neighbour === NO_CELL)
        wallContact += rank
      else
        outline += Math.max(0, rank - trail.rankOf(neighbour))
    }
  }
  const prices = pricesFor(cellCount, trail.length)
  return (prices.outline * outline + prices.wallContact * wallContact) / trail.length
}
