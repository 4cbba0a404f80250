import type { Scene } from './scene.ts'

/**
 * The points for each term of the judge, on an empty board and on a crowded one: a logistic fit to self-play, which
 * docs/rivals.md describes. Terms overlap, so one weight says little by itself.
 */
const WEIGHTS = {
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

/** A board is crowded when snakes cover this much of its floor. */
const CROWDED = 0.625

export type Weights = Record<keyof typeof WEIGHTS, number>

export function weightsFor({ snakes, arena }: Scene): Weights {
  const crowding = Math.min(1, snakes.reduce((sum, { size }) => sum + size, 0) / (CROWDED * arena.floorSize))
  return Object.fromEntries(Object.entries(WEIGHTS)
    .map(([term, [empty, crowded]]) => [term, Math.round(empty + (crowded - empty) * crowding)])) as Weights
}
