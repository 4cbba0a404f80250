import type { SnakeGame } from '../engine/game.ts'
import type { Direction } from '../engine/types.ts'

/** Given the game, returns the direction for its next tick. */
export type Bot = (game: SnakeGame) => Direction

export type Level = 1 | 2 | 3

/** Matches have a fourth level, the expert. Solo games need none, since level 3 fills the board. */
export type RivalLevel = Level | 4

export function checkLevel(level: unknown, levels: readonly unknown[]): void {
  if (levels.includes(level))
    return
  const given = typeof level === 'string' ? `'${level}'` : String(level)
  throw new RangeError(`level must be ${levels.slice(0, -1).join(', ')} or ${levels.at(-1)}, not ${given}`)
}
