import { STEP_X, STEP_Y } from '../../engine/directions.ts'
import type { Cell } from '../../engine/types.ts'
import { type Arena, OUT_OF_VIEW, type MatchView, stepsBetween } from './arena.ts'

/** Enough for a whole board of 78 by 21. */
const MAX_VISITS = 2000

interface Visit {
  readonly cell: Cell
  /** The last cell of the arena before the path first left it, or the cell itself. */
  readonly waypoint: number
  readonly hasLeft: boolean
}

/**
 * Finds the cell where the shortest path to food leaves the arena. The search pretends that there is food on that
 * cell, which leads the snake toward food that is out of view.
 */
export function waypointOf(view: MatchView, arena: Arena, head: Cell): number {
  const { cols, rows, wrap, food } = view
  if (food.length === 0)
    return OUT_OF_VIEW
  const visits: Visit[] = [{ cell: head, waypoint: OUT_OF_VIEW, hasLeft: false }]
  const seen = new Set([head[1] * cols + head[0]])
  for (let index = 0; index < visits.length && visits.length < MAX_VISITS; index++) {
    const from = visits[index]
    if (view.at(...from.cell) === 'food')
      return from.waypoint
    for (let way = 0; way < 4; way++) {
      const x = wrap ? (from.cell[0] + STEP_X[way] + cols) % cols : from.cell[0] + STEP_X[way]
      const y = wrap ? (from.cell[1] + STEP_Y[way] + rows) % rows : from.cell[1] + STEP_Y[way]
      if (x < 0 || x >= cols || y < 0 || y >= rows || seen.has(y * cols + x) || view.at(x, y) === 'wall')
        continue
      seen.add(y * cols + x)
      const inView = from.hasLeft ? OUT_OF_VIEW : arena.cellOf([x, y])
      const hasLeft = inView === OUT_OF_VIEW
      visits.push({ cell: [x, y], waypoint: hasLeft ? from.waypoint : inView, hasLeft })
    }
  }
  // No food was found within the limit, so take the path that gets closest to the nearest food.
  const target = leastOf(food, cell => stepsBetween(view, head, cell))
  return leastOf(visits, ({ cell }) => stepsBetween(view, cell, target)).waypoint
}

function leastOf<Item>(items: readonly Item[], measure: (item: Item) => number): Item {
  return items.reduce((least, item) => measure(item) < measure(least) ? item : least)
}
