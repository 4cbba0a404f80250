import { NO_CELL } from '../../../engine/board.ts'
import type { Pilot } from '../../pilot.ts'
import { createCautiousPilot, safeSteps } from '../../simple.ts'
import type { Tracker } from '../../tracker.ts'
import { findDeadEnds } from './dead-ends.ts'
import { Ideas } from './ideas.ts'
import { LoopPlanner } from './planner.ts'

/** After this many times the board's area in ticks without eating, the pilot takes any path to the food. */
const RISK_AFTER = 2.5
/** After this many, it assumes that the food is walled in, and stops avoiding collisions so that the game ends. */
const GIVE_UP_AFTER = 3.5

// Effort is measured in cells. Trying one idea costs the number of floor cells, plus a fixed overhead.
const EFFORT_AT_A_MEAL = 25_000
const EFFORT_A_TICK = 700
const OVERHEAD_OF_AN_IDEA = 150
/** The first meals are easy, and are planned before the JIT has warmed up, so they get less effort. */
const MEALS_TO_WARM_UP = 40

/** The pilot for any maze and any body. It keeps the snake on a long loop, and reshapes the loop to pass the food. */
export function createLoopPilot(snake: Tracker): Pilot {
  const { graph } = snake
  const planner = new LoopPlanner(snake)
  const ideas = new Ideas(snake, planner)
  const cautious = createCautiousPilot(snake)
  const isDeadEnd = findDeadEnds(graph)
  let chosen = { cell: NO_CELL, forTick: 0 }
  let wanted = { food: NO_CELL, since: 0 }
  let meals = 0
  let effort = 0
  let lastResort: number[] = []

  function planMeal(route: number[]): void {
    wanted = { food: snake.food, since: snake.ticks }
    lastResort = []
    planner.plan = null
    planner.hunger = 0
    planner.consider(route)
    planner.consider(ideas.toFood([]))
    effort = EFFORT_AT_A_MEAL * Math.min(1, meals++ / MEALS_TO_WARM_UP) - graph.floorSize
  }

  function think(): void {
    const { plan, hunger } = planner
    const urgency = plan === null || plan.slack < 0 ? 8 : plan.feeds ? 1 : 1 + 4 * hunger
    const isHopeless = !plan?.feeds && (hunger > RISK_AFTER || isDeadEnd[snake.food] === 1)
    effort += urgency * EFFORT_A_TICK
    if (isHopeless && effort > 0) {
      lastResort = ideas.toFood([]) ?? []
      effort -= graph.floorSize
    }
    for (; effort > 0 && lastResort.length === 0; effort -= graph.floorSize + OVERHEAD_OF_AN_IDEA)
      ideas.tryOne()
  }

  function choose(): number {
    if (lastResort.length === 0)
      think()
    const { plan, loops, hunger } = planner
    const givesUp = !plan?.feeds && hunger > GIVE_UP_AFTER
    if (plan !== null && lastResort.length === 0 && !givesUp) {
      const cell = plan.route.shift() ?? loops.next[snake.head]
      if (snake.canEnter(cell))
        return cell
    }
    planner.plan = null
    return lastResort.shift() ?? (givesUp ? runIntoSomething(snake) : cautious())
  }

  return () => {
    if (snake.head !== chosen.cell || snake.ticks !== chosen.forTick)
      planMeal([])
    else if (snake.food !== wanted.food)
      planMeal(planner.plan?.route ?? [])
    planner.hunger = (snake.ticks - wanted.since) / graph.size
    chosen = { cell: choose(), forTick: snake.ticks + 1 }
    return chosen.cell
  }
}

/** Moves toward the food until the cell straight ahead is blocked, and then crashes into it. */
function runIntoSomething(snake: Tracker): number {
  const steps = safeSteps(snake)
  return steps.includes(snake.graph.beside(snake.head, snake.way)) ? steps[0] : NO_CELL
}
