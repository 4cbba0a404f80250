import type { Engine } from '../engine/engine.ts'
import type { MatchCause, MatchPosition } from '../engine/match/types.ts'
import { engineAt } from '../modes/game-setup.ts'
import type { GameSetup } from '../modes/setup.ts'
import { Playback, type ReplaySource } from './playback.ts'
import type { GameRecord } from './record.ts'

export interface LoggedDeath {
  seat: number
  tick: number
  /** It is `null` for a cause that we do not know. */
  cause: MatchCause | null
  by: number | null
  /** Its server did not answer in time, so the engine chose the fatal move. */
  isTimeout: boolean
}

/** A game of another engine, as plain data. It has no moves and no seed for its food, so it holds every position. */
export interface GameLog {
  readonly setup: GameSetup
  /** The snakes' names, by seat, made safe to print. */
  readonly names: readonly string[]
  /** One for each tick, in order. A dead snake has no `death`, and its `died` and `body` are only placeholders. */
  readonly positions: readonly MatchPosition[]
  /** The winner's seat. It is `null` if the log does not say how the game ended. */
  readonly winner: number | 'draw' | null
  /** Only a ladder game says why its snakes died. */
  readonly deaths?: readonly LoggedDeath[]
  /** Sentences about what the file lacks, or has that we cannot play. */
  readonly warnings: readonly string[]
}

/** A game that `replay` can show. */
export type Replayable = GameRecord | GameLog

export function isLog(game: Replayable): game is GameLog {
  return 'positions' in game
}

class LogPlayback implements ReplaySource {
  readonly setup: GameSetup
  readonly game: Engine
  readonly firstTick: number
  readonly lastTick: number
  private readonly positions: readonly MatchPosition[]

  constructor({ setup, positions }: GameLog) {
    this.setup = setup
    this.positions = positions
    this.game = engineAt(setup.options, positions[0])
    this.firstTick = this.game.ticks
    this.lastTick = this.firstTick + positions.length - 1
  }

  get done(): boolean {
    return this.game.ticks === this.lastTick
  }

  step(): void {
    this.seek(this.game.ticks + 1)
  }

  seek(tick: number): void {
    const index = Math.min(Math.max(this.firstTick, Math.floor(tick)), this.lastTick) - this.firstTick
    // The views animate a step only if the engine's options stay the same object.
    this.game.mirror(engineAt(this.setup.options, this.positions[index]), this.game.options)
  }
}

export function openReplay(game: Replayable): ReplaySource {
  return isLog(game) ? new LogPlayback(game) : new Playback(game)
}
