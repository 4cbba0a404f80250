import { FULL_HEALTH } from '../../engine/match/contestant.ts'
import type { MatchSnake } from '../../engine/match/types.ts'
import type { Arena } from './arena.ts'

/** The most ticks that a search can look ahead. */
export const MAX_TICKS = 48
/** The `target` of a snake that the search does not move. */
export const STAYS_STILL = -1

/** A snake inside a search. Its tail is one tick ahead: it has already left the cell that the next step frees. */
export class SearchSnake {
  /** The cells of the body, tail first. All states of a search share this array, and write new heads after `headAt`. */
  readonly trail: Int16Array
  /** Indexes into `trail`. */
  headAt = 0
  tailAt = 0
  head = 0
  growing = 0
  size = 0
  health = FULL_HEALTH
  isAlive = true
  /** The cell that it is about to step onto. */
  target = STAYS_STILL

  constructor(trail: Int16Array) {
    this.trail = trail
  }

  static of({ body, growing, size, health }: MatchSnake, arena: Arena): SearchSnake {
    const snake = new SearchSnake(new Int16Array(body.length + MAX_TICKS))
    body.forEach((cell, index) => snake.trail[body.length - 1 - index] = arena.cellOf(cell))
    return Object.assign(snake, { headAt: body.length - 1, head: arena.cellOf(body[0]), growing, size, health })
  }

  copy(other: SearchSnake): void {
    this.headAt = other.headAt
    this.tailAt = other.tailAt
    this.head = other.head
    this.growing = other.growing
    this.size = other.size
    this.health = other.health
    this.isAlive = other.isAlive
  }
}
