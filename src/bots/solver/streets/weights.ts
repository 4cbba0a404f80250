/** What one search counts as lying snugly. Only the ratios matter. */
export interface Taste {
  /** For filling a gap beside the body, by the kind of exit that does it: to the snake's left, or to its right. */
  readonly side: readonly [number, number]
  /** How much more a gap counts if the body beside it stays for long. */
  readonly lasting: number
  readonly wall: number
  readonly remoteness: number
}

/** What the shape of the body after a meal costs, in ticks. */
export interface Prices {
  readonly nextMeal: number
  readonly outline: number
  readonly wallContact: number
}

export const USUAL_TASTE: Taste = { side: [1, 1], lasting: 3.6, wall: 0.9, remoteness: 0.45 }

/** Searches that differ in taste find different routes. */
export function variedTaste(roll: () => number): Taste {
  const around = (middle: number, spread: number): number => middle + spread * (2 * roll() - 1)
  return { ...USUAL_TASTE, side: [around(1, 0.8), around(1, 0.8)], wall: around(USUAL_TASTE.wall, 1) }
}

/** The larger the board, the more meals a body's shape lasts for, and the less the very next one says. */
export function pricesFor(cellCount: number, length: number): Prices {
  const fill = length / cellCount
  const scale = Math.min(1.25, Math.sqrt(cellCount) / 30)
  const byFill = (empty: number, half: number, full: number): number => {
    const extreme = fill < 0.5 ? empty : full
    return half + Math.abs(2 * fill - 1) * (extreme - half)
  }
  return {
    nextMeal: 1 - scale * byFill(0.05, 0.7, 0.7),
    outline: scale * byFill(-0.4, 1.55, 1.1),
    wallContact: scale * byFill(0, -0.75, 0),
  }
}
