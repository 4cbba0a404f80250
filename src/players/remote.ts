// Bots that think away from their game: on a thread for the terminal, and in the command for the window.
import type { Engine } from '../engine/engine.ts'
import type { Direction } from '../engine/types.ts'
import { engineAt } from '../modes/game-setup.ts'
import { isLevel } from '../modes/series.ts'
import type { Player } from '../modes/setup.ts'
import { newId } from '../records/id.ts'
import { packOptions, type PackedOptions, unpackOptions } from '../records/record.ts'
import { type SeatedBot, seatLevelBot } from './seated-bot.ts'

/** A game's position for the bot in one seat, as plain data. */
export interface MoveRequest {
  /** Identifies that seat of that game. */
  id: string
  who: Player
  seat: number
  options: PackedOptions
  position: ReturnType<Engine['position']>
}

export interface RemoteBots {
  think: (request: MoveRequest) => Promise<Direction>
  /** The game is over, or was left. */
  retire: (request: MoveRequest) => Promise<void>
}

export function moveRequestOf(game: Engine, bot: Pick<MoveRequest, 'id' | 'who' | 'seat'>): MoveRequest {
  return { ...bot, options: packOptions(game.options), position: game.position() }
}

/** The game's side. A level's quick moves are made here, and every other move is a request. */
export function seatRemoteBot(remote: RemoteBots, who: Player, seat: number): SeatedBot {
  const id = newId()
  const local = isLevel(who) ? seatLevelBot(who, seat) : null
  const requestFor = (game: Engine) => moveRequestOf(game, { id, who, seat })
  let hasAsked = false

  function move(game: Engine) {
    if (local?.isQuick?.(game))
      return local.move(game)
    hasAsked = true
    return remote.think(requestFor(game))
  }

  return { move, end: game => hasAsked && remote.retire(requestFor(game)).catch(() => {}) }
}

/** The bots' side. It seats a bot at the first request of each game. */
export function keepBots(seatBot: (who: Player, seat: number) => SeatedBot) {
  const bots = new Map<string, SeatedBot>()
  const engineOf = ({ options, position }: MoveRequest) => engineAt(unpackOptions(options), position)
  return {
    async think(request: MoveRequest) {
      const bot = bots.get(request.id) ?? seatBot(request.who, request.seat)
      bots.set(request.id, bot)
      return bot.move(engineOf(request))
    },
    async retire(request: MoveRequest) {
      bots.get(request.id)?.end?.(engineOf(request))
      bots.delete(request.id)
    },
    /** Drops a bot without telling it that its game has ended. */
    async forget(id: string) {
      bots.delete(id)
    },
  }
}
