import { until, useDebounceFn } from '@vueuse/core'
import type { GameModel } from '../../../app/model.ts'
import { createStore } from '../../../records/filing/store.ts'
import { databaseFiles } from '../../../records/indexed-db/database-files.ts'
import { memoryFiles } from '../../../records/indexed-db/memory-files.ts'
import { type JournaledStore, withJournal } from './journal.ts'

/** A journal that is quiet for this long may hold the game of a tab that has closed. */
const QUIET_MS = 500

/** If the browser refuses its database, `refusal` says why. Games stay in memory, so bests, stars and export work. */
export async function openStorage() {
  const files = databaseFiles()
  try {
    await files.refresh()
  }
  catch (error) {
    // The journal is left alone: its games must reach the database on a later visit.
    const store: JournaledStore = { ...createStore(memoryFiles()), note: () => {}, recover: async () => {} }
    return { store, refusal: (error as Error).message }
  }
  const store = withJournal(createStore(files))
  await store.recover()
  return { store, refusal: null }
}

/** Keeps the screen up to date with what other tabs save. Each of their moves fires `storage`, through the journal. */
export function followOtherTabs(game: GameModel, store: JournaledStore): void {
  const catchUp = () => store.recover().then(game.saves.refresh)
  addEventListener('focus', catchUp)
  addEventListener('storage', useDebounceFn(catchUp, QUIET_MS))
}

/**
 * Asks the browser not to clear the games when it is short of space. Firefox puts that question to the player, so it
 * waits until there is something to keep and no snake is moving: the first result that has been saved.
 */
export function askToPersist(game: GameModel): void {
  const hasSavedResult = () => game.status === 'over' && game.verdict?.save.name === 'saved'
  // Browsers have no `navigator.storage` on plain HTTP.
  const ask = () => navigator.storage?.persist().catch(() => {})
  void until(hasSavedResult).toBe(true).then(ask)
}
