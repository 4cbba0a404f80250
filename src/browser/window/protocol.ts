import type { Platform } from '../../app/platform.ts'
import type { Screen } from '../../app/screen.ts'
import type { Player } from '../../modes/index.ts'
import type { RemoteBots } from '../../players/remote.ts'
import type { GameRecord } from '../../records/record.ts'
import type { Preferences, Store, StoredGame, StoredState } from '../../records/store.ts'
import type { Change } from './changes.ts'

/** What a new tab starts with. */
export interface TabStart {
  screen: Screen
  preferences: Preferences
  players: readonly Player[]
}

/** What a tab may ask of the command, over its WebSocket. */
export interface Calls
  extends Omit<Store, 'save' | 'locate' | 'best' | 'settled'>, Pick<Platform, 'writeJson'>, RemoteBots {
  opening: () => Promise<TabStart>
  /** A game has been opened. Its whole record is sent now, so that later messages are small. */
  begin: (change: Change) => Promise<void>
  /** A game has moved. The command saves it when the socket closes, since a closing tab cannot be relied on to. */
  move: (change: Change) => Promise<void>
  save: (change: Change) => Promise<string>
  locate: (change: Change) => Promise<StoredState | null>
  /** The best of the games that compete with this one. */
  best: (record: GameRecord, exceptId?: string) => Promise<StoredGame | null>
}

export type CallName = keyof Calls
export type ResultOf<Name extends CallName> = Awaited<ReturnType<Calls[Name]>>

/** A tab sends `{ name, args, number }`, and gets this back with the number. With no number it gets nothing. */
export interface Answer {
  result?: unknown
  problem?: string
}

/** The only message from the command that is not an answer. The tab then saves, and closes its socket. */
export const ENDING = 'ending'
/** The close code of a tab that is not coming back. */
export const LEFT_FOR_GOOD = 4000
