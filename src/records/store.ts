import type { GameSetup } from '../modes/setup.ts'
import type { GameRecord, Run } from './record.ts'

export interface StoredGame {
  id: string
  record: GameRecord
}

/** A record without its moves and walls. */
export interface Summary extends Omit<GameRecord, 'turns' | 'options' | 'ghost' | 'format' | 'version'> {
  id: string
  /** The same for all games that compete for one best. */
  contest: string
  cols: number
  rows: number
  startSpeed: number
  seed: string
  wrap: boolean
  ghost?: Omit<Run, 'turns'>
}

export type SettingName = 'mode' | 'maze' | 'size' | 'speed' | 'edges' | 'rival' | 'rivals' | 'board' | 'theme' | 'keys'

/** What Home remembers. Whoever reads it ignores a value that it does not know. */
export type Preferences = Partial<Record<SettingName, string>>

export interface MazeProblem {
  name: string
  line?: number | null
  message: string
}

/** The player's own mazes. */
export interface MazeFiles {
  /** Where to put more. */
  folder: string
  /** Each has a name of its own. */
  files: { name: string, text: string }[]
  /** The files that cannot be read, each with a sentence that says so. */
  problems: MazeProblem[]
}

/**
 * Where games are kept: on disk for the terminal, through the command for the browser.
 * Calls run in the order in which they were made.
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
  /** Deletes a game. */
  remove: (id: string) => Promise<void>
  /** The finished game of the most merit among those of the same mode, maze, day or stage, size, speed and edges. */
  best: (setup: GameSetup, exceptId?: string) => Promise<StoredGame | null>
  /** Each date on which its daily was finished. */
  dailyDays: () => Promise<string[]>
  /** The most stars won in each of the campaign's stages, in order. */
  stars: () => Promise<number[]>
  mazes: () => Promise<MazeFiles>
  loadPreferences: () => Promise<Preferences>
  savePreferences: (preferences: Preferences) => Promise<void>
  /** Resolves when every call has ended, including the calls that their results led to. */
  settled: () => Promise<void>
}
