import * as v from 'valibot'
import type { Outcome } from '../../app/verdict.ts'
import { checkRecord } from '../../records/parse.ts'
import type { GameRecord } from '../../records/record.ts'
import { RECORD } from '../../records/schema.ts'
import type { Store, StoredGame } from '../../records/store.ts'

/** The games of one tab, on their way to the store. */
export interface TabGames {
  move: (game: StoredGame) => void
  save: (game: StoredGame) => Promise<string>
  remove: (id: string) => Promise<void>
  /** Saves each game that has moved since its last save. */
  saveMoved: () => void
}

/** Notes each save in `outcomes`, which all tabs share, with the latest last. */
export function createTabGames(store: Store, outcomes: Map<string, Outcome>): TabGames {
  const moved = new Map<string, GameRecord>()

  async function save({ id, record: unchecked }: StoredGame): Promise<string> {
    const record = v.parse(RECORD, unchecked)
    outcomes.delete(id)
    try {
      const storedId = await store.save({ id, record: checkRecord(record, Infinity) })
      outcomes.set(id, { record, save: { id: storedId, isSaved: true, problem: null } })
      if (moved.get(id)?.ticks === record.ticks)
        moved.delete(id)
      return storedId
    }
    catch (error) {
      outcomes.set(id, { record, save: { id, isSaved: false, problem: (error as Error).message } })
      throw error
    }
  }

  /** The command must not say at its end that a game can be continued which has gone. */
  async function remove(id: string): Promise<void> {
    await store.remove(id)
    outcomes.forEach(({ save }, key) => save?.id === id && outcomes.delete(key))
  }

  function saveMoved(): void {
    for (const [id, record] of moved)
      save({ id, record }).catch(() => {})
  }

  return { move: ({ id, record }) => { moved.set(id, record) }, save, remove, saveMoved }
}
