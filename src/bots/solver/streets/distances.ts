import type { Goal } from './goal.ts'
import type { Trail } from './trail.ts'

const FAR = 2 ** 30

/** The steps from each cell to the food, using only streets that the tail leaves in time to meet the deadline. */
export class Distances {
  readonly toFood = new Int32Array(this.trail.streets.graph.size)
  private readonly queue = new Int32Array(this.trail.streets.graph.size)

  constructor(private readonly trail: Trail) {}

  measure({ cell: food, avoid }: Goal, deadline: number, grace: number): void {
    const { trail, toFood, queue } = this
    const { source } = trail.streets
    toFood.fill(FAR)
    toFood[food] = 0
    queue[0] = food
    for (let index = 0, count = 1; index < count; index++) {
      const cell = queue[index]
      const latestEntry = deadline - toFood[cell]
      if (latestEntry < 1 || latestEntry < trail.opensAt(cell))
        continue
      for (let exit = 0; exit < 2; exit++) {
        const step = source[2 * cell + exit]
        const from = step >> 1
        if (toFood[from] === FAR && from !== avoid && trail.waitFor(step) <= deadline + grace) {
          toFood[from] = toFood[cell] + 1
          queue[count++] = from
        }
      }
    }
  }
}
