import type { Situation } from './situation.ts'

// The points for each term of the judge, on an empty board and on a crowded one.

/** A logistic fit to self-play on that one board. Terms overlap, so one weight says little by itself. */
const BATTLESNAKE = {
  // Of the free cells that either side reaches first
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
  trapped: [-1300, 1130],
  ownTail: [-40, 180],
  // Its food. In need is no larger than the other side.
  food: [-320, 170],
  noFood: [190, 190],
  foodFar: [-120, -270],
  foodNear: [560, -670],
  foodNearInNeed: [460, 340],
  // Where its head is. In need is smaller than the other side.
  offCentre: [-160, 690],
  offCentreInNeed: [180, -90],
  onRim: [-140, 260],
  // The health that is left when it gets to food
  hungry: [-190, -970],
}

type Term = keyof typeof BATTLESNAKE
export type Weights = Record<Term, number>

/**
 * Only the terms that mean the same in a maze as in the open. Ground counts for little at first: a short snake cannot
 * shut another in, and would herd it for ever.
 */
const ELSEWHERE: Partial<typeof BATTLESNAKE> = {
  share: [0, 1500],
  size: [600, 0],
  lead: [700, 700],
  leadToCome: [500, 900],
  squares: [300, 1000],
  cramped: [-700, -3000],
  tight: [-300, -2500],
  trapped: [-3000, -2000],
  hungry: [-1000, -1000],
}

/** A board is crowded when snakes cover this much of its floor. */
const CROWDED = 0.625
const BATTLESNAKE_SIDE = 11

export function isBattlesnake({ hunger, arena: { across, down, floorSize } }: Situation): boolean {
  const isOpen = floorSize === across.length * down.length
  return hunger && isOpen && !across.wraps && across.length === BATTLESNAKE_SIDE && down.length === BATTLESNAKE_SIDE
}

export function weightsFor(situation: Situation): Weights {
  const table = isBattlesnake(situation) ? BATTLESNAKE : ELSEWHERE
  const covered = situation.snakes.reduce((sum, { size }) => sum + size, 0) / situation.arena.floorSize
  const crowding = Math.min(1, covered / CROWDED)
  return Object.fromEntries(Object.keys(BATTLESNAKE).map((term) => {
    const [empty, crowded] = table[term as Term] ?? [0, 0]
    return [term, Math.round(empty + (crowded - empty) * crowding)]
  })) as Weights
}
