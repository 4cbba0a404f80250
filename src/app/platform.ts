import type { JoinLobby, LobbyServer } from '../live/connections.ts'
import type { Player } from '../modes/index.ts'
import type { SeatedBot } from '../players/seated-bot.ts'
import type { Store, StoredGame } from '../records/store.ts'

export const THEME_NAMES = ['auto', 'emoji', 'blocks', 'ascii'] as const
export type ThemeName = typeof THEME_NAMES[number]

/** Whether a message that the player shares may have emoji. */
export function allowsEmoji(theme: string): boolean {
  return theme === 'auto' || theme === 'emoji'
}

export interface Clock {
  /** Milliseconds on a clock that never jumps. */
  now: () => number
  date: () => Date
  /** Runs `task` once, and returns a function that cancels it. */
  after: (ms: number, task: () => void) => () => void
}

export interface BoardSize {
  cols: number
  rows: number
}

/**
 * What became of a shared message. `refused` means that it may not be on the clipboard, so it must be shown. The
 * system's share sheet ends with `handedOver` or `closed`.
 */
export type ShareOutcome = 'copied' | 'refused' | 'handedOver' | 'closed'

/** Call it during the player's click, as browsers require. The message is a promise, since it may need the store. */
export type Send = (message: Promise<string>) => Promise<ShareOutcome>

export interface ShareTargets {
  /** The last line of a message: a command or a link that races the game of this code. */
  invite: (code: string) => string
  copy: Send
  /** Only where the system has a share sheet. */
  openSheet?: Send
}

export type JsonExtension = 'json' | 'jsonl'

/** Opens the browser's dialog. If a file is chosen, `use` gets a function that reads it. */
export type PickFile = (use: (read: () => Promise<Uint8Array>) => void) => void

export interface LocalFiles {
  /** The paths of the backups and exported games in the usual places, newest first. */
  find: () => Promise<string[]>
  /** It rejects with a sentence that says why the file cannot be read. */
  read: (path: string) => Promise<Uint8Array>
}

/** Everything that the game needs from its environment. The terminal, the browser and the tests each provide one. */
export interface Platform {
  clock: Clock
  store: Store
  /** Gets the player's game after each tick, before any save. A browser can close a tab with no time to save. */
  onMove?: (game: StoredGame) => void
  newSeed: () => string
  /** The players that the command line named, by seat. A file or a server can play only if it is listed here. */
  players: readonly Player[]
  /** Makes the bot for one seat of one game. `who` is a level, or one of `players`. */
  seatBot: (who: Player, seat: number) => SeatedBot
  /** Writes `temir-sg-NAME.json` in the current folder, or downloads it, and gives its path. It overwrites nothing. */
  writeJson: (name: string, text: string, extension?: JsonExtension) => Promise<string>
  /** How the player chooses a file to import: a browser has the first, and a terminal the second. */
  pickFile?: PickFile
  localFiles?: LocalFiles
  sharing: ShareTargets
  /** Starts the server of a lobby. Only a terminal can. It rejects with a short cause. */
  openLobby?: () => Promise<LobbyServer>
  /** Connects to the lobby whose link opened this app. */
  joinLobby?: JoinLobby
  /** Whether a board, or the menus for `null`, can be shown whole. It is read reactively. */
  fits: (board: BoardSize | null) => boolean
  /** Whether a board can be shown in full detail. Home uses this to choose the default size. */
  fitsWell: (board: BoardSize) => boolean
  /** Whether the screen has room for two columns side by side, as in the help. It is read reactively too. */
  isRoomy: () => boolean
  /** The names of the themes that Home offers. */
  themes: readonly string[]
  /** A browser reports the position of each key, so Home has no Keys setting there. Also, Esc never quits. */
  isBrowser: boolean
  /** The standalone game has no command behind it. So it has nothing to quit, and its texts must not name one. */
  isStandalone?: boolean
}

export const systemClock: Clock = {
  now: () => performance.now(),
  date: () => new Date(),
  after(ms, task) {
    const timer = setTimeout(task, ms)
    return () => clearTimeout(timer)
  },
}
