// What the screens of both front ends see and do. The composables fill these in; each member is read reactively.
import type { Engine } from '../engine/engine.ts'
import type { GameSetup, Maze } from '../modes/index.ts'
import type { ImportReport } from '../records/backup/import.ts'
import type { Replayable } from '../records/game-log.ts'
import type { GameRecord } from '../records/record.ts'
import type { MazeProblem, SettingName, StoredGame } from '../records/store.ts'
import type { Snapshot } from './board/snapshot.ts'
import type { Steering } from './controls/keys.ts'
import type { Entry, EntryName } from './home/entries.ts'
import type { Live } from './live/model.ts'
import type { LiveRules } from './live/rules.ts'
import type { ShareOutcome } from './platform.ts'
import type { Row, Table } from './records/table.ts'
import type { Challenge, UnsavedGame, Verdict } from './result/verdict.ts'
import type { Interruption } from './round/interruptions.ts'
import type { Phase } from './round/phase.ts'
import type { Seating } from './round/seats.ts'
import type { GameScreen, HomeScreen, Screen, AppStatus } from './screen.ts'
import type { ImportOffer, ReadLog } from './sharing/file-offer.ts'
import type { ShareMessage } from './sharing/message.ts'
import type { Remark } from './words.ts'

/** The whole app. */
export interface GameModel {
  readonly screen: Screen
  readonly status: AppStatus
  /** The board that is on screen. */
  readonly scene: Scene | null
  /** That board as it is drawn, with its reactions to the last few ticks. */
  readonly snapshot: Snapshot | null
  /** The round has just ended, and its board is shown without the card. The keys are already those of the card. */
  readonly isHolding: boolean
  /** During that moment, whether the crashed snakes are lit up now. */
  readonly isBlinking: boolean
  readonly frontEnd: FrontEnd
  readonly menu: Menu
  readonly saves: Saves
  readonly backups: Backups
  readonly sharing: Sharing
  /** A message about what the last key did. The next key clears it. */
  notice: Remark | null
  /** It exists while the player hosts a lobby, or is a guest in one. */
  readonly live: Live | null
  /** Each of these four exists while its screen is open, also beneath another screen. */
  readonly campaign: Campaign | null
  readonly records: Records | null
  readonly round: Round | null
  readonly replay: Replay | null
  /** The result of the open game or, if none is open, of the game that the exit reports. */
  readonly verdict: Verdict | null
  /** At the exit: the best stored game of the daily, if the player has finished one that counts. */
  readonly dailyBest: Challenge | null
  /** Notes that a key was pressed, and gives the milliseconds since the one before. */
  noteKey: () => number
  open: (screen: Screen) => void
  /** Leaves for the screen beneath, or for Home. */
  goBack: () => void
  enter: (entry: EntryName) => void
  playAgain: () => void
  replayEnding: () => void
  playStage: (number: number) => void
  /** Writes the position on the board to a file. */
  exportPosition: () => void
  /** Pauses the round or the replay, if this interruption should. The default is `covered`. */
  pause: (interruption?: Interruption) => void
  quit: () => void
  /** The open screen with its current state. To reload, pass it and `saves.unsaved` to a new `useGame`. */
  bookmark: () => Screen
  /** Resolves when every call to the store has ended, with or without an error. */
  settled: () => Promise<void>
}

/** What this front end can do, and how much room it has. */
export interface FrontEnd {
  readonly isBrowser: boolean
  readonly isStandalone: boolean
  readonly canHost: boolean
  /** There is room for two columns side by side. */
  readonly isRoomy: boolean
  /** The open screen does not fit. */
  readonly isCramped: boolean
}

/** Sends games to friends, and opens the games that they send. */
export interface Sharing {
  /** Every message that was shared, oldest first. */
  readonly messages: readonly ShareMessage[]
  /** What happened to the last message. It is cleared when the screen, or the selected row of Records, changes. */
  readonly outcome: ShareOutcome | null
  /** Sharing opens the system's share sheet, so copying needs a button of its own. */
  readonly hasSheet: boolean
  /** Shares the game of `verdict` or, after a daily that was no race, the best of that day. */
  shareResult: () => void
  /** Copies the message that was just shared, or else that of `shareResult`. */
  copyMessage: () => void
  /** Races the game of the code in a text. If it cannot, `notice` says why. */
  openCode: (text: string) => void
  /** Reads a record, a backup, a log or a text with a code, and says what the player can do with it. */
  offerFile: (file: Uint8Array, readLog: ReadLog) => ImportOffer
}

/** What a board shows at one moment. The engine changes in place, so each change gets a new Scene to tell Vue. */
export interface Scene {
  readonly setup: GameSetup
  readonly engine: Engine
  readonly ghost: Engine | null
  /** The time until the next Scene, or `null` while the snake stands still. */
  readonly intervalMs: number | null
}

/** One game, or one round of a match, from its first key to its end. */
export type Round = PlayedRound | WatchedRound

interface AnyRound extends Seating {
  /** The ID that it is saved with. The store may give it a longer one. */
  readonly id: string
  readonly setup: GameSetup
  readonly record: GameRecord
  readonly engine: Engine
  readonly scene: Scene
  /** The ghost's score so far or, once this game is over, its final score. */
  readonly ghostScore: number | null
  /** The score to beat. */
  readonly best: number | null
  readonly phase: Phase
  /** A bot has kept the round waiting for so long that the player should be told. */
  readonly isOverdue: boolean
  readonly hasNextRound: boolean
  pause: () => void
  /** Undoes `pause`: a board that was waiting for its first key waits again. */
  unpause: () => void
  bookmark: () => GameScreen
}

