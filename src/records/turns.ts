import { DIRECTIONS, wayOf } from '../engine/directions.ts'
import type { Engine, Moves } from '../engine/engine.ts'
import type { Direction } from '../engine/types.ts'

// A turn is written as the number of ticks since the previous turn (omitted if 1), and a letter for the new heading.
// `3ul12d` turns up on tick 3, left on tick 4 and down on tick 16. In a match, each seat has its own four letters.

const LETTERS = 'urdl' + 'URDL' + 'nesw' + 'NESW' + 'fghi' + 'FGHI' + 'vxyz' + 'VXYZ'
const NOT_IN_TURNS = new RegExp(`[^\\d${LETTERS}]`)
const INDEXES = Object.fromEntries([...LETTERS].map((letter, index) => [letter, index]))
const ZERO = 48
const NINE = 57
const STRAIGHT_ON: Moves = []

export function writeTurn(ticksSinceLast: number, heading: Direction, seat = 0): string {
  return (ticksSinceLast === 1 ? '' : ticksSinceLast) + LETTERS[4 * seat + wayOf(heading)]
}

export function isTurns(text: string): boolean {
  return !NOT_IN_TURNS.test(text) && !/\d/.test(text.slice(-1))
}

/** Each turn in a record's text. A way is an index into `DIRECTIONS`. */
export function* turnsIn(turns: string): Generator<{ tick: number, seat: number, way: number }> {
  let tick = 0
  for (const [, gap, letter] of turns.matchAll(/(\d*)(\D)/g)) {
    tick += Number(gap || 1)
    yield { tick, seat: Math.floor(INDEXES[letter] / 4), way: INDEXES[letter] % 4 }
  }
}

/** Plays a record's turns into a game. It parses the text as it goes, because there can be millions of turns. */
export class TurnReader {
  /** The tick of the last turn played, or 0. */
  lastTick = 0
  private dueTick = 0
  private position = -1

  constructor(private readonly turns: string) {
    this.readCount()
  }

  clone(): TurnReader {
    return Object.assign(new TurnReader(''), this)
  }

  get done(): boolean {
    return this.position >= this.turns.length
  }

  /** Plays the next tick with its turns. Returns `false` if a real game could not have recorded those turns. */
  playTick(game: Engine): boolean {
    const tick = game.ticks + 1
    if (tick !== this.dueTick) {
      game.step(STRAIGHT_ON)
      return true
    }
    const { snakes } = game
    const moves: Direction[] = []
    let isLegal = true
    for (let turn; (turn = this.take(tick)) !== -1;) {
      const [seat, heading] = [Math.floor(turn / 4), DIRECTIONS[turn % 4]]
      isLegal &&= seat >= moves.length && snakes[seat]?.died === null && snakes[seat].heading !== heading
      moves[seat] = heading
    }
    game.step(moves)
    // A solo game ignores a turn that would reverse the snake.
    return isLegal && moves.every((heading, seat) => snakes[seat].heading === heading)
  }

  /** Consumes the next turn and returns its index in `LETTERS`, or returns -1 if it is not on this tick. */
  private take(tick: number): number {
    if (tick !== this.dueTick || this.done)
      return -1
    const turn = INDEXES[this.turns[this.position]]
    this.lastTick = tick
    this.readCount()
    return turn
  }

  /** Reads the next count, and stops on the letter after it. */
  private readCount(): void {
    const first = ++this.position
    let count = 0
    for (; !this.done && this.turns.charCodeAt(this.position) <= NINE; this.position++)
      count = 10 * count + this.turns.charCodeAt(this.position) - ZERO
    this.dueTick += this.position === first ? 1 : count
  }
}
