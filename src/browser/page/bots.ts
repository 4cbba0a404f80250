import { createBot, type Level } from '../../bots/index.ts'
import { SnakeGame } from '../../engine/game.ts'
import type { Engine } from '../../engine/engine.ts'
import type { Player } from '../../modes/index.ts'
import { isLevel } from '../../modes/series.ts'
import { newId } from '../../records/id.ts'
import { packOptions } from '../../records/record.ts'
import type { SeatedBot } from '../../sim/seated-bot.ts'
import type { Question } from '../protocol.ts'
import type { Connection } from './connection.ts'

/** The command thinks for rivals and for the player's own bots, which leaves the page free to draw. */
export function seatRemoteBot({ call }: Connection, who: Player, seat: number): SeatedBot {
  const id = newId()
  const autopilot = isLevel(who) ? createBot(Number(who) as Level) : null
  const isOwnWork = (game: Engine): game is SnakeGame => autopilot !== null && game instanceof SnakeGame

  function questionOn(game: Engine): Question {
    return { id, who, seat, options: packOptions(game.options), position: game.position() }
  }

  return {
    move: game => isOwnWork(game) ? autopilot!(game) : call('think', questionOn(game)),
    end: game => isOwnWork(game) || call('retire', questionOn(game)).catch(() => {}),
  }
}
