import { BLOCKED } from './arena.ts'
import { has } from './bits.ts'
import type { SearchSnake } from './search-snake.ts'
import type { SearchState } from './search-state.ts'

// In the evaluator's points: the cost of each step to the nearest food, and the reward for eating one.
const STEP = 60
const MEAL = 300

/** Rewards moving toward food. Without this, two snakes that cannot starve would circle each other for ever. */
export class FoodPull {
  private readonly firstSize: number
  /** For each cell, 1 plus the steps to the nearest food, ignoring snakes. It is 0 if there is no path. */
  private readonly distances: Int16Array

  constructor({ arena: { exits }, food, snakes }: SearchState) {
    this.firstSize = snakes[0].size
    const distances = this.distances = new Int16Array(exits.length / 4)
    const queue = [...distances.keys()].filter(cell => has(food, cell))
    queue.forEach(cell => distances[cell] = 1)
    for (const cell of queue) {
      for (let way = 0; way < 4; way++) {
        const next = exits[4 * cell + way]
        if (next !== BLOCKED && distances[next] === 0) {
          distances[next] = distances[cell] + 1
          queue.push(next)
        }
      }
    }
  }

  /** Distance stops counting once the snake has eaten. Otherwise eating would look like moving away from food. */
  valueOf({ size, head }: SearchSnake): number {
    return size > this.firstSize ? MEAL * (size - this.firstSize) : -STEP * this.distances[head]
  }
}
