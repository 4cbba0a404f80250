import { hasOptionalWrap, MODE_TABLE } from '../../modes/table.ts'
import { counts, type GameRecord, meritOf } from '../record.ts'
import { sha1Hex } from './sha1.ts'

// A game's file is FOLDER/RANK-ID-CHECKSUM.json. RANK is its merit or its date, so sorting the names sorts the games.

export const UNFINISHED = 'unfinished'
/** Finished games that cannot be a best: practice, and games that were continued from a file. */
export const UNRANKED = 'imported'
/** The finished rounds of all matches. */
export const ROUNDS = 'rounds'
export const DAILY_PREFIX = 'daily-'
export const STAGE_PREFIX = 'stage-'
export const MAZE_PREFIX = 'maze-'

export const FILE_NAME = /^(\d+)-([a-z\d]{8,16})-([a-f\d]+)\.json$/

export function isId(text: string): boolean {
  return /^[a-z\d]{8,16}$/.test(text)
}

/** A game and its forks are a family. Their IDs begin with the same eight characters. */
export function familyOf(id: string): string {
  return id.slice(0, 8)
}

/** The ID of a fork: a copy of a game that was played differently from the copy that keeps the ID. */
export function forkId(id: string, checksum: string): string {
  return familyOf(id) + checksum.slice(0, 4)
}

export function checksumOf(content: string | Uint8Array): string {
  return sha1Hex(content).slice(0, 10)
}

type Contest = Pick<GameRecord, 'mode' | 'day' | 'stage' | 'options'>

/** A game's contest, which is also its folder's name. A maze is identified by its walls and start, not its name. */
export function contestOf({ mode, day, stage, options }: Contest): string {
  const { bestPer } = MODE_TABLE[mode]
  if (bestPer === 'stage')
    return STAGE_PREFIX + stage!.number
  if (bestPer === 'day')
    return DAILY_PREFIX + day
  const { cols, rows, startSpeed, walls, start, wrap } = options
  const edges = hasOptionalWrap(mode, wrap) ? '-wrap' : ''
  // Some disks ignore case. Hyphens are removed too, or a mode such as `daily-sprint` would look like a daily.
  const name = mode.toLowerCase().replace(/[^a-z\d]/g, '')
  const board = `${name}-${cols}x${rows}-${String(startSpeed).replace('.', 'p')}${edges}`
  return bestPer === 'maze' ? `${board}-${checksumOf(`${walls} ${start?.x} ${start?.y} ${start?.heading}`)}` : board
}

export function folderOf(record: GameRecord): string {
  if (record.cause === null)
    return UNFINISHED
  if (record.match && !record.stage)
    return ROUNDS
  return counts(record) ? contestOf(record) : UNRANKED
}

export function rankOfDate(date: string): string {
  return date.replace(/\D/g, '')
}

export function rankOf(record: GameRecord, folder = folderOf(record)): string {
  const isByDate = [UNFINISHED, UNRANKED, ROUNDS].includes(folder)
  return isByDate ? rankOfDate(record.date) : String(meritOf(record)).padStart(10, '0')
}
