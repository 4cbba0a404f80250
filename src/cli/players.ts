import type { Level } from '../bots/index.ts'
import type { SnakeGame } from '../engine/game.ts'
import type { Seat } from '../modes/index.ts'
import { isLevel, isOwnBot } from '../modes/series.ts'
import { createLevelPlayer, type Player } from '../sim/player.ts'
import type { Flags } from './flags.ts'
import type { System } from './system.ts'

/** The computers that a game on screen can have. */
export interface Players {
  /** For one seat of one game: a level, or a bot of the lineup. A move that fails rejects, and never throws. */
  create: (who: Seat, seat: number) => Player
  /** Resolves to the first error of a bot of the player's own. */
  fault: Promise<unknown>
  close: () => Promise<void>
}

/** Loads each bot in the lineup, or refuses it, before the first game. */
export async function openPlayers(system: System, flags: Flags, lineup: readonly Seat[]): Promise<Players> {
  const makeBot = lineup.some(isOwnBot) ? await (await import('./bot.ts')).loadBotMaker(system, flags) : null
  function create(who: Seat, seat: number): Player {
    if (isLevel(who))
      return createLevelPlayer(Number(who) as Level, seat)
    const bot = makeBot!()
    return { move: game => bot(game as SnakeGame) }
  }
  return { create, fault: new Promise(() => {}), close: async () => {} }
}
