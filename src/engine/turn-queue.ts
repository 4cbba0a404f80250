import { checkedWayOf, DIRECTIONS, NO_WAY, reverseOf, wayOf } from './directions.ts'
import { REVERSE, SAME_DIRECTION } from './outcomes.ts'
import type { Direction, TurnError } from './types.ts'

/** A player's keys, waiting for their ticks. Up to two wait, and a third replaces the second. */
export class TurnQueue {
  nextWay = NO_WAY
  private laterWay = NO_WAY

  clone(): TurnQueue {
    const copy = new TurnQueue()
    copy.nextWay = this.nextWay
    copy.laterWay = this.laterWay
    return copy
  }

  /** The turn that the next tick will take. */
  get next(): Direction | null { return this.nextWay === NO_WAY ? null : DIRECTIONS[this.nextWay] }
  get length(): number { return Number(this.nextWay !== NO_WAY) + Number(this.laterWay !== NO_WAY) }
  get waiting(): Direction[] { return [this.nextWay, this.laterWay].slice(0, this.length).map(way => DIRECTIONS[way]) }

  /** Queues a turn, or says why not. A snake of one cell may go any way: give `null` for its heading. */
  add(direction: Direction, heading: Direction | null): TurnError | null {
    return this.addWay(checkedWayOf(direction), wayOf(heading))
  }

  addWay(way: number, heading: number): TurnError | null {
    const before = this.nextWay === NO_WAY ? heading : this.nextWay
    if (way === before)
      return SAME_DIRECTION
    if (reverseOf(way) === before)
      return REVERSE
    if (this.nextWay === NO_WAY)
      this.nextWay = way
    else
      this.laterWay = way
    return null
  }

  take(): Direction | null {
    const turn = this.next
    this.nextWay = this.laterWay
    this.laterWay = NO_WAY
    return turn
  }

  clear(): void {
    this.nextWay = this.laterWay = NO_WAY
  }
}
