import { cellsIn } from './bits.ts'
import { distancesTo } from './distances.ts'
import type { SearchSnake } from './search-snake.ts'
import type { SearchState } from './search-state.ts'

/** In the evaluator's points: the cost of each step to the nearest target, and the reward for a meal. */
interface PullStrength {
  readonly step: number
  readonly meal: number
}

const OPEN_PULL: PullStrength = { step: 60, meal: 300 }
const MAZE_PULL: PullStrength = { step: 100, meal: 400 }
const WEAK_PULL: PullStrength = { step: 40, meal: 400 }
const RETREAT: PullStrength = { step: 40, meal: 0 }
/** A snake that is not the larger one must get to a food this many steps sooner, or the opponent can guard it. */
const HEAD_START = 2

/** Rewards moving toward a target, usually food. Without this, snakes that cannot starve would circle for ever. */
export class Pull {
  private readonly firstSize: number
  private readonly distances: Int16Array
  private readonly strength: PullStrength

  private constructor({ arena, snakes }: SearchState, targets: number[], strength: PullStrength) {
    this.firstSize = snakes[0].size
    this.distances = distancesTo(arena, targets)
    this.strength = strength
  }

  static toNearestFood(state: SearchState): Pull {
    return new Pull(state, cellsIn(state.food), OPEN_PULL)
  }

  /**
   * In a maze, following an opponent to its food ends in a trap. So this pulls toward food that the bot reaches first,
   * or else weakly toward the food that is furthest from the opponents.
   */
  static toFoodInMaze(state: SearchState): Pull {
    const { arena, foe, snakes: [me, ...others] } = state
    const food = cellsIn(state.food)
    const mine = distancesTo(arena, [me.head])
    const theirs = distancesTo(arena, others.map(({ head }) => head))
    const headStart = foe !== null && foe.size >= me.size ? HEAD_START : 0
    const won = food.filter(cell => theirs[cell] === 0 || mine[cell] + headStart < theirs[cell])
    if (won.length > 0)
      return new Pull(state, won, MAZE_PULL)
    return new Pull(state, food.sort((one, other) => theirs[other] - theirs[one]).slice(0, 1), WEAK_PULL)
  }

  /** Pulls toward the cell that is furthest from the opponents, which lets them out to eat and grow. */
  static awayFromOpponents(state: SearchState): Pull {
    const theirs = distancesTo(state.arena, state.snakes.slice(1).map(({ head }) => head))
    return new Pull(state, [theirs.indexOf(Math.max(...theirs))], RETREAT)
  }

  /** Distance stops counting after a rewarded meal. Otherwise eating would look like moving away from food. */
  valueOf({ size, head }: SearchSnake): number {
    const { step, meal } = this.strength
    return meal > 0 && size > this.firstSize ? meal * (size - this.firstSize) : -step * this.distances[head]
  }
}
