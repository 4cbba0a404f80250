// What the screens of both front ends see and do. The composables fill these in; each member is read reactively.
import type { SnakeGame } from '../engine/game.ts'
import type { Direction } from '../engine/types.ts'
import type { Setup } from '../modes/index.ts'
import type { GameRecord } from '../records/record.ts'
import type { Preferences, StoredGame, Summary } from '../records/store.ts'
import type { GameScreen, Screen, Status } from './screen.ts'
import type { DailyBest, Save, Verdict } from './verdict.ts'

/** The whole app. */
export interface Game {
  readonly screen: Screen
  readonly status: Status
  /** The board that is on screen. */
  readonly scene: Scene | null
  /** The screen cannot be shown whole. */
  readonly isCramped: boolean
  readonly isRoomy: boolean
  readonly canQuitByEscape: boolean
  readonly menu: Menu
  readonly saves: Saves
  /** Each of these three is there while its screen is open, also beneath another. */
  readonly records: Records | null
  readonly round: Round | null
  readonly replay: Replay | null
  /** Of the game that is open or, with none, of the last one worth a word. */
  readonly verdict: Verdict | null
  /** The stored best of the daily: on the card of one that counts, and from then on at the exit. */
  readonly dailyBest: DailyBest | null
  open: (screen: Screen) => void
  /** Leaves for the screen beneath, or for Home. */
  goBack: () => void
  start: () => void
  enter: (entry: Entry['name']) => void
  playAgain: () => void
  replayEnding: () => void
  replayChosen: () => void
  raceChosen: () => void
  continueChosen: () => void
  pause: () => void
  /** The player has looked away. Only a game that they steer has to wait for them. */
  blur: () => void
  quit: () => void
  /** The screen with its progress so far. Another `useGame` opens from it, given `saves.unsaved` too. */
  bookmark: () => Screen
  /** Resolves once every call to the store so far has ended, well or not. */
  settled: () => Promise<void>
}

/** What a board shows at one moment. The engine changes in place, so each change gets a new Scene to tell Vue. */
export interface Scene {
  readonly engine: SnakeGame
  readonly ghost: SnakeGame | null
  /** The time until the next Scene, or `null` while the snake stands still. */
  readonly intervalMs: number | null
}

/** One game, from its first key to its end. */
export interface Round {
  readonly setup: Setup
  readonly engine: SnakeGame
  readonly scene: Scene
  readonly isAutopilot: boolean
  /** The raced game's score: so far, or all of it once this game is over. */
  readonly ghostScore: number | null
  /** The score to beat. */
  readonly best: number | null
  readonly isStarted: boolean
  readonly isPaused: boolean
  readonly isRunning: boolean
  /** The snake stands still, and the last key would have turned it back on itself. */
  readonly isReverseRefused: boolean
  readonly pace: Pace
  readonly verdict: Verdict
  readonly dailyBest: DailyBest | null
  /** Asks the store again how this finished game stands. */
  refreshStanding: () => void
  go: () => void
  pause: () => void
  /** Undoes `pause`: a board that was waiting for its first key waits again. */
  unpause: () => void
  steer: (direction: Direction) => void
  bookmark: () => GameScreen
}

export interface Replay {
  readonly record: GameRecord
  readonly engine: SnakeGame
  readonly scene: Scene
  readonly isPlaying: boolean
  readonly pace: Pace
  play: () => void
  pause: () => void
  seek: (tick: number) => void
  stepBy: (ticks: number) => void
  skip: (sign: 1 | -1) => void
  playEnding: () => void
}

/** How fast a game is watched. */
export interface Pace {
  ticksPerSecond: () => number
  faster: () => void
  slower: () => void
}

/** The games of this run, on their way to the store. One that did not arrive is held, and tried again. */
export interface Saves {
  /** The latest state of each game that is not yet on disk. */
  readonly unsaved: StoredGame[]
  /** Why some are not: a failure, or that the store gives no answer. It can follow "Not saved: ". */
  readonly problem: string | null
  /** A game goes by the ID that it was opened with, whichever it has on disk. */
  of: (id: string) => (StoredGame & Save) | null
  keep: (game: StoredGame) => void
  retry: () => void
}

export type SettingName = keyof Preferences

export interface Setting {
  name: SettingName
  label: string
  value: string
  values: readonly string[]
  /** A few characters more about some of the values, such as a size's dimensions. */
  details: Partial<Record<string, string>>
}

export interface Entry {
  name: 'continue' | 'records' | 'watch'
  label: string
  /** The label for a narrow screen. */
  brief: string
  key: string
}

/** Home: the choices for a new game, and the entries that lead elsewhere. One cursor runs through both. */
export interface Menu {
  readonly settings: Setting[]
  readonly entries: Entry[]
  readonly cursor: number
  readonly entryAtCursor: Entry | undefined
  readonly theme: string
  /** The four letters that steer. */
  readonly keys: string
  readonly blurb: string
  /** The game that the choices describe, all but its seed. */
  readonly preview: Setup
  /** The ID of the game that Continue names. */
  readonly unfinishedId: string | null
  readonly best: number | null
  readonly streak: number
  /** A sentence that says why the store cannot be read. */
  readonly problem: string | null
  newSetup: () => Setup
  moveCursor: (by: number) => void
  choose: (name: SettingName, value: string) => void
  cycle: (by: number) => void
  /** Reads the store again, as each game changes it. */
  refresh: () => void
}

/** The list of stored games, with one of them chosen. */
export interface Records {
  readonly games: Summary[]
  /** What to say in place of a list with no games: that it is loading, is empty, or cannot be read. */
  readonly notice: string
  readonly cursor: number
  readonly chosen: Summary | null
  choose: (index: number) => void
  refresh: () => void
}
