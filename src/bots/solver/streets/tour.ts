import { ACROSS, NO_RING } from './streets.ts'
import type { Trail } from './trail.ts'

/**
 * A walk from the head through the free cells. It takes its preferred exit whenever that joins an unvisited ring, so it
 * traces the outline of a depth-first tree of the rings.
 */
export class Tour {
  /** The cells of the latest walk, not including the head. */
  readonly cells = new Int32Array(this.trail.streets.graph.size)
  private readonly isCellPassed = new Uint8Array(this.trail.streets.graph.size)
  private readonly isRingPassed = new Uint8Array(this.trail.streets.ringCount)

  constructor(private readonly trail: Trail) {}

  /** Whether the walk visits every free cell and ends at the tail, so that it forms one cycle with the body. */
  closesCycle(): boolean {
    const { trail } = this
    // If the edges wrap, other cycles exist too, but the walk might not find them again after the tail moves.
    if (!trail.outlinesTree)
      return false
    const count = this.fill(ACROSS, trail.freeCount)
    const end = count === 0 ? trail.head : this.cells[count - 1]
    return count === trail.freeCount && trail.streets.leadsTo(end, trail.cellAt(trail.length - 1))
  }

  /** The walk's first `limit` steps, or all if it has fewer. */
  walk(preferredExit: number, limit: number): number[] {
    const count = this.fill(preferredExit, Math.min(limit, this.trail.freeCount))
    return this.firstSteps(count)
  }

  /** The walk up to `goal`, or `null` if that takes more than `limit` steps. */
  routeTo(goal: number, preferredExit: number, limit: number): number[] | null {
    const { trail, cells } = this
    let count = this.fill(preferredExit, Math.min(limit, trail.freeCount))
    // If the food is on the spare corner, its stand-in may be under the body. So continue along the body from the tail.
    if (count === trail.freeCount) {
      for (let rank = 1; rank <= trail.rankOf(goal); rank++)
        cells[count++] = trail.cellAt(trail.length - rank)
    }
    const length = cells.subarray(0, count).indexOf(goal) + 1
    return length === 0 ? null : this.firstSteps(length)
  }

  private firstSteps(count: number): number[] {
    const steps: number[] = []
    for (let index = 0; index < count; index++)
      steps.push(this.cells[index])
    return steps
  }

  /** Returns the number of steps taken, which is below `limit` if the walk got stuck. */
  private fill(preferredExit: number, limit: number): number {
    const { trail, cells, isCellPassed, isRingPassed } = this
    const { target, twin, ringJoined } = trail.streets
    isCellPassed.fill(0)
    isRingPassed.fill(0)
    let cell = trail.head
    for (let count = 0; count < limit; count++) {
      let step = 2 * cell + preferredExit
      const ring = ringJoined[step]
      if (ring !== NO_RING) {
        // If the twin was visited first, it used one of the two shared exits, so only the other is open.
        const isShut = this.isTaken(twin[cell])
          ? this.isTaken(target[step])
          : isRingPassed[ring] === 1 || trail.rankOf(trail.lastVisitor(ring)) > 0
        if (isShut)
          step ^= 1
        else
          isRingPassed[ring] = 1
      }
      cell = target[step]
      if (this.isTaken(cell))
        return count
      isCellPassed[cell] = 1
      cells[count] = cell
    }
    return limit
  }

  private isTaken(cell: number): boolean {
    return this.isCellPassed[cell] === 1 || this.trail.rankOf(cell) > 0
  }
}
