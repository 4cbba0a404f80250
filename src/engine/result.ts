import type { Cause } from './types.ts'

const ENDINGS: Record<Cause, string> = {
  wall: 'The snake hit a wall',
  body: 'The snake ran into itself',
  full: 'The snake filled the board',
  goal: 'The snake reached its goal',
  quit: 'The game was stopped',
}

export class GameResult {
  readonly score: number
  readonly length: number
  readonly ticks: number
  readonly speed: number

  constructor(readonly cause: Cause, game: Pick<GameResult, 'score' | 'length' | 'ticks' | 'speed'>) {
    this.score = game.score
    this.length = game.length
    this.ticks = game.ticks
    this.speed = game.speed
    Object.freeze(this)
  }

  toString(): string {
    const ticks = `${this.ticks} ${this.ticks === 1 ? 'tick' : 'ticks'}`
    return `${ENDINGS[this.cause]} after ${ticks}, with score ${this.score} and length ${this.length}.`
  }
}
