import { ACROSS, ROUND } from './streets.ts'
import type { Tour } from './tour.ts'
import type { Trail } from './trail.ts'

/**
 * Two routes that each bring a snake back onto a cycle through every cell. They may begin alike, but once they have
 * parted they share no cell, so the food can lie on only one. They allow for a meal on every cell before they part.
 */
export type Escapes = readonly [number[], number[]]

/** Escapes that begin alike for so long that the snake may grow by more than this are not looked for. */
const MAX_GROWTH_ALLOWED_FOR = 60

export class EscapeFinder {
  private readonly trail: Trail
  private readonly tour: Tour
  /** The most that one meal can add to the snake. */
  private readonly maxGrowth: number
  private readonly isUsed: Uint8Array

  constructor(trail: Trail, tour: Tour, maxGrowth: number) {
    this.trail = trail
    this.tour = tour
    this.maxGrowth = maxGrowth
    this.isUsed = new Uint8Array(trail.streets.graph.size)
  }

  /** Tries the walks that keep the body on their left and on their right, which set off in opposite directions. */
  find(): Escapes | null {
    const { trail, tour } = this
    const limit = trail.healsIn + MAX_GROWTH_ALLOWED_FOR
    const one = tour.walk(ACROSS, limit)
    const other = tour.walk(ROUND, limit)
    const most = Math.min(one.length, other.length)
    let shared = 0
    while (shared < most && one[shared] === other[shared])
      shared++
    const growth = shared * this.maxGrowth
    const length = trail.healsIn + growth
    const escapes = [one.slice(0, length), other.slice(0, length)] as const
    if (length > most || this.meetAgain(escapes, shared))
      return null
    return escapes.every(route => trail.onTrial(growth, route, () => tour.closesCycle())) ? escapes : null
  }

  private meetAgain([one, other]: Escapes, shared: number): boolean {
    const { isUsed } = this
    isUsed.fill(0)
    for (let index = shared; index < one.length; index++)
      isUsed[one[index]] = 1
    return other.some(cell => isUsed[cell] === 1)
  }
}
