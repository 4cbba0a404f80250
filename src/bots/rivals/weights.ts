import type { Scene } from './scene.ts'

// The points for each term of the judge: on an empty board, and on a crowded one. They are a logistic fit to the
// results of self-play. Terms overlap, so one weight says little by itself.

export const WITH_HUNGER = {
  share: [-980, 2190],
  size: [620, -90],
  lead: [680, 180],
  leadToCome: [970, 1180],
  freeArea: [-530, -2310],
  rimArea: [-2220, -2980],
  squares: [1800, 1070],
  reach: [380, 40],
  cramped: [-1600, -4130],
  tight: [20, -1620],
  trapped: [-1300, 1130],
  ownTail: [-40, 180],
  food: [-320, 170],
  noFood: [190, 190],
  foodFar: [-120, -270],
  foodNear: [560, -670],
  foodNearInNeed: [460, 340],
  offCentre: [-160, 690],
  offCentreInNeed: [180, -90],
  onRim: [-140, 260],
  hungry: [-190, -970],
}

export const WITHOUT_HUNGER: typeof WITH_HUNGER = {
  share: [-980, 2190],
  size: [620, -90],
  lead: [680, 180],
  leadToCome: [970, 1180],
  freeArea: [-530, -2310],
  rimArea: [-2220, -2980],
  squares: [1800, 1070],
  reach: [380, 40],
  cramped: [-1600, -4130],
  tight: [20, -1620],
  trapped: [-1300, 1130],
  ownTail: [-40, 180],
  food: [-320, 170],
  noFood: [190, 190],
  foodFar: [-120, -270],
  foodNear: [560, -670],
  foodNearInNeed: [460, 340],
  offCentre: [-160, 690],
  offCentreInNeed: [180, -90],
  onRim: [-140, 260],
  hungry: [-190, -970],
}

/** A board is crowded when snakes cover this much of its floor. */
const CROWDED = 0.625

export type Weights = Record<keyof typeof WITH_HUNGER, number>

export function weightsFor({ snakes, arena, hunger }: Scene): Weights {
  const crowding = Math.min(1, snakes.reduce((sum, { size }) => sum + size, 0) / (CROWDED * arena.floorSize))
  const entries = Object.entries(hunger ? WITH_HUNGER : WITHOUT_HUNGER)
    .map(([term, [empty, crowded]]) => [term, Math.round(empty + (crowded - empty) * crowding)])
  return Object.fromEntries(entries)
}
