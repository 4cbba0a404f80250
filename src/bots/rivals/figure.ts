import { FULL_HEALTH } from '../../engine/match/contestant.ts'
import type { MatchSnake } from '../../engine/match/types.ts'
import type { Arena } from './arena.ts'

/** The most ticks that a situation can be stepped ahead. */
export const MAX_TICKS = 48
/** In place of a cell to step onto, for a snake whose moves are not looked at. */
export const RESTS = -1

/** A snake as a rival imagines it. Its tail has already made way for the coming step. */
export class Figure {
  /** Tail first, and shared by a whole search: each line of play writes its steps after the present head. */
  readonly trail: Int16Array
  headAt = 0
  tailAt = 0
  head = 0
  growing = 0
  size = 0
  health = FULL_HEALTH
  isAlive = true
  /** The cell that it is about to step onto. */
  target = RESTS

  constructor(trail: Int16Array) {
    this.trail = trail
  }

  static of({ body, growing, size, health }: MatchSnake, arena: Arena): Figure {
    const figure = new Figure(new Int16Array(body.length + MAX_TICKS))
    body.forEach((cell, index) => figure.trail[body.length - 1 - index] = arena.cellOf(cell))
    return Object.assign(figure, { headAt: body.length - 1, head: arena.cellOf(body[0]), growing, size, health })
  }

  copy(other: Figure): void {
    this.headAt = other.headAt
    this.tailAt = other.tailAt
    this.head = other.head
    this.growing = other.growing
    this.size = other.size
    this.health = other.health
    this.isAlive = other.isAlive
  }
}
