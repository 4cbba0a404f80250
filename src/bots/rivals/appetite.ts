import { BLOCKED } from './arena.ts'
import { has } from './bits.ts'
import type { Figure } from './figure.ts'
import type { Situation } from './situation.ts'

// In the judge's points.
const STEP = 60
const MEAL = 300

/** Draws the rival to food. Left to their judgement, two snakes that cannot starve would circle for ever. */
export class Appetite {
  private readonly firstSize: number
  /** For each cell, one more than the steps to the nearest food, were no snake in the way. 0 if there is no path. */
  private readonly remoteness: Int16Array

  constructor({ arena: { exits }, food, snakes }: Situation) {
    this.firstSize = snakes[0].size
    const remoteness = this.remoteness = new Int16Array(exits.length / 4)
    const queue = [...remoteness.keys()].filter(cell => has(food, cell))
    queue.forEach(cell => remoteness[cell] = 1)
    for (const cell of queue) {
      for (let way = 0; way < 4; way++) {
        const next = exits[4 * cell + way]
        if (next !== BLOCKED && remoteness[next] === 0) {
          remoteness[next] = remoteness[cell] + 1
          queue.push(next)
        }
      }
    }
  }

  /** Only the way to the first meal counts, or eating would look like moving away from food. */
  valueOf({ size, head }: Figure): number {
    return size > this.firstSize ? MEAL * (size - this.firstSize) : -STEP * this.remoteness[head]
  }
}
