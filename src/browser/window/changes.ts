import type { GameRecord } from '../../records/record.ts'
import type { StoredGame } from '../../records/store.ts'

/** How a game differs from its last state on the same socket. It stays small however long the game is. */
export interface Change {
  id: string
  /** The fields that differ, except the turns. */
  fields: Partial<GameRecord>
  /** How many characters of the turns stay, and what follows them. */
  kept: number
  added: string
}

/** One end of a socket. Both ends remember the last state that was sent of each game. */
export class Changes {
  private readonly known = new Map<string, GameRecord>()

  pack({ id, record }: StoredGame): Change {
    const known = this.known.get(id)
    this.known.set(id, record)
    const { turns, ...rest } = record
    const differing = Object.entries(rest).filter(([name, value]) => value !== known?.[name as keyof GameRecord])
    const shared = known?.turns.slice(0, turns.length) ?? ''
    const kept = turns.startsWith(shared) ? shared.length : 0
    return { id, fields: Object.fromEntries(differing), kept, added: turns.slice(kept) }
  }

  /** The record has not been checked yet. */
  unpack({ id, fields, kept, added }: Change): StoredGame {
    const known = this.known.get(id)
    const record = { ...known, ...fields, turns: (known?.turns.slice(0, kept) ?? '') + added } as GameRecord
    this.known.set(id, record)
    return { id, record }
  }
}
