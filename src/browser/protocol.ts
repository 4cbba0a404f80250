import type { Level } from '../bots/index.ts'
import type { GameRecord } from '../records/record.ts'
import type { Preferences, Receipt, StoredGame, Summary } from '../records/store.ts'

/** A `Launch` as plain data. A game that has not begun is a record of no ticks. */
export type Place
  = | { to: 'home' }
    | { to: 'replay', record: GameRecord, tick?: number }
    | {
      to: 'play'
      record: GameRecord
      receipt: Receipt | null
      isUnsaved?: boolean
      keepSeed?: boolean
      ghost?: GameRecord
      autopilot?: { level?: Level, maxTicks: number | null }
    }

/**
 * How a game has moved on from a state that the server has. It stays small however long the game
 * is, because a closing tab may send only 64 KB.
 */
export interface Progress extends Pick<GameRecord, 'date' | 'ticks' | 'score' | 'length' | 'cause'> {
  /** Names the game, as `begin` did. */
  key: string
  /** How many characters of the record's `turns` come before `newTurns`. */
  knownTurns: number
  newTurns: string
}

/** What the page may ask of the server. Each is a POST of JSON to `/api/NAME`. */
export interface Calls {
  opening: (body: null) => { place: Place, preferences: Preferences }
  begin: (body: { key: string, record: GameRecord, receipt: Receipt | null }) => void
  /** The answer is `null` for a game that is not in the store and has not moved. */
  save: (progress: Progress) => Receipt | null
  load: (id: string) => StoredGame | null
  list: (body: null) => Summary[]
  newestUnfinished: (body: null) => StoredGame | null
  /** The best of the games that compete with this one. */
  best: (record: GameRecord) => StoredGame | null
  streak: (today: string) => number
  loadPreferences: (body: null) => Preferences
  savePreferences: (preferences: Preferences) => void
  quit: (body: null) => void
}

export type CallName = keyof Calls
export type BodyOf<Name extends CallName> = Parameters<Calls[Name]>[0]
export type AnswerOf<Name extends CallName> = ReturnType<Calls[Name]>

/** Each tab holds this request open. The server writes to it once, when the command is about to end. */
export const PRESENCE = 'presence'
