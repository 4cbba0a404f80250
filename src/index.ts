export { createBot } from './bots/index.ts'
export type { Bot, Level } from './bots/index.ts'
export { createRival } from './bots/rivals/index.ts'
export type { Rival } from './bots/rivals/index.ts'
export { SnakeGame } from './engine/game.ts'
export { Match } from './engine/match/match.ts'
export type * from './engine/match/types.ts'
export { GameResult } from './engine/result.ts'
export type * from './engine/types.ts'
export {
  BUILT_IN_MAZES, builtInMaze, createGameSetup, createMatchSetup, createSetup, dailyMaze, MazeError, medalFor, MODES,
  parseMaze, SIZES, SPEEDS,
} from './modes/index.ts'
export type {
  Choice, GameChoice, GameSetup, MatchChoice, MatchMode, MatchSetup, Maze, Medal, ModeName, Setup,
} from './modes/index.ts'
export { fromCode, toCode } from './records/code/index.ts'
export { parseRecord } from './records/parse.ts'
export { Playback } from './records/playback.ts'
export { RecordError, serializeRecord } from './records/record.ts'
export type { GameRecord } from './records/record.ts'
export { newRecord, Recorder } from './records/recorder.ts'
export { verifyRecord } from './records/verify.ts'
export { BotError } from './sim/fault.ts'
export type { MatchOutcome, SoloOutcome } from './sim/outcome.ts'
export { simulate } from './sim/simulate.ts'
export type { BotMaker, Simulation } from './sim/simulate.ts'
export type { MatchFigures, SoloFigures } from './sim/tally.ts'