export interface PlayedRound extends AnyRound {
  readonly isAutopilot: false
  /** Starts the round, or ends its pause. */
  go: () => void
  steer: (steering: Steering) => void
}

/** A round in which every seat has a bot. */
export interface WatchedRound extends AnyRound {
  readonly isAutopilot: true
  readonly pace: Pace
  /** Pauses, and plays one tick. */
  stepOnce: () => void
}

export interface Replay {
  readonly record: Replayable
  readonly firstTick: number
  readonly lastTick: number
  readonly engine: Engine
  readonly scene: Scene
  readonly isPlaying: boolean
  /** The viewer reached this tick with a single step, and not by playing or seeking. */
  readonly isStepping: boolean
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
  /** The multiple of the game's own speed. */
  factor: () => number
  ticksPerSecond: () => number
  faster: () => void
  slower: () => void
}

/** Saves and deletes games. It holds a game until the store has it, and retries a save that fails. */
export interface Saves {
  /** The latest state of each game that is not yet in the store. */
  readonly unsaved: UnsavedGame[]
  /** Why a save has failed, or that the store gives no answer. It can follow "Not saved: ". */
  readonly problem: string | null
  /** Goes up whenever the store may have changed. Whatever shows stored data watches it, and reads again. */
  readonly revision: number
  keep: (game: StoredGame) => void
  remove: (id: string) => Promise<void>
  /** Retries the failed saves, and raises `revision`. Call it when another copy may have changed the store. */
  refresh: () => void
}

/** Writes a backup, and imports one on a screen of its own. Leaving that screen stops the import. */
export interface Backups {
  /** In a terminal, the files that the screen offers, and the index of the chosen one. */
  readonly paths: readonly string[]
  readonly cursor: number
  /** From 0 to 1 while an import runs. */
  readonly progress: number | null
  /** The result of the import, once it has ended. */
  readonly report: ImportReport | null
  exportAll: () => void
  /** Asks the player which file to import. */
  chooseFile: () => void
  importFile: (file: Uint8Array) => void
  importPath: (path: string) => void
  moveCursor: (by: number) => void
}

export interface Setting {
  name: SettingName
  label: string
  value: string
  values: readonly string[]
  /** A few characters more about some of the values, such as a size's dimensions. */
  details: Partial<Record<string, string>>
}

/** Home. Its first page lists the entries, and each of its other pages lists settings. */
export interface Menu {
  readonly page: HomeScreen['page']
  readonly entries: Entry[]
  /** The mode that Play starts. */
  readonly modeSetting: Setting
  /** The rows of the open page of settings. The list is empty on the first page. */
  readonly settings: Setting[]
  /** An index into `settings` or, on the first page, into `entries`. */
  readonly cursor: number
  readonly entryAtCursor: Entry | undefined
  readonly settingAtCursor: Setting | undefined
  readonly theme: string
  /** The four letters that steer. */
  readonly keys: string
  /** The options of the game that Play starts, in a few words. */
  readonly summary: string
  /** One line about the game in `preview`. */
  readonly blurb: string
  /** The game of the selected entry or page, or else Play's. A new game has a placeholder for its seed. */
  readonly preview: GameSetup
  /** The ID of the game that Continue names. */
  readonly unfinishedId: string | null
  /** A sentence that says why that game cannot start, or the store cannot be read. */
  readonly problem: string | null
  /** The folder for the player's maze files, and the errors in them. Only set while a maze can be chosen. */
  readonly mazeFolder: string | null
  readonly mazeProblems: MazeProblem[]
  /** Play's game or, on the page of versus, the match. It has a new seed, and is `null` if it cannot start. */
  setupToStart: () => GameSetup | null
  /** The selected game, with the autopilot in the player's place. */
  setupToWatch: () => GameSetup | null
  /** A new game in a maze, with the remembered speed and edges. */
  setupOfMaze: (maze: Maze) => GameSetup
  /** The rules of the Versus page, for a new lobby. */
  liveRules: () => LiveRules
  moveCursor: (by: number) => void
  choose: (name: SettingName, value: string) => void
  /** Chooses the next value of a setting, or the previous one for -1. */
  cycle: (setting: Setting, by: number) => void
  /** Reads the store again. */
  refresh: () => void
}

/** The stored games, in one of several tables, with a row of it chosen. */
export interface Records {
  /** Which of `TABS` shows. */
  readonly tab: number
  readonly table: Table
  /** What to say in place of a table with no rows: that it is loading, is empty, or cannot be read. */
  readonly notice: string
  readonly cursor: number
  readonly chosen: Row | null
  /** The keys that identify the chosen row, so that it can be found again after the rows have moved. */
  readonly marks: readonly string[]
  /** The player is being asked whether to delete the chosen game. */
  isAsking: boolean
  showTab: (tab: number) => void
  /** Moves the cursor to a row. It skips a row of titles, in the direction of the move. */
  choose: (index: number) => void
  /** The IDs of the groups whose rows are listed: matches in the Log, and the unplayed mazes in Bests. */
  readonly openGroups: readonly string[]
  toggleGroup: (id: string) => void
  refresh: () => void
  /** These act on the chosen row. */
  playChosen: () => void
  replayChosen: () => void
  raceChosen: () => void
  continueChosen: () => void
  shareChosen: () => void
  exportChosen: () => void
  deleteChosen: () => void
}

/** The map of the stages, with one of them chosen. */
export interface Campaign {
  /** The stars of each stage. The list is empty until the store has answered. */
  readonly stars: number[]
  readonly newestOpen: number
  readonly chosen: number
  readonly problem: string | null
  choose: (number: number) => void
  refresh: () => void
}
