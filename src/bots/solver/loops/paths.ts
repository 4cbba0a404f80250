import { NO_CELL } from '../../../engine/board.ts'
import type { Tracker } from '../../tracker.ts'

/** Breadth-first search over the floor. A body cell counts as free from the step when the tail leaves it. */
export class Paths {
  private readonly queue = new Int32Array(this.size)
  private readonly cameFrom = new Int32Array(this.size)
  /** The step at which the search reached each cell, or 0. */
  private readonly reachedAt = new Int32Array(this.size)

  constructor(private readonly size: number) {}

  /** A shortest path from the head to a goal. `firstWay` is the direction tried first, which breaks ties. */
  find(snake: Tracker, isGoal: (cell: number) => boolean, firstWay = 0, limit = Infinity): number[] | null {
    const { queue, cameFrom, reachedAt } = this
    const { graph, head } = snake
    const neck = snake.cellAt(1)
    reachedAt.fill(0)
    queue[0] = head
    for (let index = 0, count = 1; index < count; index++) {
      const from = queue[index]
      const steps = reachedAt[from] + 1
      if (steps > limit)
        break
      for (let turn = 0; turn < 4; turn++) {
        const cell = graph.beside(from, (firstWay + turn) & 3)
        const isReverse = from === head && cell === neck
        if (cell === NO_CELL || reachedAt[cell] > 0 || snake.opensAt(cell) > steps || cell === head || isReverse)
          continue
        reachedAt[cell] = steps
        cameFrom[cell] = from
        queue[count++] = cell
        if (isGoal(cell))
          return this.pathTo(cell)
      }
    }
    return null
  }

  private pathTo(end: number): number[] {
    const path = [end]
    while (path.length < this.reachedAt[end])
      path.push(this.cameFrom[path[path.length - 1]])
    return path.reverse()
  }
}
