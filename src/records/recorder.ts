import { SnakeGame } from '../engine/game.ts'
import type { Step } from '../engine/types.ts'
import type { Setup } from '../modes/setup.ts'
import { type GameRecord, packOptions, RECORD_FORMAT, RECORD_VERSION, setupOf } from './record.ts'
import { TurnReader, writeTurn } from './turns.ts'

/** The record of a game that has not begun. */
export function newRecord({ mode, maze, day, options }: Setup, date: Date): GameRecord {
  const { ticks, score, length } = new SnakeGame(options)
  return {
    format: RECORD_FORMAT,
    version: RECORD_VERSION,
    mode,
    maze,
    day,
    date: date.toISOString(),
    imported: false,
    ticks,
    score,
    length,
    cause: null,
    options: packOptions(options),
    turns: '',
  }
}

/** Goes on from where a record ends. Steer with `recorder.game.turn`, and move the game only with `recorder.tick`. */
export class Recorder {
  readonly game: SnakeGame
  private readonly opening: GameRecord
  private turns: string
  private lastTurnTick: number

  constructor(record: GameRecord) {
    this.opening = record
    this.game = new SnakeGame(setupOf(record).options)
    const reader = new TurnReader(record.turns)
    for (let tick = 0; tick < record.ticks; tick++) {
      reader.steer(this.game)
      this.game.tick()
    }
    if (record.cause === 'quit')
      this.game.quit()
    this.turns = record.turns
    this.lastTurnTick = reader.lastTick
  }

  tick(): Step {
    const { game } = this
    const before = game.heading
    const step = game.tick()
    if (game.heading !== before) {
      this.turns += writeTurn(game.ticks - this.lastTurnTick, game.heading)
      this.lastTurnTick = game.ticks
    }
    return step
  }

  /** The game so far, without turns that still wait. */
  toRecord(date: Date): GameRecord {
    const { ticks, score, length, result } = this.game
    const run = { ticks, score, length, cause: result?.cause ?? null, turns: this.turns }
    return { ...this.opening, ...run, date: date.toISOString() }
  }
}
