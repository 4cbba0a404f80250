import type { Level } from '../bots/index.ts'
import { SnakeGame } from '../engine/game.ts'
import type { Seat } from '../modes/index.ts'
import { isLevel, isOwnBot } from '../modes/series.ts'
import { createLevelPlayer, type Player } from '../sim/player.ts'
import type { Flags } from './flags.ts'
import type { System } from './system.ts'
import type { Thinkers } from './thinkers.ts'

/** The computers that a game on screen can have. */
export interface Players {
  /** For one seat of one game: a level, or a bot of the lineup. A move that fails rejects, and never throws. */
  create: (who: Seat, seat: number) => Player
  /** Resolves to the first error of a bot of the player's own. */
  fault: Promise<unknown>
  close: () => Promise<void>
}

/** Loads each bot in the lineup, or refuses it, before the first game. Nothing is loaded that no seat needs. */
export async function openPlayers(system: System, flags: Flags, lineup: readonly Seat[]): Promise<Players> {
  let onFault: (error: unknown) => void
  const fault = new Promise((resolve) => { onFault = resolve })
  let opening: Promise<Thinkers> | undefined
  const open = () => opening ??= import('./thinkers.ts').then(({ openThinkers }) => {
    return openThinkers(system, flags, lineup, onFault)
  })
  const thinkers = lineup.some(isOwnBot) ? await open() : null

  function create(who: Seat, seat: number): Player {
    if (!isLevel(who))
      return thinkers!.create(who, seat)
    const near = createLevelPlayer(Number(who) as Level, seat)
    // Only a hard rival thinks for long enough to hold up a key.
    if (who !== '3')
      return near
    let far: Promise<Player> | undefined
    const findFar = () => far ??= open().then(({ create }) => create(who, seat))
    return {
      move: game => game instanceof SnakeGame ? near.move(game) : findFar().then(player => player.move(game)),
      end: game => far?.then(player => player.end?.(game)),
    }
  }

  return { create, fault, close: async () => (await opening)?.close() }
}
