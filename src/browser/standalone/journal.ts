// A tab that closes cannot finish a write to IndexedDB, and may run no code at all. So each move is first noted in
// localStorage, and any tab saves the games that it finds there. This is a stored format: see docs/formats.md.
import { familyOf } from '../../records/filing/names.ts'
import { newId } from '../../records/id.ts'
import { checkRecord } from '../../records/parse.ts'
import type { Store, StoredGame } from '../../records/store.ts'
import { withLocalStorage } from './local-storage.ts'

const PREFIX = 'temir-sg/saving/1/'

export interface JournaledStore extends Store {
  /** Keeps a game's latest state in the journal, until the game is saved. */
  note: (game: StoredGame) => void
  /** Saves the games that other tabs have noted, since those may have closed. If a save fails, its entry stays. */
  recover: () => Promise<void>
}

/** The journal is only a safety net. If localStorage is full or blocked, the save itself still goes on. */
export function withJournal(store: Store): JournaledStore {
  /** By a game's ID, the key of this tab's entry for it. Each entry has a new key, so tabs never write the same one. */
  const ownKeys = new Map<string, string>()

  function forget(id: string): void {
    withLocalStorage(storage => storage.removeItem(ownKeys.get(id) ?? PREFIX))
    ownKeys.delete(id)
  }

  /** Returns the key of the new entry. */
  function note(game: StoredGame): string {
    const key = PREFIX + newId()
    withLocalStorage((storage) => {
      storage.setItem(key, JSON.stringify(game))
      forget(game.id)
      ownKeys.set(game.id, key)
    })
    return key
  }

  async function save(game: StoredGame): Promise<string> {
    const key = note(game)
    const storedId = await store.save(game)
    // The game may have a later entry by now.
    if (ownKeys.get(game.id) === key)
      forget(game.id)
    return storedId
  }

  async function remove(id: string): Promise<void> {
    await store.remove(id)
    forget(id)
    // The entry has the ID that the game began with, and the store may have extended it.
    forget(familyOf(id))
  }

  async function complete(key: string): Promise<void> {
    const { id, record } = JSON.parse(localStorage.getItem(key) ?? '{}')
    await store.save({ id, record: checkRecord(record, Infinity) })
    localStorage.removeItem(key)
  }

  async function recover(): Promise<void> {
    const own = [...ownKeys.values()]
    const keys = withLocalStorage(Object.keys)?.filter(key => key.startsWith(PREFIX) && !own.includes(key)) ?? []
    await Promise.allSettled(keys.map(complete))
  }

  return { ...store, save, remove, note, recover }
}
