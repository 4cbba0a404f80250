import { checkedWayOf, reverseOf, wayOf } from './directions.ts'
import { REVERSE, SAME_DIRECTION } from './outcomes.ts'
import type { Direction, TurnError } from './types.ts'

/** A player's keys, waiting for their ticks. Up to two wait, and a third replaces the second. */
export class TurnQueue {
  private first: Direction | null = null
  private second: Direction | null = null

  clone(): TurnQueue {
    const copy = new TurnQueue()
    copy.first = this.first
    copy.second = this.second
    return copy
  }

  /** The turn that the next tick will take. */
  get next(): Direction | null { return this.first }
  get length(): number { return Number(this.first !== null) + Number(this.second !== null) }
  get waiting(): Direction[] { return [this.first, this.second].filter(turn => turn !== null) }

  /** Queues a turn, or says why not. A snake of one cell may go any way: give `null` for its heading. */
  add(direction: Direction, heading: Direction | null): TurnError | null {
    const way = checkedWayOf(direction)
    const before = wayOf(this.first ?? heading)
    if (way === before)
      return SAME_DIRECTION
    if (reverseOf(way) === before)
      return REVERSE
    if (this.first === null)
      this.first = direction
    else
      this.second = direction
    return null
  }

  take(): Direction | null {
    const turn = this.first
    this.first = this.second
    this.second = null
    return turn
  }

  clear(): void {
    this.first = this.second = null
  }
}
