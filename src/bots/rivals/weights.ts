import { mazePlanFor } from './maze-plan.ts'
import type { SearchState } from './search-state.ts'

// Each of the evaluator's terms has two weights: one for an empty board, and one for a crowded board.

/**
 * A logistic fit to about 900 matches of self-play at low effort, on the 11×11 board. Each position was labelled with a
 * blend of the later search values and the result. Terms overlap, so one weight alone means little.
 */
const BATTLESNAKE = {
  // The bot's share of the free cells that either side reaches first
  share: [-980, 2190],
  // The lead in size: all of it, its first few cells, and with the food that each side reaches first
  size: [620, -90],
  lead: [680, 180],
  leadToCome: [970, 1180],
  // Each side's claim
  freeArea: [-530, -2310],
  rimArea: [-2220, -2980],
  squares: [1800, 1070],
  reach: [380, 40],
  // How near it is to being shut in
  cramped: [-1600, -4130],
  tight: [20, -1620],
  tightForSize: [0, 0],
  trapped: [-1300, 1130],
  foeTrapped: [-1300, 1130],
  // The bot would be trapped even if the opponents stood still
  shutIn: [0, 0],
  ownTail: [-40, 180],
  // The bot can get behind its own tail, if need be after waiting; and it can do so right now
  wayBack: [0, 0],
  tailRoute: [0, 0],
  // Its food. `foodNearInNeed` replaces `foodNear` for a snake that is not the larger one.
  food: [-320, 170],
  noFood: [190, 190],
  foodFar: [-120, -270],
  foodNear: [560, -670],
  foodNearInNeed: [460, 340],
  // Where its head is. `offCentreInNeed` replaces `offCentre` for the smaller snake.
  offCentre: [-160, 690],
  offCentreInNeed: [180, -90],
  onRim: [-140, 260],
  // The health that is left when it gets to food
  hungry: [-190, -970],
}

type Term = keyof typeof BATTLESNAKE
/** A term that is left out has no weight. */
type WeightTable = Partial<typeof BATTLESNAKE>
export type Weights = Record<Term, number>

/**
 * Chosen, not fitted, for other boards without walls. Territory is worth little on an empty board, because a short
 * snake cannot trap another, and would chase it for ever.
 */
const OPEN: WeightTable = {
  share: [0, 1500],
  size: [600, 0],
  lead: [700, 700],
  leadToCome: [500, 900],
  squares: [300, 1000],
  cramped: [-700, -3000],
  tight: [-300, -2500],
  trapped: [-3000, -2000],
  foeTrapped: [-3000, -2000],
  hungry: [-1000, -1000],
}

/** Chosen, not fitted. Safety counts for more than attack, and size becomes a burden as the board fills. */
const MAZE: WeightTable = {
  share: [0, 2000],
  size: [400, -300],
  lead: [700, 700],
  leadToCome: [200, 400],
  squares: [1000, 4000],
  cramped: [-700, -3000],
  tightForSize: [-300, -2500],
  trapped: [-4000, -4000],
  foeTrapped: [-800, -800],
  shutIn: [-10_000, -10_000],
  wayBack: [3000, 4000],
  tailRoute: [4000, 4000],
  hungry: [-1000, -1000],
}

/** These replace some of the weights for mazes, as the `MazePlan` says. */
const ROAMING: WeightTable = { share: [0, 0], squares: [0, 0], leadToCome: [0, 0] }
const LONG_ENOUGH: WeightTable = { size: [-2400, -2400], leadToCome: [0, 0] }

/** Where tails never move, the evaluator mostly counts the cells that a snake can fill. Open space breaks ties. */
const ALWAYS_GROWING: WeightTable = { squares: [6000, 6000] }

/** A board is crowded when snakes cover this much of its floor. */
const CROWDED = 0.625
const BATTLESNAKE_SIDE = 11

export function isBattlesnake({ rules: { hunger }, arena: { across, down, hasWalls } }: SearchState): boolean {
  return hunger && !hasWalls && !across.wraps && across.length === BATTLESNAKE_SIDE && down.length === BATTLESNAKE_SIDE
}

function tableFor(state: SearchState): WeightTable {
  if (state.rules.alwaysGrow)
    return ALWAYS_GROWING
  if (state.arena.hasWalls) {
    const { isRoaming, isLongEnough } = mazePlanFor(state)
    return { ...MAZE, ...isRoaming && ROAMING, ...isLongEnough && LONG_ENOUGH }
  }
  return isBattlesnake(state) ? BATTLESNAKE : OPEN
}

export function weightsFor(state: SearchState): Weights {
  const table = tableFor(state)
  const covered = state.snakes.reduce((sum, { size }) => sum + size, 0) / state.arena.floorSize
  const crowding = Math.min(1, covered / CROWDED)
  return Object.fromEntries(Object.keys(BATTLESNAKE).map((term) => {
    const [empty, crowded] = table[term as Term] ?? [0, 0]
    return [term, Math.round(empty + (crowded - empty) * crowding)]
  })) as Weights
}
