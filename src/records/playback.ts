import { SnakeGame } from '../engine/game.ts'
import type { Step } from '../engine/types.ts'
import { type GameRecord, setupOf } from './record.ts'
import { TurnReader } from './turns.ts'

/** A record played through the engine, for a replay or a ghost. */
export class Playback {
  readonly record: GameRecord
  /** The same object throughout, whichever way a seek goes. */
  readonly game: SnakeGame
  private turns: TurnReader

  constructor(record: GameRecord) {
    this.record = record
    this.game = new SnakeGame(setupOf(record).options)
    this.turns = new TurnReader(record.turns)
    this.quitIfDue()
  }

  get done(): boolean {
    return this.game.ticks >= this.record.ticks || this.game.result !== null
  }

  /** Plays one tick, or returns `null` at the end. */
  step(): Step | null {
    if (this.done)
      return null
    this.turns.steer(this.game)
    const step = this.game.tick()
    this.quitIfDue()
    return step
  }

  /** Goes to a tick, or to the nearer end. The engine only runs forwards, so going back plays from the start. */
  seek(tick: number): void {
    const target = Math.max(0, Math.floor(tick))
    if (target < this.game.ticks) {
      this.game.reset()
      this.turns = new TurnReader(this.record.turns)
    }
    while (this.game.ticks < target && !this.done)
      this.step()
  }

  private quitIfDue(): void {
    if (this.record.cause === 'quit' && this.done)
      this.game.quit()
  }
}
