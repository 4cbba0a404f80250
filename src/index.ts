export { SnakeGame } from './engine/game.ts'
export type { GameResult } from './engine/result.ts'
export type * from './engine/types.ts'
