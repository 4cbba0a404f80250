import { NO_CELL } from '../../../engine/board.ts'
import type { Tracker } from '../../tracker.ts'
import { ACROSS, NO_RING, ROUND, type Streets } from './streets.ts'

const NEVER = -(2 ** 30)

/** The snake's body on the streets. `simulate` simulates a route and then undoes it. */
export class Trail {
  head = NO_CELL
  length = 0
  growing = 0
  /** The number of steps taken, including one for each cell of the starting body. */
  time = 0
  /** No cells are cut off once the tail has left the cell that the head entered at this time. */
  private cutAt = NEVER
  /** The same, counting only cuts made by joining a block's ring. */
  private blockCutAt = NEVER
  /** The cells in the order visited, in a ring buffer with room for the body and the simulated routes. */
  private readonly visited: Int32Array
  private readonly enteredAt: Int32Array
  private readonly lastOnRing: Int32Array
  private readonly overwritten: number[] = []

  constructor(readonly streets: Streets, snake: Tracker) {
    const { size } = streets.graph
    this.visited = new Int32Array(2 ** Math.ceil(Math.log2(4 * size)))
    this.enteredAt = new Int32Array(size).fill(NEVER)
    this.lastOnRing = new Int32Array(streets.ringCount)
    for (let step = 0; step < 2 * size; step++) {
      if (streets.ringKept[step] !== NO_RING)
        this.lastOnRing[streets.ringKept[step]] = step >> 1
    }
    this.growing = snake.length + snake.growing
    for (let distance = snake.length - 1; distance >= 0; distance--)
      this.advance(streets.cellFor(snake.cellAt(distance)))
  }

  get freeCount(): number {
    return this.streets.cellCount - this.length
  }

  /** The number of steps until the tail has moved far enough that no cells are cut off. */
  get cutOffFor(): number {
    const rank = this.length - this.time + this.cutAt
    return rank > 0 ? rank + this.growing : 0
  }

  /** Whether the body connects the blocks that it passes as a tree, without a cycle. */
  get outlinesTree(): boolean {
    return this.blockCutAt <= this.time - this.length
  }

  /** Needed if the edges wrap: joining a corner ring that the body touches then does not always cut cells off. */
  forgetCuts(): void {
    this.cutAt = NEVER
  }

  /** The cell that lies `distance` behind the head. */
  cellAt(distance: number): number {
    return this.visited[(this.time - distance) & (this.visited.length - 1)]
  }

  /** A body cell's rank, counted from 1 at the tail, or 0 for a free cell. */
  rankOf(cell: number): number {
    return Math.max(0, this.length - this.time + this.enteredAt[cell])
  }

  /** The first step at which the head may enter a cell, or 0 if it is free. The next step is 1. */
  opensAt(cell: number): number {
    const rank = this.length - this.time + this.enteredAt[cell]
    return rank > 0 ? rank + this.growing : 0
  }

  followsStreets(): boolean {
    for (let distance = 1; distance < this.length; distance++) {
      if (!this.streets.leadsTo(this.cellAt(distance), this.cellAt(distance - 1)))
        return false
    }
    return true
  }

  lastVisitor(ring: number): number {
    return this.lastOnRing[ring]
  }

  /**
   * How many steps cells would stay cut off after this step. Joining a ring that the body touches encloses cells until
   * the tail has left that ring. Rejoining a ring exactly where the body left it encloses nothing.
   */
  waitFor(step: number): number {
    const ring = this.streets.ringJoined[step]
    if (ring === NO_RING)
      return 0
    const visitor = this.lastOnRing[ring]
    return visitor === this.streets.twin[step >> 1] ? 0 : this.opensAt(visitor)
  }

  advance(cell: number): void {
    if (this.head !== NO_CELL)
      this.noteCut(cell)
    if (this.growing > 0) {
      this.growing--
      this.length++
    }
    this.head = cell
    this.enteredAt[cell] = ++this.time
    this.visited[this.time & (this.visited.length - 1)] = cell
    this.lastOnRing[this.streets.ringKept[2 * cell + ROUND]] = cell
    this.lastOnRing[this.streets.ringKept[2 * cell + ACROSS]] = cell
  }

  /**
   * Simulates a route with `growth` added to the pending growth, calls `inspect`, and restores the state. Returns the
   * result of `inspect`, or `null` without calling it if the snake would crash. Calls may be nested.
   */
  simulate<T>(growth: number, route: readonly number[], inspect: () => T): T | null {
    const { head, length, growing, time, cutAt, blockCutAt, enteredAt, lastOnRing, overwritten } = this
    const { ringKept } = this.streets
    this.growing += growth
    let taken = 0
    for (; taken < route.length && this.canEnter(route[taken]); taken++) {
      const cell = route[taken]
      overwritten.push(enteredAt[cell])
      overwritten.push(lastOnRing[ringKept[2 * cell + ROUND]])
      overwritten.push(lastOnRing[ringKept[2 * cell + ACROSS]])
      this.advance(cell)
    }
    const outcome = taken === route.length ? inspect() : null
    while (taken-- > 0) {
      const cell = route[taken]
      lastOnRing[ringKept[2 * cell + ACROSS]] = overwritten.pop()!
      lastOnRing[ringKept[2 * cell + ROUND]] = overwritten.pop()!
      enteredAt[cell] = overwritten.pop()!
    }
    this.head = head
    this.length = length
    this.growing = growing
    this.time = time
    this.cutAt = cutAt
    this.blockCutAt = blockCutAt
    return outcome
  }

  private noteCut(cell: number): void {
    const { streets } = this
    const step = streets.stepBetween(this.head, cell)
    if (streets.target[step] !== cell) {
      // After a step that does not follow the streets, treat cells as cut off until the tail has passed that step.
      this.cutAt = this.time
    }
    else if (this.waitFor(step) > 0) {
      const visitedAt = this.enteredAt[this.lastOnRing[streets.ringJoined[step]]]
      this.cutAt = Math.max(this.cutAt, visitedAt)
      if ((step & 1) === ACROSS)
        this.blockCutAt = Math.max(this.blockCutAt, visitedAt)
    }
  }

  private canEnter(cell: number): boolean {
    // The engine refuses a step backward, even for a snake of two cells whose tail would move away.
    return this.opensAt(cell) <= 1 && cell !== this.cellAt(1)
  }
}
