import { NO_CELL } from '../../../engine/board.ts'
import type { Pilot } from '../../pilot.ts'
import type { Tracker } from '../../tracker.ts'
import { bonusGoal, foodGoal } from './goal.ts'
import { streetLayouts } from './layouts.ts'
import { StreetPlanner } from './planner.ts'
import { Tour } from './tour.ts'
import { Trail } from './trail.ts'

// Search budgets. A search costs more on a larger board and for a longer route, so those get fewer searches.
const CELLS_SEARCHED_AT_A_MEAL = 8000
const STEPS_SEARCHED_AT_A_MEAL = 800
const MAX_SEARCHES_AT_A_MEAL = 8
const CELLS_SEARCHED_A_TICK = 225

/** A route with fewer steps left than this is not worth improving. */
const MIN_STEPS_TO_IMPROVE = 4

/**
 * Returns the pilot that cannot lose, or `null` if no street layout covers the floor. `standby` steers while there is
 * no safe route, which happens only after an awkward start or when the caller did not play the bot's move.
 */
export function createStreetPilot(snake: Tracker, standby: Pilot): Pilot | null {
  const trail = layTrail(snake)
  if (trail === null)
    return null
  const { streets } = trail
  const planner = new StreetPlanner(trail, snake.maxGrowth)
  const searchesAtMeal = Math.min(MAX_SEARCHES_AT_A_MEAL, Math.floor(CELLS_SEARCHED_AT_A_MEAL / streets.cellCount))
  const ticksBetweenSearches = Math.ceil(streets.cellCount / CELLS_SEARCHED_A_TICK)
  const firstTick = snake.ticks
  let chosen = NO_CELL
  /** The food or the bonus. */
  let target = NO_CELL
  let meals = 0
  let nextSearchAt = 0

  const planMeal = (): void => {
    target = snake.bonus
    if (target !== NO_CELL)
      planner.plan(bonusGoal(snake, trail))
    if (target === NO_CELL || planner.stepsLeft === 0) {
      target = snake.food
      planner.plan(foodGoal(snake, trail))
    }
    // The first meals are easy, and are planned before the JIT has warmed up, so they get fewer searches.
    const searches = Math.min(searchesAtMeal, meals / 2)
    for (let made = 0; made < searches && planner.stepsLeft > 0; made++) {
      if ((made + 1) * planner.stepsLeft > STEPS_SEARCHED_AT_A_MEAL)
        break
      planner.improve()
    }
    meals++
    nextSearchAt = snake.ticks + ticksBetweenSearches
  }

  return () => {
    if (snake.ticks > firstTick)
      trail.advance(streets.cellFor(snake.head))
    trail.growing = snake.growing

    if (snake.head !== chosen)
      planner.forget()
    const hasLeftRoute = chosen !== NO_CELL && (snake.head !== chosen || planner.stepsLeft === 0)
    if (hasLeftRoute) {
      planMeal()
    }
    else if (snake.ticks >= nextSearchAt) {
      if (planner.stepsLeft === 0)
        planMeal()
      else if (planner.stepsLeft >= MIN_STEPS_TO_IMPROVE)
        planner.improve()
      nextSearchAt = snake.ticks + ticksBetweenSearches
    }

    if (planner.stepsLeft === 0) {
      chosen = NO_CELL
      return standby()
    }
    const cell = planner.takeStep()
    chosen = cell === streets.cellFor(target) ? target : cell
    return chosen
  }
}

/** Picks a street layout in which the body lies on a cycle, or else the one in which it can reach a cycle soonest. */
function layTrail(snake: Tracker): Trail | null {
  let nearest: Trail | null = null
  for (const streets of streetLayouts(snake)) {
    const trail = new Trail(streets, snake)
    if (trail.followsStreets() && new Tour(trail).closesCycle())
      return trail
    if (nearest === null || trail.cutOffFor < nearest.cutOffFor)
      nearest = trail
  }
  return nearest
}
