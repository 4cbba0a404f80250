import type { GameSetup } from '../modes/setup.ts'
import { type GameRecord, hasNextRound, isResumable, type Run } from './record.ts'

export interface StoredGame {
  id: string
  record: GameRecord
}

/** A game as an export or a backup holds it. */
export interface PortableGame extends StoredGame {
  /** Continue must not offer this round, because 0.2.0 stored the next one under an unrelated ID. */
  closed?: true
  /** A live round from a data folder that also has another player's copy of its match. Neither is a friend's. */
  shared?: true
}

export interface MazeFile {
  name: string
  text: string
}

/** What a backup holds. */
export interface Contents {
  games: PortableGame[]
  mazes: MazeFile[]
}

/** What the store did with the contents of a backup. */
export interface Added {
  newGames: number
  knownGames: number
  newMazes: number
  /** Why it stopped, if a file could not be written. The counts are of what was done before that. */
  failure?: string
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
  /** The app holds this state, because the store has not taken it. */
  isUnsaved?: true
  canContinue: boolean
}

/** The fields that are needed to sort rounds into matches. */
export type ListedRound = Pick<Summary, 'id' | 'seed' | 'date' | 'cause' | 'match' | 'stage'>

/** What `locate` finds: the stored game that is at a given state, or has been played past it. */
export interface StoredState {
  id: string
  /** `false` if the game has been played further since that state. */
  isLatest: boolean
  /** The game is unfinished, or it is the last round so far of an undecided match. */
  canContinue: boolean
}

export type SettingName
  = 'mode' | 'maze' | 'size' | 'speed' | 'edges' | 'rules' | 'rival' | 'rivals' | 'board' | 'square' | 'theme' | 'keys'

/** Home's settings, and for live play the player's name and the device's ID. An unknown value is ignored. */
export type Preferences = Partial<Record<SettingName | 'name' | 'device', string>>

export interface MazeProblem {
  name: string
  line?: number | null
  message: string
}

/** The player's own mazes. */
export interface MazeFiles {
  /** The folder for maze files. A browser has none. */
  folder: string | null
  /** No two have the same name. */
  files: MazeFile[]
  /** The files that cannot be read, each with a sentence that says so. */
  problems: MazeProblem[]
}

/**
 * Where games are kept: on the disk, or in a browser's IndexedDB. The window forwards its calls to the command.
 * Calls run in the order in which they were made.
 * A call that fails rejects with a short cause, which can follow "Not saved: " or "Cannot read the records: ".
 */
export interface Store {
  /**
   * Saves a game in place of its earlier states, and resolves to its ID in the store. That differs from the given ID
   * if another copy has played the same game differently. Saving a state twice changes nothing.
   */
  save: (game: StoredGame) => Promise<string>
  load: (id: string) => Promise<PortableGame | null>
  /** Finds the stored game that has this state or a later one, also if `save` gave it another ID. */
  locate: (game: StoredGame) => Promise<StoredState | null>
  /** Every game, newest first. */
  list: () => Promise<Summary[]>
  /** The game that Continue offers: an unfinished one, or the last round so far of an undecided match. */
  newestUnfinished: () => Promise<StoredGame | null>
  /** Deletes a game. */
  remove: (id: string) => Promise<void>
  /** The best finished game among those with the same mode, maze, day or stage, size, speed and edges. */
  best: (setup: GameSetup, exceptId?: string) => Promise<StoredGame | null>
  /** Each date on which its daily was finished. */
  dailyDays: () => Promise<string[]>
  /** The most stars won in each of the campaign's stages, in order. */
  stars: () => Promise<number[]>
  mazes: () => Promise<MazeFiles>
  /** Every game, and the player's own mazes. */
  contents: () => Promise<Contents>
  /** Adds the games and mazes that the store lacks, and counts them. It deletes and replaces nothing. */
  add: (contents: Contents) => Promise<Added>
  loadPreferences: () => Promise<Preferences>
  /** Changes these settings and keeps the others, which another copy may have chosen. */
  savePreferences: (changes: Preferences) => Promise<void>
  /** Resolves when the store is idle: all calls have ended, and so have the calls that their callbacks made. */
  settled: () => Promise<void>
}

/** Whether a stored game is unfinished, or is the last round so far of an undecided match. */
export async function canContinue(store: Store, game: StoredGame): Promise<boolean> {
  return isResumable(game.record) || (hasNextRound(game.record) && (await store.locate(game))?.canContinue === true)
}
