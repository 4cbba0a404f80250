import type { GameRecord } from '../record.ts'

// A game's path is SHELF/RANK-ID-CHECKSUM.json, and its rank sorts it on its shelf.

export const UNFINISHED = 'unfinished'
export const DAILY_PREFIX = 'daily-'
const IMPORTED = 'imported'

/** Where a game lies for the instant in which one state replaces another, and stays if that is cut short. */
export const SAVING = 'saving'

/** Without the characters that are taken for each other: 0, o, 1, i and l. */
const ID_CHARACTERS = 'abcdefghjkmnpqrstuvwxyz23456789'
const ID_LENGTH = 8
const SCORE_DIGITS = 10

const GAME_PATH = /^([a-z][a-z\d-]*)\/(?:\d[a-z\d-]*\/)*(\d+)-([a-z\d]+)-([a-f\d]+)\.json$/

export interface Place {
  shelf: string
  rank: string
}

export interface GamePath extends Place {
  id: string
  checksum: string
}

/** Loaded on first use: it takes several ms, and the first frame seldom needs it. */
const crypto = () => process.getBuiltinModule('node:crypto')

export function newId(): string {
  return Array.from({ length: ID_LENGTH }, () => ID_CHARACTERS[crypto().randomInt(ID_CHARACTERS.length)]).join('')
}

export function checksumOf(content: string | Uint8Array): string {
  return crypto().hash('sha1', content).slice(0, 10)
}

export function fileName(rank: string, id: string, checksum: string): string {
  return `${rank}-${id}-${checksum}.json`
}

/** `null` for a path that the store cannot have made. One that it accepts never leads out of the games' folder. */
export function readPath(path: string): GamePath | null {
  const match = GAME_PATH.exec(path)
  return match && { shelf: match[1], rank: match[2], id: match[3], checksum: match[4] }
}

/** Games that compete for one best share a shelf. A maze is known by its walls and start, whatever it is called. */
export function contestShelf({ mode, day, options }: Pick<GameRecord, 'mode' | 'day' | 'options'>): string {
  if (mode === 'daily')
    return DAILY_PREFIX + day
  const { cols, rows, startSpeed, walls, start } = options
  const board = `${mode}-${cols}x${rows}-${String(startSpeed).replace('.', 'p')}`
  return mode === 'maze' ? `${board}-${checksumOf(`${walls} ${start?.x} ${start?.y} ${start?.heading}`)}` : board
}

export function placeOf(record: GameRecord): Place {
  const { date, score, cause, imported } = record
  if (cause === null || imported)
    return { shelf: cause === null ? UNFINISHED : IMPORTED, rank: date.replace(/\D/g, '') }
  return { shelf: contestShelf(record), rank: String(score).padStart(SCORE_DIGITS, '0') }
}
