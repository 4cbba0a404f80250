/** What one search counts as lying snugly, where only the ratios matter, and how bold it is. */
export interface Taste {
  /** For filling a gap beside the body, by the kind of exit that does it: to the snake's left, or to its right. */
  readonly side: readonly [number, number]
  /** How much more a gap counts if the body beside it stays for long. */
  readonly lasting: number
  readonly wall: number
  readonly remoteness: number
  /** For how many steps after the meal cells may stay cut off. */
  readonly grace: number
}

/** What the shape of the body after a meal costs, in ticks. */
export interface Prices {
  readonly outline: number
  readonly wallContact: number
}

/** An escape can seldom be longer than this share of the free cells. */
const USUAL_GRACE = 0.2

// Prices on 30×30, from an empty board to a full one.
const OUTLINE = [-0.2, 0.5, 1.6, 2, 0.3]
const WALL_CONTACT = [-0.1, -0.35, -0.75, -0.85, -0.15]

export function usualGrace(freeCount: number): number {
  return Math.floor(USUAL_GRACE * freeCount)
}

export function usualTaste(grace: number): Taste {
  return { side: [1, 1], lasting: 5.5, wall: 0.9, remoteness: 0.45, grace }
}

/** Searches that differ in taste find different routes. */
export function variedTaste(freeCount: number, roll: () => number): Taste {
  const around = (middle: number, spread: number): number => middle + spread * (2 * roll() - 1)
  const usual = usualTaste(Math.floor(around(0.33, 0.25) * freeCount))
  return { ...usual, side: [around(1, 0.9), around(1, 0.9)], wall: around(usual.wall, 1.2) }
}

/** The larger the board, the more meals a body's shape lasts for. */
export function pricesFor(cellCount: number, length: number): Prices {
  const scale = Math.min(1.25, Math.sqrt(cellCount) / 30)
  const place = (OUTLINE.length - 1) * length / (cellCount + 1)
  const below = Math.floor(place)
  const byFill = (prices: number[]): number => prices[below] + (place - below) * (prices[below + 1] - prices[below])
  return { outline: scale * byFill(OUTLINE), wallContact: scale * byFill(WALL_CONTACT) }
}
