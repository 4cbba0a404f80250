import * as v from 'valibot'
import type { UnsavedGame } from '../../../app/result/verdict.ts'
import { includes } from '../../../records/held.ts'
import { checkRecord } from '../../../records/parse.ts'
import { RECORD } from '../../../records/schema.ts'
import type { Store, StoredGame } from '../../../records/store.ts'

interface Listeners {
  /** Gets each new state that is valid, before it is saved. */
  onPlayed: (game: StoredGame) => void
  onSaved: (game: StoredGame) => void
}

/** The games of one tab. The command holds each until the store has it, because the tab may close at any moment. */
export class TabGames {
  /** The latest state of each game that has moved since its last save, or whose save failed. */
  readonly held = new Map<string, UnsavedGame>()
  /** The ticks of each game's last save, to tell a new state from a retry. */
  private readonly savedTicks = new Map<string, number>()

  constructor(private readonly store: Store, private readonly listeners: Listeners) {}

  move(game: StoredGame): void {
    this.held.set(game.id, { ...game, problem: null })
  }

  async save({ id, record: unchecked }: StoredGame): Promise<string> {
    const game = { id, record: checkRecord(v.parse(RECORD, unchecked), Infinity) }
    const { ticks } = game.record
    if (ticks !== this.savedTicks.get(id))
      this.listeners.onPlayed(game)
    this.savedTicks.set(id, ticks)
    const held: UnsavedGame = { ...game, problem: null }
    if (ticks >= (this.held.get(id)?.record.ticks ?? 0))
      this.held.set(id, held)
    try {
      const storedId = await this.store.save(game)
      this.listeners.onSaved(game)
      return storedId
    }
    catch (error) {
      held.problem = (error as Error).message
      throw error
    }
  }

  /** Lets go of a game that has been saved, unless it has moved since. */
  release(saved: StoredGame): void {
    const held = this.held.get(saved.id)
    if (held && includes(saved, held))
      this.held.delete(saved.id)
  }

  saveHeld(): void {
    for (const game of [...this.held.values()])
      this.save(game).catch(() => {})
  }
}
