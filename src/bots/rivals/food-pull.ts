import { cellsIn } from './bits.ts'
import { distancesTo } from './distances.ts'
import type { SearchSnake } from './search-snake.ts'
import type { SearchState } from './search-state.ts'

/** In the evaluator's points: the cost of each step to the nearest food, and the reward for eating one. */
interface PullStrength {
  readonly step: number
  readonly meal: number
}

const OPEN_PULL: PullStrength = { step: 60, meal: 300 }
const MAZE_PULL: PullStrength = { step: 100, meal: 400 }
const WEAK_PULL: PullStrength = { step: 40, meal: 400 }
/** A snake that is not the larger one must get to a food this many steps sooner, or the opponent can guard it. */
const HEAD_START = 2

/** Rewards moving toward food. Without this, two snakes that cannot starve would circle each other for ever. */
export class FoodPull {
  private readonly firstSize: number
  private readonly distances: Int16Array
  private readonly strength: PullStrength

  private constructor({ arena, snakes }: SearchState, targets: number[], strength: PullStrength) {
    this.firstSize = snakes[0].size
    this.distances = distancesTo(arena, targets)
    this.strength = strength
  }

  static toNearest(state: SearchState): FoodPull {
    return new FoodPull(state, cellsIn(state.food), OPEN_PULL)
  }

  /**
   * In a maze, following an opponent to its food ends in a trap. So this pulls toward food that the bot reaches first,
   * or else weakly toward the food that is furthest from the opponents.
   */
  static inMaze(state: SearchState): FoodPull {
    const { arena, foe, snakes: [me, ...others] } = state
    const food = cellsIn(state.food)
    const mine = distancesTo(arena, [me.head])
    const theirs = distancesTo(arena, others.map(({ head }) => head))
    const headStart = foe !== null && foe.size >= me.size ? HEAD_START : 0
    const won = food.filter(cell => theirs[cell] === 0 || mine[cell] + headStart < theirs[cell])
    if (won.length > 0)
      return new FoodPull(state, won, MAZE_PULL)
    return new FoodPull(state, food.sort((one, other) => theirs[other] - theirs[one]).slice(0, 1), WEAK_PULL)
  }

  /** Distance stops counting once the snake has eaten. Otherwise eating would look like moving away from food. */
  valueOf({ size, head }: SearchSnake): number {
    const { step, meal } = this.strength
    return size > this.firstSize ? meal * (size - this.firstSize) : -step * this.distances[head]
  }
}
