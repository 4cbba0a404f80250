export { createBot } from './bots/index.ts'
export type { Bot, Level } from './bots/index.ts'
export { SnakeGame } from './engine/game.ts'
export { Match } from './engine/match/match.ts'
export type * from './engine/match/types.ts'
export { GameResult } from './engine/result.ts'
export type * from './engine/types.ts'
export {
  BUILT_IN_MAZES, builtInMaze, createSetup, dailyMaze, MazeError, medalFor, MODES, parseMaze, SIZES, SPEEDS,
} from './modes/index.ts'
export type { Choice, Maze, Medal, ModeName, Setup } from './modes/index.ts'
export { createMatchSetup } from './modes/match-setup.ts'
export type { MatchChoice, MatchMode, MatchSetup } from './modes/match-setup.ts'
