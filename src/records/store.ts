import type { Cause } from '../engine/types.ts'
import type { ModeName, Setup } from '../modes/setup.ts'
import type { GameRecord } from './record.ts'

/** Names one saved state of one game. Plain data, so that it can cross to the browser and back. */
export interface Receipt {
  id: string
  revision: string
}

export interface StoredGame extends Receipt {
  record: GameRecord
}

/** A line of the records. `cause` is `null` while the game is unfinished. */
export interface Summary {
  id: string
  mode: ModeName
  maze: string | null
  day: string | null
  cols: number
  rows: number
  startSpeed: number
  seed: string
  score: number
  length: number
  ticks: number
  cause: Cause | null
  date: string
  imported: boolean
}

/** What Home remembers. Whoever reads it ignores a value that it does not know. */
export type Preferences = Partial<Record<'mode' | 'maze' | 'size' | 'speed' | 'theme', string>>

/** Where games are kept: on disk for the terminal, over HTTP for the window. Only the two `save` methods reject. */
export interface Store {
  /**
   * Keeps a game in place of its `previous` state. If another copy has moved that state on meanwhile,
   * this one is kept under a new ID. Rejects, with a short cause, when the game was not saved.
   */
  save: (record: GameRecord, previous: Receipt | null) => Promise<Receipt>
  load: (id: string) => Promise<StoredGame | null>
  /** Every game, newest first. */
  list: () => Promise<Summary[]>
  newestUnfinished: () => Promise<StoredGame | null>
  /** The finished game with the top score among those of the same mode, maze or day, board size and speed. */
  best: (setup: Setup) => Promise<StoredGame | null>
  /** How many days in a row have a finished daily, up to `today` or, if that has none yet, the day before. */
  streak: (today: string) => Promise<number>
  loadPreferences: () => Promise<Preferences>
  savePreferences: (preferences: Preferences) => Promise<void>
}
