import type { Cause } from '../engine/types.ts'
import type { ModeName, Setup } from '../modes/setup.ts'
import type { GameRecord } from './record.ts'

export interface StoredGame {
  id: string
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
  practice: boolean
}

/** What Home remembers. Whoever reads it ignores a value that it does not know. */
export type Preferences = Partial<Record<'mode' | 'maze' | 'size' | 'speed' | 'theme' | 'keys', string>>

/**
 * Where games are kept: on disk for the terminal, through the command for the browser.
 * A call that fails rejects with a short cause, which can follow "Not saved: " or "Cannot read the records: ".
 */
export interface Store {
  /**
   * Keeps a game in place of its earlier states, and resolves to the ID that this very state has on disk.
   * That is another ID if another copy has taken the game a different way. Saving a state twice changes nothing.
   */
  save: (game: StoredGame) => Promise<string>
  load: (id: string) => Promise<StoredGame | null>
  /** Every game, newest first. */
  list: () => Promise<Summary[]>
  newestUnfinished: () => Promise<StoredGame | null>
  /** The finished game with the top score among those of the same mode, maze or day, board size and speed. */
  best: (setup: Setup, exceptId?: string) => Promise<StoredGame | null>
  /** How many days in a row have a finished daily, up to `today` or, if that has none yet, the day before. */
  streak: (today: string) => Promise<number>
  loadPreferences: () => Promise<Preferences>
  savePreferences: (preferences: Preferences) => Promise<void>
}
