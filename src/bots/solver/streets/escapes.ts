import { ACROSS, ROUND } from './streets.ts'
import type { Tour } from './tour.ts'
import type { Trail } from './trail.ts'

/**
 * Two routes that each bring the snake back onto a cycle through every cell. They may start with the same cells, but
 * share none after they separate, so the next food can block only one. They stay safe even if the snake eats on every
 * shared cell.
 */
export type Escapes = readonly [number[], number[]]

/** Escapes are not searched for if the snake could grow by more than this on their shared cells. */
const MAX_GROWTH_ALLOWED_FOR = 60

export class EscapeFinder {
  private readonly isUsed = new Uint8Array(this.trail.streets.graph.size)

  /** `maxGrowth` is the most cells that one food can add to the snake. */
  constructor(private readonly trail: Trail, private readonly tour: Tour, private readonly maxGrowth: number) {}

  /** Tries two walks: one keeps the body on its left, and the other on its right. */
  find(): Escapes | null {
    const { trail, tour } = this
    const limit = trail.cutOffFor + MAX_GROWTH_ALLOWED_FOR
    const one = tour.walk(ACROSS, limit)
    const other = tour.walk(ROUND, limit)
    const most = Math.min(one.length, other.length)
    let shared = 0
    while (shared < most && one[shared] === other[shared])
      shared++
    const growth = shared * this.maxGrowth
    const length = trail.cutOffFor + growth
    const escapes = [one.slice(0, length), other.slice(0, length)] as const
    if (length > most || this.meetAgain(escapes, shared))
      return null
    return escapes.every(route => trail.simulate(growth, route, () => tour.closesCycle())) ? escapes : null
  }

  private meetAgain([one, other]: Escapes, shared: number): boolean {
    const { isUsed } = this
    isUsed.fill(0)
    for (let index = shared; index < one.length; index++)
      isUsed[one[index]] = 1
    return other.some(cell => isUsed[cell] === 1)
  }
}
