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
  /** When the head entered the last cell that must leave the body before nothing is cut off. */
  private cutAt = NEVER
  /** The same, for the cuts made by joining a block. */
  private blockCutAt = NEVER
  /** The cells in the order visited, in a ring buffer with room for the body and the routes on trial. */
  private readonly visited: Int32Array
  private readonly enteredAt: Int32Array
  private readonly lastOnRing: Int32Array
  private readonly overwritten: number[] = []

  constructor(streets: Streets, snake: Tracker) {
    const { size } = streets.graph
    this.streets = streets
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

  /** The steps until the tail has freed the cells that the body cuts off. */
  get healsIn(): number {
    const rank = this.length - this.time + this.cutAt
    return rank > 0 ? rank + this.growing : 0
  }

  /** Whether the blocks that the body passes are joined as in a tree, with no circle among them. */
  get outlinesTree(): boolean {
    return this.blockCutAt <= this.time - this.length
  }

  /** Where edges wrap, joining a corner that the body touches does not always cut cells off. */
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
   * For how many steps this one would leave cells cut off. Joining a ring that the body touches closes a loop and cuts
   * cells off, until the tail has left that ring. Going back on where the body left cuts nothing off.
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
   * Moves along a route with more growth owed, shows the outcome to `inspect`, and moves back.
   * Returns what that does, or `null` without calling it if the snake would crash. Trials may be nested.
   */
  onTrial<T>(growth: number, route: readonly number[], inspect: () => T): T | null {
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
      // After a step off the streets, all that came before it must leave.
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
    // The engine refuses to reverse, even where the neck is a tail that would have left.
    return this.opensAt(cell) <= 1 && cell !== this.cellAt(1)
  }
}
