import type { SnakeGame } from '../engine/game.ts'

/** What a board shows at one moment. The engine changes in place, so each change gets a new Scene to tell Vue. */
export interface Scene {
  readonly game: SnakeGame
  readonly ghost: SnakeGame | null
  /** The time until the next Scene, or `null` while the snake stands still. */
  readonly intervalMs: number | null
}
