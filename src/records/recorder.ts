import { SnakeGame } from '../engine/game.ts'
import type { Step } from '../engine/types.ts'
import type { Setup } from '../modes/setup.ts'
import { type GameRecord, type PackedOptions, packOptions, RECORD_FORMAT, RECORD_VERSION, setupOf } from './record.ts'
import { TurnReader, writeTurn } from './turns.ts'

/** A game being recorded. Steer with `recorder.game.turn`, and move it only with `recorder.tick`. */
export class Recorder {
  readonly setup: Setup
  readonly game: SnakeGame
  private readonly options: PackedOptions
  private turns = ''
  private lastTurnTick = 0
  private imported = false

  constructor(setup: Setup) {
    this.setup = setup
    this.game = new SnakeGame(setup.options)
    this.options = packOptions(setup.options)
  }

  /** The game as the record left it, ready to go on. */
  static resume(record: GameRecord): Recorder {
    const recorder = new Recorder(setupOf(record))
    const turns = new TurnReader(record.turns)
    for (let tick = 0; tick < record.ticks; tick++) {
      turns.steer(recorder.game)
      recorder.game.tick()
    }
    if (record.cause === 'quit')
      recorder.game.quit()
    recorder.turns = record.turns
    recorder.lastTurnTick = turns.lastTick
    recorder.imported = record.imported
    return recorder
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

  /** The game so far, without turns that still wait. One resumed from an imported record stays imported. */
  toRecord(date: Date, imported = false): GameRecord {
    const { setup: { mode, maze, day }, game: { ticks, score, length, result } } = this
    return {
      format: RECORD_FORMAT,
      version: RECORD_VERSION,
      mode,
      maze,
      day,
      date: date.toISOString(),
      imported: imported || this.imported,
      ticks,
      score,
      length,
      cause: result?.cause ?? null,
      options: this.options,
      turns: this.turns,
    }
  }
}
