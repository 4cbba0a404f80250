import { has } from './bits.ts'
import { type Claim, FAR } from './claim.ts'
import { HazardRoutes } from './hazard-routes.ts'
import { LongestPath } from './longest-path.ts'
import { mazePlanFor } from './maze-plan.ts'
import { Pull } from './pull.ts'
import type { SearchSnake } from './search-snake.ts'
import type { SearchState } from './search-state.ts'
import { TailRoute } from './tail-route.ts'
import { Territory } from './territory.ts'
import { isBattlesnake, type Weights, weightsFor } from './weights.ts'

/** The most steps of a flood fill, as a fraction of width plus height. Cells further away say little about who wins. */
const HORIZON = 0.75
const MAZE_HORIZON = 0.6
/** A route to the tail can be this many steps longer than the body, because it goes around the body's bends. */
const DETOUR = 4
/** A roaming snake needs no way back while it has this many times its size in free cells. */
const ROOMY = 3
/** The time of a step of a strict fill, and of a cell that `LongestPath` visits, in steps of a plain fill. */
const STRICT_COST = 1.5
const VISIT_COST = 0.15
/** The value of being trapped when no other snake is in view. */
const TRAPPED_ALONE = -10_000
/** Among hazards: the value of each point of health, and of being too deep in them to get out alive. */
const HEALTH = 10
const STRANDED = -10_000
/** Where tails never move: the value of each cell that a snake can still fill. */
const PATH_CELL = 100

/** Estimates how good a state is for the bot. */
export class Evaluator {
  /** The cost of the last call of `valueOf`, in steps of a plain flood fill. */
  steps = 0
  private readonly territory: Territory
  private readonly stepCost: number
  private readonly weights: Weights
  private readonly pull: Pull | null
  private readonly routes: HazardRoutes | null
  private readonly longestPath: LongestPath | null
  private readonly tailRoute: TailRoute
  private readonly isRoaming: boolean

  constructor(first: SearchState) {
    const { arena } = first
    this.territory = new Territory(arena, horizonFor(first), arena.hasWalls)
    this.stepCost = arena.hasWalls ? STRICT_COST : 1
    this.weights = weightsFor(first)
    this.pull = pullFor(first)
    this.routes = HazardRoutes.of(first)
    this.longestPath = first.rules.alwaysGrow ? new LongestPath(arena) : null
    this.tailRoute = new TailRoute(arena)
    this.isRoaming = arena.hasWalls && mazePlanFor(first).isRoaming
  }

  /** Returns a whole number of points. 0 means even chances, and every 700 points double the odds of winning. */
  valueOf(state: SearchState): number {
    const { weights, territory } = this
    const { mine, theirs } = territory
    const { foe, others } = state
    const me = state.snakes[0]
    this.steps = this.stepCost * territory.flood(state, foe)
    const pull = this.pull === null ? 0 : this.pull.valueOf(me)
    if (foe === null)
      return pull + this.pointsAlone(state) | 0

    const lead = me.size - foe.size
    const theirArea = theirs.freeArea / others
    const value = this.pointsOf(state, me, mine, lead, 1) - this.pointsOf(state, foe, theirs, -lead, others)
      + weights.share * (mine.freeArea - theirArea) / (mine.freeArea + theirArea + 2)
      + weights.size * lead / 4
      + weights.lead * saturated(lead, 1)
      + weights.leadToCome * saturated(lead + mine.food - theirs.food / others, 2)
    const wayBack = weights.wayBack === 0 ? 0 : this.wayBackPointsOf(me, mine)
    const shutIn = mine.isTrapped && weights.shutIn !== 0 ? weights.shutIn * this.shutInOf(state) : 0
    return value + pull + wayBack + shutIn | 0
  }

  /** The points of the bot when no other snake is in view. */
  private pointsAlone({ snakes: [me] }: SearchState): number {
    const { mine } = this.territory
    return this.hazardPointsOf(me) + this.pathPointsOf(me, mine) + (mine.isTrapped ? TRAPPED_ALONE : 0)
  }

