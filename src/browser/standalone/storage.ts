import { until, useDebounceFn } from '@vueuse/core'
import { type Ref, shallowReactive, shallowRef } from 'vue'
import type { GameModel } from '../../app/model.ts'
import { createStore } from '../../records/filing/store.ts'
import { databaseFiles } from '../../records/indexed-db/database-files.ts'
import { memoryFiles } from '../../records/indexed-db/memory-files.ts'
import type { Preferences } from '../../records/store.ts'
import { isOutOfDate } from '../tab/reload.ts'
import { type JournaledStore, withJournal } from './journal.ts'

/** A journal that is quiet for this long may hold the game of a tab that has closed. */
const QUIET_MS = 500

const NO_ANSWER = 'Games are not being kept yet: the browser\'s storage has not answered.'

/**
 * Waits for the database until `deadline`. If it has not answered by then, `warning` says so until it does, and calls
 * to the store wait for it. If the browser refuses it, games stay in memory, so bests, stars and export work.
 */
export async function openStorage(deadline: Promise<void>) {
  const files = databaseFiles()
  const write = (path: string, text: string) => isOutOfDate() ? new Promise<void>(() => {}) : files.write(path, text)
  const store = withJournal(createStore({ ...files, write }))
  const preferences = shallowReactive<Preferences>({})
  const warning = shallowRef<string | null>(NO_ANSWER)
  const answer = store.loadPreferences()
    .then(stored => Object.assign(preferences, stored))
    .finally(() => { warning.value = null })
  try {
    await Promise.race([answer, deadline])
  }
  catch (error) {
    // The journal is left alone: its games must reach the database on a later visit.
    const inMemory: JournaledStore = { ...createStore(memoryFiles()), note: () => {}, recover: async () => {} }
    warning.value = `Games are not kept after you leave this page: ${(error as Error).message}.`
    return { store: inMemory, preferences, warning }
  }
  // The store runs its calls in order, so Home will see the recovered games.
  void store.recover()
  return { store, preferences, warning }
}

/** Keeps the screen up to date with what other tabs save. Each of their moves fires `storage`, through the journal. */
export function followOtherTabs(game: GameModel, store: JournaledStore): void {
  const catchUp = () => store.recover().then(game.saves.refresh)
  addEventListener('focus', catchUp)
  addEventListener('storage', useDebounceFn(catchUp, QUIET_MS))
}

/**
 * Asks the browser not to clear the games when it is short of space. Firefox puts that question to the player, so it
 * waits until there is something to keep and no snake is moving: the first result that has been saved, or an import.
 */
export function askToPersist(game: GameModel, warning: Ref<string | null>): void {
  const hasSavedResult = () => game.status === 'over' && game.verdict?.save.name === 'saved'
  const hasGames = () => !warning.value && (hasSavedResult() || Boolean(game.backups.report?.newGames))
  // Browsers have no `navigator.storage` on plain HTTP.
  const ask = () => navigator.storage?.persist().catch(() => {})
  void until(hasGames).toBe(true).then(ask)
}
