import type { Store } from '../src/records/store.ts'
import type { Launch } from './launch.ts'
import type { Game, Opening } from './useGame.ts'

/**
 * Notes where the app stands, for hot reload. Once that app has ended and saved its game, the
 * function returned gives the Opening that puts a new one in the same place.
 */
export function bookmark(game: Game, store: Store): () => Promise<Opening> {
  const [round, replay] = [game.round.value, game.replay.value]
  const [running, paused] = [round?.isStarted.value, round?.isPaused.value]
  const withRecords = game.records.isOpen.value

  function launch(): Launch {
    if (replay)
      return { to: 'replay', record: replay.record, tick: replay.game.value.ticks }
    if (!round)
      return { to: 'home', withRecords }
    const resume = { record: round.saving.toRecord(), receipt: round.saving.receipt.value, isUnsaved: round.saving.problem.value !== null }
    return { to: 'play', plan: { ...round.plan, resume: resume.record.ticks > 0 ? resume : undefined }, running, paused }
  }

  return async () => ({ launch: launch(), preferences: await store.loadPreferences(), theme: game.menu.theme.value })
}
