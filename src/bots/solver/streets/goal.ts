import { NO_CELL } from '../../../engine/board.ts'
import type { Tracker } from '../../tracker.ts'
import type { Trail } from './trail.ts'

/** Where a route must end: the food or the bonus. Cells are given as `Streets.cellFor` returns them. */
export interface Goal {
  readonly cell: number
  readonly growth: number
  /** A cell that the route must not pass, or `NO_CELL`. */
  readonly avoid: number
  /** The last `Trail.time` at which the goal is still there. */
  readonly until: number
  /** The cost of each step toward the goal, in ticks. */
  readonly stepCost: number
}

const FOR_EVER = 2 ** 30
/**
 * The bonus is planned like a food that causes no growth, and comes first if a safe route reaches it in time. Steps
 * toward it cost more, because it loses points on every tick.
 */
const BONUS_STEP_COST = 10

export function foodGoal({ food, foodGrowth }: Tracker, { streets }: Trail): Goal {
  return { cell: streets.cellFor(food), growth: foodGrowth, avoid: NO_CELL, until: FOR_EVER, stepCost: 1 }
}

export function bonusGoal({ food, bonus, bonusTicksLeft }: Tracker, { streets, time }: Trail): Goal {
  const [cell, avoid] = [streets.cellFor(bonus), streets.cellFor(food)]
  return { cell, growth: 0, avoid, until: time + bonusTicksLeft, stepCost: BONUS_STEP_COST }
}
