import type { SnakeGame } from '../engine/game.ts'
import type { Direction } from '../engine/types.ts'

/** Given the game, returns the direction for its next tick. */
export type Bot = (game: SnakeGame) => Direction

export type Level = 1 | 2 | 3
