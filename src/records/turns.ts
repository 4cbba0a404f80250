import type { SnakeGame } from '../engine/game.ts'
import type { Direction } from '../engine/types.ts'

// A turn is written as the ticks since the turn before, left out when 1, and the first letter of
// the new heading: `3ul12d` turns up on tick 3, left on tick 4 and down on tick 16.

const HEADINGS: Record<string, Direction> = { u: 'up', r: 'right', d: 'down', l: 'left' }
const ZERO = 48
const NINE = 57

export function writeTurn(ticksSinceLast: number, heading: Direction): string {
  return ticksSinceLast === 1 ? heading[0] : `${ticksSinceLast}${heading[0]}`
}

/** Hands a game its turns as they fall due. It reads the text in place, since there can be millions. */
export class TurnReader {
  /** The tick of the last turn handed over, or 0. */
  lastTick = 0
  private dueTick = 0
  private position = -1
  private readonly turns: string

  constructor(turns: string) {
    this.turns = turns
    this.moveOn()
  }

  clone(): TurnReader {
    return Object.assign(new TurnReader(''), this)
  }

  get done(): boolean {
    return this.position >= this.turns.length
  }

  /** Makes the turn that belongs to the game's next tick, if any does. Returns `false` if the game refuses it. */
  steer(game: SnakeGame): boolean {
    if (game.ticks + 1 !== this.dueTick || this.done)
      return true
    const heading = HEADINGS[this.turns[this.position]]
    this.lastTick = this.dueTick
    this.moveOn()
    return game.turn(heading)
  }

  /** Reads the next count, and stops on the letter after it. */
  private moveOn(): void {
    const first = ++this.position
    let count = 0
    for (; !this.done && this.turns.charCodeAt(this.position) <= NINE; this.position++)
      count = 10 * count + this.turns.charCodeAt(this.position) - ZERO
    this.dueTick += this.position === first ? 1 : count
  }
}
