import { NO_CELL } from '../../../engine/board.ts'
import type { Trail } from './trail.ts'
import { pricesFor } from './weights.ts'

/** What the way that the snake lies will cost after the next meal, in ticks, give or take a constant. */
export function costOfShape(trail: Trail): number {
  const { graph: { exits }, cellCount } = trail.streets
  // A side of the body counts for as long as it will be bare: from when its neighbour leaves until it leaves itself.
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
