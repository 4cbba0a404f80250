import { listOf } from './bits.ts'
import { FAR } from './claim.ts'
import { HazardRoutes } from './hazard-routes.ts'
import { type SearchSnake, STAYS_STILL } from './search-snake.ts'
import type { SearchState } from './search-state.ts'
import { Territory } from './territory.ts'

/** Level 1 does not crash by itself until it has grown to this size. */
const CARELESS_SIZE = 10
/** From then on, it fails to turn away from one crash in this many. */
const BLUNDERS = 10
/** Where tails never move, level 2 risks a head-on collision only for more than three times the room. */
const RISKY_ROOM = 1 / 3
/** Where tails never move, every room is closed. One with fewer cells than this counts as a trap. */
const SMALL_ROOM = 10
/** Straight on, right, left and back. */
const TURNS = [0, 1, 3, 2]

/** What would follow from one move. */
interface Prospect {
  readonly way: number
  readonly foodDistance: number
  /** Like `foodDistance`, plus the health that hazards take on the way. */
  readonly foodCost: number
  /** A hazard would kill the snake on this step. */
  readonly isFatal: boolean
  /** The snake would be too deep in the hazards to get out alive. */
  readonly isStranded: boolean
  /** The snake would have no way out, even if the other snakes stood still. */
  readonly isTrap: boolean
  /** A snake of the same size or larger can step onto the same cell. */
  readonly isRisky: boolean
  readonly room: number
  /** The number of moves that the snake would have next. */
  readonly exits: number
}

/** Pseudo-random numbers. `ofMeal` stays the same until the next meal, and `ofStep` changes with each step. */
export interface Luck {
  readonly ofMeal: number
  readonly ofStep: number
}

/** Level 1 goes to the nearest food, ignores other heads and hazards that it survives, and sometimes turns too late. */
export function greedyWay(state: SearchState, heading: number, luck: Luck): number | undefined {
  const isCareless = state.snakes[0].size >= CARELESS_SIZE
  const prospects = prospectsOf(state, heading)
  const ahead = prospects.find(({ way }) => way === heading)
  if (ahead === undefined && isCareless && luck.ofStep % BLUNDERS === 0)
    return heading
  const best = bestOf(prospects, ({ isFatal, isTrap, foodDistance }) =>
    [Number(isFatal), Number(isTrap && !isCareless), foodDistance])
  // It misses a food from one direction only. Otherwise it could circle the same food for ever.
  const isSafeAhead = ahead !== undefined && !ahead.isTrap && !ahead.isFatal
  const overshoots = luck.ofMeal % 4 === heading && best?.foodDistance === 0 && isSafeAhead
  return overshoots ? heading : best?.way
}

/** Level 2 also goes to food, but first it avoids deadly hazards and traps, and then heads that it could lose to. */
export function carefulWay(state: SearchState, heading: number): number | undefined {
  const { size } = state.snakes[0]
  const prospects = prospectsOf(state, heading)
  // Where tails never move, only room matters. Of equal moves, the one along a wall wastes the least of it.
  if (state.rules.alwaysGrow)
    return bestOf(prospects, ({ isRisky, room, exits }) => [-(isRisky ? RISKY_ROOM : 1) * room, exits])?.way
  return bestOf(prospects, ({ isFatal, isStranded, isTrap, isRisky, room, foodCost }) =>
    [...[isFatal, isStranded, isTrap, isRisky].map(Number), -Math.min(room, size), foodCost, -room])?.way
}

/** Returns the prospect whose first cost is lowest. Later costs break ties. */
function bestOf(prospects: Prospect[], costsOf: (prospect: Prospect) => number[]): Prospect | undefined {
  return prospects.toSorted((one, other) => {
    const otherCosts = costsOf(other)
    return costsOf(one).map((cost, index) => cost - otherCosts[index]).find(difference => difference !== 0) ?? 0
  })[0]
}

/** Returns a prospect for each move that hits nothing, starting with straight ahead. */
function prospectsOf(state: SearchState, heading: number): Prospect[] {
  const { arena, snakes: [me, ...others] } = state
  const territory = new Territory(arena)
  const { mine } = territory
  const routes = HazardRoutes.of(state)
  const open = state.waysOf(me)
  return TURNS.map(turn => (heading + turn) % 4).filter(way => open >> way & 1).map((way) => {
    me.target = arena.exits[4 * me.head + way]
    others.forEach(other => other.target = STAYS_STILL)
    const next = state.step()
    const moved = next.snakes[0]
    territory.flood(next, null)
    const foodDistance = moved.size > me.size ? 0 : mine.foodDistance
    return {
      way,
      foodDistance,
      foodCost: routes === null || foodDistance === 0
        ? foodDistance
        : arena.damage[me.target] + costAmongHazards(moved, foodDistance, routes),
      isFatal: !moved.isAlive && arena.damage[me.target] > 0,
      isStranded: routes?.isStranded(moved) ?? false,
      isTrap: state.rules.alwaysGrow ? mine.area < SMALL_ROOM : mine.isTrapped,
      exits: listOf(next.waysOf(moved)).length,
      isRisky: others.some(other => other.size >= me.size && arena.distance(other.head, me.target) === 1),
      room: roomAfter(state, territory),
    }
  })
}

/** The health that it costs to get to food. A snake that cannot afford that heads out of the hazards instead. */
function costAmongHazards(snake: SearchSnake, foodDistance: number, routes: HazardRoutes): number {
  const canEat = foodDistance < FAR && routes.canReachFood(snake)
  return canEat ? Math.max(foodDistance, routes.toFood[snake.head]) : FAR + routes.toSafety[snake.head]
}

/** The spare cells that the bot has after its move, if the nearest opponent makes the most harmful reply. */
function roomAfter(state: SearchState, territory: Territory): number {
  const nearest = state.snakes[1]
  const replies = nearest ? listOf(state.waysOf(nearest)) : []
  const room = () => {
    const next = state.step()
    territory.flood(next, next.foe)
    return Math.min(territory.mine.area, territory.mine.slack)
  }
  if (replies.length === 0)
    return room()
  return Math.min(...replies.map((reply) => {
    nearest.target = state.arena.exits[4 * nearest.head + reply]
    return room()
  }))
}
