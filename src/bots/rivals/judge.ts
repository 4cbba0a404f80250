import { Appetite } from './appetite.ts'
import { has } from './bits.ts'
import type { Claim } from './claim.ts'
import type { Figure } from './figure.ts'
import type { Situation } from './situation.ts'
import { Territory } from './territory.ts'
import { isBattlesnake, type Weights, weightsFor } from './weights.ts'

/** How far a flood goes, as a part of the arena's extent. What lies further says little about who wins. */
const HORIZON = 0.75
/** With nobody in view, a trap is all that can go wrong. */
const TRAPPED_ALONE = -10_000

/** Says how good a situation is for the rival. */
export class Judge {
  /** The steps of flood that the last value cost. */
  steps = 0
  private readonly territory: Territory
  private readonly weights: Weights
  private readonly appetite: Appetite | null

  constructor(first: Situation) {
    this.territory = new Territory(first.arena, Math.floor(HORIZON * first.arena.extent))
    this.weights = weightsFor(first)
    this.appetite = isBattlesnake(first) ? null : new Appetite(first)
  }

  /** A whole number of points. It is 0 when the chances are even, and each 700 double the odds. */
  valueOf(situation: Situation): number {
    const { weights, territory } = this
    const { mine, theirs } = territory
    const { foe, others } = situation
    const me = situation.snakes[0]
    this.steps = territory.flood(situation, foe)
    const appetite = this.appetite === null ? 0 : this.appetite.valueOf(me)
    if (foe === null)
      return appetite + (mine.isTrapped ? TRAPPED_ALONE : 0)

    const lead = me.size - foe.size
    const theirArea = theirs.freeArea / others
    const value = this.standingOf(situation, me, mine, lead, 1) - this.standingOf(situation, foe, theirs, -lead, others)
      + weights.share * (mine.freeArea - theirArea) / (mine.freeArea + theirArea + 2)
      + weights.size * lead / 4
      + weights.lead * saturated(lead, 1)
      + weights.leadToCome * saturated(lead + mine.food - theirs.food / others, 2)
    return value + appetite | 0
  }

  /** The points of one side, whose claim is shared by `sharers` snakes. */
  private standingOf({ arena, hunger }: Situation, snake: Figure, claim: Claim, lead: number, sharers: number): number {
    const { weights } = this
    const { extent, floorSize } = arena
    const ground = weights.freeArea * claim.freeArea + weights.rimArea * claim.rimArea + weights.squares * claim.squares
    const foodDistance = Math.min(claim.foodDistance, extent)
    let value = ground / (floorSize * sharers)
      + weights.reach * claim.reach / extent
      + weights.cramped * snake.size / (snake.size + claim.area / sharers)
      + weights.tight * closeness(claim.slack, 2)
      + weights.food * claim.food / (4 * sharers)
      + weights.foodFar * foodDistance / extent
      + (lead > 0 ? weights.foodNear : weights.foodNearInNeed) * closeness(claim.foodDistance, 2)
      + (lead < 0 ? weights.offCentreInNeed : weights.offCentre) * 2 * arena.offCentre(snake.head) / extent
    if (claim.food === 0)
      value += weights.noFood
    if (claim.isTrapped)
      value += weights.trapped
    if (claim.hasOwnTail)
      value += weights.ownTail
    if (has(arena.rim, snake.head))
      value += weights.onRim
    if (hunger)
      value += weights.hungry * closeness(Math.max(0, snake.health - foodDistance), 8)
    return value
  }
}

/** From -1 to 1, and halfway there at `half`. */
function saturated(amount: number, half: number): number {
  return amount / (Math.abs(amount) + half)
}

/** 1 at no distance, and a half at `half`. */
function closeness(distance: number, half: number): number {
  return half / (distance + half)
}
