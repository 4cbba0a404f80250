import { NO_CELL } from '../../../engine/board.ts'
import type { Tracker } from '../../tracker.ts'
import type { Trail } from './trail.ts'

/** Where a route must end: at the food, or at the bonus. Its cells are those of the streets. */
export interface Goal {
  readonly cell: number
  readonly growth: number
  /** A cell that the route must not pass, or `NO_CELL`. */
  readonly avoid: number
  /** The trail's last time at which it is worth reaching. */
  readonly until: number
  /** What a step on the way costs, in ticks. */
  readonly haste: number
}

const FOR_EVER = 2 ** 30
/** Each step to the bonus loses points, and other ticks lose none. */
const HASTE_FOR_BONUS = 10

export function foodGoal({ food, foodGrowth }: Tracker, { streets }: Trail): Goal {
  return { cell: streets.cellFor(food), growth: foodGrowth, avoid: NO_CELL, until: FOR_EVER, haste: 1 }
}

export function bonusGoal({ food, bonus, bonusTicksLeft }: Tracker, { streets, time }: Trail): Goal {
  const [cell, avoid] = [streets.cellFor(bonus), streets.cellFor(food)]
  return { cell, growth: 0, avoid, until: time + bonusTicksLeft, haste: HASTE_FOR_BONUS }
}
