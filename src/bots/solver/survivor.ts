import { NO_CELL } from '../../engine/board.ts'
import { createDice } from '../dice.ts'
import type { Pilot } from '../pilot.ts'
import { createCautiousPilot, safeSteps } from '../simple.ts'
import type { Tracker } from '../tracker.ts'
import { Paths } from './paths.ts'

/** After this many boards of ticks without a meal, it eats whatever follows. After one more, it stops dodging. */
const BOARDS_OF_PATIENCE = 2

const CELLS_SEARCHED_A_TICK = 2000

/**
 * The pilot for when no cycle is to be had. It takes a shortest path to the food if it could reach its tail from there,
 * and otherwise roams with its tail in reach. It can lose.
 */
export function createSurvivorPilot(snake: Tracker): Pilot {
  const { graph } = snake
  const paths = new Paths(snake)
  const cautious = createCautiousPilot(snake)
  const roll = createDice()
  const ticksBetweenSearches = Math.ceil(graph.floorSize / CELLS_SEARCHED_A_TICK)
  /** The steps still to take, the next one last. */
  let route: number[] = []
  let advised = { cell: NO_CELL, forTick: 0 }
  let wanted = { food: NO_CELL, since: 0 }

  function findRoute(isDesperate: boolean): number[] {
    const path = paths.toFood()
    return path !== null && (isDesperate || paths.stepsToTailAfter(path) > 0) ? path.reverse() : []
  }

  /** The long way round to the tail packs the body and frees other cells. Chance keeps it from repeating one lap for ever. */
  function roam(): number {
    let best = NO_CELL
    let longest = 0
    for (const cell of safeSteps(snake)) {
      const length = paths.stepsToTailAfter([cell]) * (1 + roll())
      if (length > longest) {
        best = cell
        longest = length
      }
    }
    return best === NO_CELL ? cautious() : best
  }

  /** Food that is out of reach for good would keep a game going for ever. */
  function giveUp(): number {
    const ahead = graph.beside(snake.head, snake.way)
    const steps = safeSteps(snake)
    return steps.includes(ahead) ? steps[0] : NO_CELL
  }

  return () => {
    if (snake.food !== wanted.food)
      wanted = { food: snake.food, since: snake.ticks }
    if (snake.head !== advised.cell || snake.ticks !== advised.forTick)
      route = []
    const hungryTicks = snake.ticks - wanted.since
    const hungryBoards = hungryTicks / graph.floorSize
    if (route.length === 0 && hungryTicks % ticksBetweenSearches === 0)
      route = findRoute(hungryBoards > BOARDS_OF_PATIENCE)
    const cell = route.pop() ?? (hungryBoards > BOARDS_OF_PATIENCE + 1 ? giveUp() : roam())
    advised = { cell, forTick: snake.ticks + 1 }
    return cell
  }
}
