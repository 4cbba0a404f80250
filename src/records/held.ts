// Helpers for the code that keeps unsaved games in memory: `useSaves`, and the window's server.
import { familyOf } from './filing/names.ts'
import { continues } from './filing/states.ts'
import type { Store, StoredGame } from './store.ts'

/** Whether `later` is the same game as `earlier`, at the same state or a later one. A fork's ID also matches. */
export function includes(later: StoredGame, earlier: StoredGame): boolean {
  return familyOf(later.id) === familyOf(earlier.id) && continues(later.record, earlier.record)
}

/** Deletes a game from the store and from `holders`, since retrying an unsaved state would bring it back. */
export async function removeGame<Held extends StoredGame>(store: Store, id: string, holders: Map<string, Held>[]) {
  const stored = await store.load(id)
  const isItsState = (game: Held) => stored ? includes(game, stored) || includes(stored, game) : game.id === id
  const dropped = holders.flatMap(held => [...held.values()].filter(isItsState).map(game => ({ held, game })))
  dropped.forEach(({ held, game }) => held.delete(game.id))
  try {
    await store.remove(id)
  }
  catch (error) {
    dropped.forEach(({ held, game }) => held.set(game.id, held.get(game.id) ?? game))
    throw error
  }
}
