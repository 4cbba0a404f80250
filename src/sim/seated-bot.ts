import { createBot, type Level } from '../bots/index.ts'
import { createRival } from '../bots/rivals/index.ts'
import { SnakeGame } from '../engine/game.ts'
import type { Match } from '../engine/match/match.ts'
import type { Direction } from '../engine/types.ts'
import type { Engine } from '../engine/engine.ts'
import type { Answers, Miss } from './answers.ts'

/** A computer in one seat of one game. */
export interface SeatedBot {
  /** Its move for the coming tick. The game stands still until that has come. */
  move: (game: Engine) => Direction | Promise<Direction>
  /** The game has ended, or has been left. It may return a promise, which never rejects. */
  end?: (game: Engine) => unknown
  /** Its move takes far less than a millisecond. */
  isQuick?: boolean
  /** Only a server has this. */
  server?: {
    answers: Answers
    misses: Miss[]
    /** Called after `end`. Throws a `BotError` if the server was so broken that the game must not count. */
    verify: (game: Engine) => void
  }
}

/** The autopilot in a solo game, and a rival in a match. */
export function seatLevelBot(level: Level, seat: number): SeatedBot {
  const bot = createBot(level)
  return {
    move: game => game instanceof SnakeGame ? bot(game) : createRival(level)(game as Match, seat),
    isQuick: level < 3,
  }
}
