import { STEP_X, STEP_Y } from '../../engine/directions.ts'
import type { Cell } from '../../engine/types.ts'
import { type Arena, OUT_OF_VIEW, type Sight, stepsBetween } from './arena.ts'

/** Enough for a whole board of 78 by 21. */
const MAX_VISITS = 2000

interface Visit {
  readonly cell: Cell
  /** The last cell of the arena before the path first left it, or the cell itself. */
  readonly lure: number
  readonly hasLeft: boolean
}

/** Where the path to the nearest food leaves the arena. Food imagined there leads a snake the right way. */
export function lureOf(sight: Sight, arena: Arena, head: Cell): number {
  const { cols, rows, wrap, food } = sight
  if (food.length === 0)
    return OUT_OF_VIEW
  const visits: Visit[] = [{ cell: head, lure: OUT_OF_VIEW, hasLeft: false }]
  const seen = new Set([head[1] * cols + head[0]])
  for (let index = 0; index < visits.length && visits.length < MAX_VISITS; index++) {
    const from = visits[index]
    if (sight.at(...from.cell) === 'food')
      return from.lure
    for (let way = 0; way < 4; way++) {
      const x = wrap ? (from.cell[0] + STEP_X[way] + cols) % cols : from.cell[0] + STEP_X[way]
      const y = wrap ? (from.cell[1] + STEP_Y[way] + rows) % rows : from.cell[1] + STEP_Y[way]
      if (x < 0 || x >= cols || y < 0 || y >= rows || seen.has(y * cols + x) || sight.at(x, y) === 'wall')
        continue
      seen.add(y * cols + x)
      const inView = from.hasLeft ? OUT_OF_VIEW : arena.cellOf([x, y])
      const hasLeft = inView === OUT_OF_VIEW
      visits.push({ cell: [x, y], lure: hasLeft ? from.lure : inView, hasLeft })
    }
  }
  // All food is further off, so take the path that comes closest to some.
  const target = leastOf(food, cell => stepsBetween(sight, head, cell))
  return leastOf(visits, ({ cell }) => stepsBetween(sight, cell, target)).lure
}

function leastOf<Item>(items: readonly Item[], measure: (item: Item) => number): Item {
  return items.reduce((least, item) => measure(item) < measure(least) ? item : least)
}
