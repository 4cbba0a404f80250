import { type Arena, BLOCKED } from './arena.ts'
import { cellsIn, type Cells, has } from './bits.ts'
import { FAR } from './claim.ts'
import type { SearchSnake } from './search-snake.ts'
import type { SearchState } from './search-state.ts'

/** The least health that it costs to get from each cell to food, and out of the hazards. Snakes are ignored. */
export class HazardRoutes {
  readonly toFood: Int16Array
  readonly toSafety: Int16Array

  private constructor({ arena, food }: SearchState) {
    this.toFood = costsTo(cellsIn(food), arena, food)
    this.toSafety = costsTo(cellsIn(arena.safe), arena, food)
  }

  /** Returns `null` if no hazard wears a snake down. */
  static of(state: SearchState): HazardRoutes | null {
    return state.arena.hasHazards && !state.rules.alwaysGrow ? new HazardRoutes(state) : null
  }

  canReachFood({ head, health }: SearchSnake): boolean {
    return this.toFood[head] <= health
  }

  /** The snake is so deep in the hazards that it will die before it gets out or eats. */
  isStranded(snake: SearchSnake): boolean {
    return this.toSafety[snake.head] >= snake.health && !this.canReachFood(snake)
  }
}

/** Each step costs 1, plus the damage of the cell that it enters unless there is food on it. */
function costsTo(targets: number[], { exits, damage }: Arena, food: Cells): Int16Array {
  const costs = new Int16Array(damage.length).fill(FAR)
  const queue = [...targets]
  queue.forEach(cell => costs[cell] = 0)
  for (const cell of queue) {
    const cost = costs[cell] + 1 + (has(food, cell) ? 0 : damage[cell])
    for (let way = 0; way < 4; way++) {
      const neighbour = exits[4 * cell + way]
      if (neighbour !== BLOCKED && cost < costs[neighbour]) {
        costs[neighbour] = cost
        queue.push(neighbour)
      }
    }
  }
  return costs
}
