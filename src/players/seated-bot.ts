import { createBot, type RivalLevel } from '../bots/index.ts'
import { createRival } from '../bots/rivals/index.ts'
import type { Engine } from '../engine/engine.ts'
import { SnakeGame } from '../engine/game.ts'
import type { Match } from '../engine/match/match.ts'
import type { Direction } from '../engine/types.ts'
import type { Player } from '../modes/setup.ts'

/** A bot in one seat of one game. */
export interface SeatedBot {
  /** Its move for the next tick. The game waits for it. */
  move: (game: Engine) => Direction | Promise<Direction>
  /** Called when the game ends or is left. It may return a promise, which never rejects. */
  end?: (game: Engine) => unknown
  /** Whether its moves in this game are too quick to delay a key press or a request. */
  isQuick?: (game: Engine) => boolean
}

/** A level is the autopilot in a solo game, and a rival in a match. Only hard and expert rivals are slow. */
export function seatLevelBot(who: RivalLevel | Player, seat: number): SeatedBot {
  const level = Number(who) as RivalLevel
  const autopilot = createBot(level === 4 ? 3 : level)
  return {
    move: game => game instanceof SnakeGame ? autopilot(game) : createRival(level)(game as Match, seat),
    isQuick: game => level < 3 || game instanceof SnakeGame,
  }
}