  /** In a maze, an opponent can close the way ahead, so the bot keeps a way back to its own tail. */
  private wayBackPointsOf(me: SearchSnake, mine: Claim): number {
    const { weights, tailRoute } = this
    // Without this, the bot would never stop circling beside an opponent, which could follow its tail.
    if (this.isRoaming && mine.freeArea >= ROOMY * me.size)
      return weights.wayBack + weights.tailRoute
    if (!mine.hasWayBack)
      return 0
    const hasRoute = tailRoute.exists(me, mine.cells)
    this.steps += tailRoute.passes
    return weights.wayBack + (hasRoute ? weights.tailRoute : 0)
  }

  private pathPointsOf({ head }: SearchSnake, { cells }: Claim): number {
    if (this.longestPath === null)
      return 0
    const length = this.longestPath.from(head, cells)
    this.steps += VISIT_COST * this.longestPath.visits
    return PATH_CELL * length
  }

  private hazardPointsOf(snake: SearchSnake): number {
    if (this.routes === null)
      return 0
    return HEALTH * snake.health + (this.routes.isStranded(snake) ? STRANDED : 0)
  }

  /**
   * Tells a trap that the opponent still has to close (0) from one that is already closed. A closed trap gives more,
   * up to 1, the smaller it is. This overwrites the claims.
   */
  private shutInOf(state: SearchState): number {
    const { territory } = this
    this.steps += this.stepCost * territory.flood(state, null)
    return territory.mine.isTrapped ? closeness(territory.mine.area, state.snakes[0].size) : 0
  }

  /** The points of one side. `sharers` is the number of snakes that share its claim. */
  private pointsOf(state: SearchState, snake: SearchSnake, claim: Claim, lead: number, sharers: number): number {
    const { arena, rules } = state
    const { weights } = this
    const { extent, floorSize } = arena
    const ground = weights.freeArea * claim.freeArea + weights.rimArea * claim.rimArea + weights.squares * claim.squares
    const foodDistance = Math.min(claim.foodDistance, extent)
    let value = ground / (floorSize * sharers)
      + weights.reach * claim.reach / extent
      + weights.cramped * snake.size / (snake.size + claim.area / sharers)
      + weights.tight * closeness(claim.slack, 2)
      + weights.tightForSize * closeness(claim.slack, 2 + 0.3 * snake.size)
      + weights.food * claim.food / (4 * sharers)
      + weights.foodFar * foodDistance / extent
      + (lead > 0 ? weights.foodNear : weights.foodNearInNeed) * closeness(claim.foodDistance, 2)
      + (lead < 0 ? weights.offCentreInNeed : weights.offCentre) * 2 * arena.offCentre(snake.head) / extent
    if (claim.food === 0)
      value += weights.noFood
    if (claim.isTrapped)
      value += snake === state.snakes[0] ? weights.trapped : weights.foeTrapped
    if (claim.hasOwnTail)
      value += weights.ownTail
    if (has(arena.rim, snake.head))
      value += weights.onRim
    if (rules.hunger) {
      const foodCost = this.routes === null ? foodDistance : Math.max(foodDistance, this.routes.toFood[snake.head])
      value += weights.hungry * closeness(Math.max(0, snake.health - foodCost), 8)
    }
    return value + this.hazardPointsOf(snake) + this.pathPointsOf(snake, claim)
  }
}

/** In a maze the fill must last until the whole body has moved, or it would miss the end of a long dead end. */
function horizonFor({ arena: { extent, hasWalls }, rules, snakes: [me] }: SearchState): number {
  if (rules.alwaysGrow)
    return FAR - 1
  return hasWalls ? Math.max(me.size + DETOUR, Math.floor(MAZE_HORIZON * extent)) : Math.floor(HORIZON * extent)
}

function pullFor(state: SearchState): Pull | null {
  if (state.rules.alwaysGrow)
    return null
  if (!state.arena.hasWalls)
    return isBattlesnake(state) ? null : Pull.toNearestFood(state)
  const { isLongEnough, isRoaming } = mazePlanFor(state)
  if (isRoaming)
    return Pull.awayFromOpponents(state)
  return isLongEnough ? null : Pull.toFoodInMaze(state)
}

/** Maps any amount into the range from -1 to 1. An amount of `half` gives 0.5. */
function saturated(amount: number, half: number): number {
  return amount / (Math.abs(amount) + half)
}

/** Falls from 1 toward 0 as the distance grows. A distance of `half` gives 0.5. */
function closeness(distance: number, half: number): number {
  return half / (distance + half)
}
