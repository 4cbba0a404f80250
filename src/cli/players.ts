import type { Level } from '../bots/index.ts'
import { SnakeGame } from '../engine/game.ts'
import { sourceOf } from '../modes/bot-source.ts'
import type { Player } from '../modes/index.ts'
import { isLevel, isOwnBot } from '../modes/series.ts'
import { seatLevelBot, type SeatedBot } from '../sim/seated-bot.ts'
import type { Flags } from './flags.ts'
import type { System } from './system.ts'
import type { Thinkers } from './thinkers.ts'

/** The computers that a game on screen can have. */
export interface Players {
  /** For one seat of one game: a level, or a bot of the players. A move that fails rejects, and never throws. */
  create: (who: Player, seat: number) => SeatedBot
  /** Resolves to the first error of a bot of the player's own. */
  fault: Promise<unknown>
  close: () => Promise<void>
}

/** Loads each bot in the players, or refuses it, before the first game. Nothing is loaded that no seat needs. */
export async function openPlayers(system: System, flags: Flags, players: readonly Player[]): Promise<Players> {
  let onFault: (error: unknown) => void
  const fault = new Promise((resolve) => { onFault = resolve })
  let opening: Promise<Thinkers> | undefined
  const open = () => opening ??= import('./thinkers.ts').then(({ openThinkers }) => {
    return openThinkers(system, flags, players, onFault)
  })
  const thinkers = players.some(isOwnBot) ? await open() : null

  function create(asked: Player, seat: number): SeatedBot {
    const who = isLevel(asked) ? asked : sourceOf(players[seat])
    if (!isLevel(who))
      return thinkers!.create(players[seat], seat)
    const near = seatLevelBot(Number(who) as Level, seat)
    // Only a hard rival thinks for long enough to hold up a key.
    if (who !== '3')
      return near
    let far: Promise<SeatedBot> | undefined
    const findFar = () => far ??= open().then(({ create }) => create(who, seat))
    return {
      move: game => game instanceof SnakeGame ? near.move(game) : findFar().then(bot => bot.move(game)),
      end: game => far?.then(bot => bot.end?.(game)),
    }
  }

  return { create, fault, close: async () => (await opening)?.close() }
}
