import type { Engine } from '../engine/engine.ts'
import type { SnakeGame } from '../engine/game.ts'
import type { Match } from '../engine/match/match.ts'
import { startEngine } from '../modes/game-setup.ts'
import type { GameSetup } from '../modes/setup.ts'
import { type GameRecord, setupOf } from './record.ts'
import { stopEngine } from './recorder.ts'
import { TurnReader } from './turns.ts'

/** The minimum ticks between checkpoints. Playing this many takes much less than a frame. */
const MIN_SPACING = 10_000
const MAX_CHECKPOINTS = 100
/** The limit on board cells in all checkpoints together: about 40 MB, or ten copies of the largest board. */
const MAX_CELLS = 10_000_000

interface Checkpoint {
  readonly game: SnakeGame | Match
  readonly turns: TurnReader
}

/** A game that can be shown at any of its ticks: a record, or another engine's log. */
export interface ReplaySource {
  readonly setup: GameSetup
  /** The game at the current tick. `seek` may replace this object. */
  readonly game: Engine
  readonly firstTick: number
  readonly lastTick: number
  readonly done: boolean
  step: () => void
  /** Goes to a tick, clamped to the game's. */
  seek: (tick: number) => void
}

/** Plays a record through the engine, for a replay or a ghost. */
export class Playback implements ReplaySource {
  readonly setup: GameSetup
  readonly firstTick: number
  readonly lastTick: number
  game: SnakeGame | Match
  private turns: TurnReader
  private readonly spacing: number
  /** One checkpoint for every `spacing` ticks played so far. */
  private readonly checkpoints: Checkpoint[]
  /** A checkpoint shortly before the target of the last long seek, because users often step back from there. */
  private recent: Checkpoint

  constructor(readonly record: GameRecord) {
    this.setup = setupOf(record)
    this.game = startEngine(this.setup)
    this.firstTick = this.game.ticks
    this.lastTick = record.ticks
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
    if (this.game.ticks - this.firstTick === this.checkpoints.length * this.spacing)
      this.checkpoints.push(this.checkpoint())
    return true
  }

  /** Goes to a tick, clamped to the record. The engine cannot run backward, so this replays from a checkpoint. */
  seek(tick: number): void {
    const target = Math.min(Math.max(this.firstTick, Math.floor(tick)), this.lastTick)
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
