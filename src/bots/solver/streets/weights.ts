/** The settings of one beam search: `grace`, and the weights that rate compactness. Only their ratios matter. */
export interface SearchStyle {
  /** The reward for filling a gap beside the body, by exit: one is on the snake's left, the other on its right. */
  readonly side: readonly [number, number]
  /** How much more a gap counts if the body beside it stays for long. */
  readonly lasting: number
  readonly wall: number
  readonly remoteness: number
  /** How many steps cells may stay cut off after the meal. */
  readonly grace: number
}

/** An escape is rarely longer than this fraction of the free cells. */
const USUAL_GRACE = 0.2

// Prices for 30×30, at evenly spaced points from an empty board to a full one. They were fitted to simulated games, to
// predict how many ticks a game takes after each shape.
const OUTLINE = [-0.2, 0.5, 1.6, 2, 0.3]
const WALL_CONTACT = [-0.1, -0.35, -0.75, -0.85, -0.15]

export function usualGrace(freeCount: number): number {
  return Math.floor(USUAL_GRACE * freeCount)
}

export function usualStyle(grace: number): SearchStyle {
  return { side: [1, 1], lasting: 5.5, wall: 0.9, remoteness: 0.45, grace }
}

/** Random weights, so that repeated searches find different routes. */
export function variedStyle(freeCount: number, roll: () => number): SearchStyle {
  const around = (middle: number, spread: number): number => middle + spread * (2 * roll() - 1)
  const usual = usualStyle(Math.floor(around(0.33, 0.25) * freeCount))
  return { ...usual, side: [around(1, 0.9), around(1, 0.9)], wall: around(usual.wall, 1.2) }
}

/** The weights that turn the body's shape into a cost in ticks. They grow with the board, as a shape lasts longer. */
export function pricesFor(cellCount: number, length: number) {
  const scale = Math.min(1.25, Math.sqrt(cellCount) / 30)
  const place = (OUTLINE.length - 1) * length / (cellCount + 1)
  const below = Math.floor(place)
  const byFill = (prices: number[]): number => prices[below] + (place - below) * (prices[below + 1] - prices[below])
  return { outline: scale * byFill(OUTLINE), wallContact: scale * byFill(WALL_CONTACT) }
}
