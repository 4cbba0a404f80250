import { NO_CELL } from '../../../engine/board.ts'
import type { Tracker } from '../../tracker.ts'
import { ACROSS, NO_RING, ROUND, type Streets } from './streets.ts'

const NEVER = -(2 ** 30)

/** The snake on the streets. It can be moved along a route on trial, and put back. */
export class Trail {
  readonly streets: Streets
  head = NO_CELL
  length = 0
  growing = 0
  /** Steps taken, those that laid the body included. */
  time = 0
  /** The cells in the order visited, in a ring buffer with room for the body and a route. */
  private readonly visited: Int32Array
  private readonly enteredAt: Int32Array
  private readonly lastOnRing: Int32Array
  private readonly overwritten: number[] = []

  constructor(streets: Streets, snake: Tracker) {
    const { size } = streets.graph
    this.streets = streets
    this.visited = new Int32Array(2 ** Math.ceil(Math.log2(2 * size)))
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
   * How long a route that takes this step must be. Joining a ring that the body touches closes a loop and cuts cells
   * off, so the tail must have left that ring by the meal. Going back on where the body left cuts nothing off.
   */
  waitFor(step: number): number {
    const ring = this.streets.ringJoined[step]
    if (ring === NO_RING)
      return 0
    const visitor = this.lastOnRing[ring]
    return visitor === this.streets.twin[step >> 1] ? 0 : this.opensAt(visitor)
  }

  advance(cell: number): void {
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

  /** Moves along a route, shows the outcome to `inspect`, and moves back. Does not call it if the snake would crash. */
  onTrial(route: readonly number[], inspect: () => void): void {
    const { head, length, growing, time, enteredAt, lastOnRing, overwritten } = this
    const { ringKept } = this.streets
    let taken = 0
    for (; taken < route.length && this.canEnter(route[taken]); taken++) {
      const cell = route[taken]
      overwritten[3 * taken] = enteredAt[cell]
      overwritten[3 * taken + 1] = lastOnRing[ringKept[2 * cell + ROUND]]
      overwritten[3 * taken + 2] = lastOnRing[ringKept[2 * cell + ACROSS]]
      this.advance(cell)
    }
    if (taken === route.length)
      inspect()
    while (taken-- > 0) {
      const cell = route[taken]
      enteredAt[cell] = overwritten[3 * taken]
      lastOnRing[ringKept[2 * cell + ROUND]] = overwritten[3 * taken + 1]
      lastOnRing[ringKept[2 * cell + ACROSS]] = overwritten[3 * taken + 2]
    }
    this.head = head
    this.length = length
    this.growing = growing
    this.time = time
  }

  private canEnter(cell: number): boolean {
    // The engine refuses to reverse, even where the neck is a tail that would have left.
    return this.opensAt(cell) <= 1 && cell !== this.cellAt(1)
  }
}
