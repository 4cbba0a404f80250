import type { SnakeGame } from '../engine/game.ts'
import type { Direction } from '../engine/types.ts'

/** Given the game, returns the direction for its next tick. */
export type Bot = (game: SnakeGame) => Direction

export type Level = 1 | 2 | 3

export function checkLevel(level: unknown): void {
  if (level !== 1 && level !== 2 && level !== 3)
    throw new RangeError(`level must be 1, 2 or 3, not ${typeof level === 'string' ? `'${level}'` : String(level)}`)
}
