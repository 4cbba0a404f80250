import type { SnakeGame } from '../engine/game.ts'
import type { Match } from '../engine/match/match.ts'
import { startEngine } from '../modes/game-setup.ts'
import { type GameRecord, setupOf } from './record.ts'
import { stopEngine } from './recorder.ts'
import { TurnReader } from './turns.ts'

/** So many ticks play in well under a frame, so checkpoints need be no closer. */
const MIN_SPACING = 10_000
const MAX_CHECKPOINTS = 100
/** The cells of all checkpoints together: some 40 MB, which is ten of the largest board. */
const MAX_CELLS = 10_000_000

interface Checkpoint {
  readonly game: SnakeGame | Match
  readonly turns: TurnReader
}

/** A record played through the engine, for a replay or a ghost. */
export class Playback {
  readonly record: GameRecord
  /** After a seek it may be another object. */
  game: SnakeGame | Match
  private turns: TurnReader
  private readonly spacing: number
  /** One for each `spacing` ticks that have been played. */
  private readonly checkpoints: Checkpoint[]
  /** Shortly before where the last seek ended, for the steps back that tend to follow. */
  private recent: Checkpoint

  constructor(record: GameRecord) {
    this.record = record
    this.game = startEngine(setupOf(record))
    this.turns = new TurnReader(record.turns)
    this.quitIfDue()
    const count = Math.min(MAX_CHECKPOINTS, MAX_CELLS / (this.game.cols * this.game.rows))
    this.spacing = Math.max(MIN_SPACING, Math.ceil((record.ticks + 1) / count))
    this.recent = this.checkpoint()
    this.checkpoints = [this.recent]
  }

  get done(): boolean {
    return this.game.ticks >= this.record.ticks || this.game.status === 'finished'
  }

  /** Plays one tick, or returns `false` at the end. */
  step(): boolean {
    if (this.done)
      return false
    this.turns.playTick(this.game)
    this.quitIfDue()
    if (this.game.ticks === this.checkpoints.length * this.spacing)
      this.checkpoints.push(this.checkpoint())
    return true
  }

  /** Goes to a tick, or to the nearer end. The engine only runs forwards, so it plays on from a checkpoint. */
  seek(tick: number): void {
    const target = Math.min(Math.max(0, Math.floor(tick)), this.record.ticks)
    const usable = [...this.checkpoints, this.recent].filter(({ game }) => game.ticks <= target)
    const nearest = usable.reduce((one, other) => one.game.ticks > other.game.ticks ? one : other)
    if (target < this.game.ticks || nearest.game.ticks > this.game.ticks) {
      this.game = nearest.game.clone()
      this.turns = nearest.turns.clone()
    }
    if (target - this.game.ticks > 2 * MIN_SPACING) {
      this.playTo(target - MIN_SPACING)
      this.recent = this.checkpoint()
    }
    this.playTo(target)
  }

  private playTo(tick: number): void {
    while (this.game.ticks < tick && !this.done)
      this.step()
  }

  private checkpoint(): Checkpoint {
    return { game: this.game.clone(), turns: this.turns.clone() }
  }

  private quitIfDue(): void {
    if (this.record.cause === 'quit' && this.done)
      stopEngine(this.game)
  }
}
