import { hasOptionalWrap, MODE_TABLE } from '../../modes/table.ts'
import { counts, type GameRecord, meritOf } from '../record.ts'

// A game's file is FOLDER/RANK-ID-CHECKSUM.json. Its rank, its merit or a time, sorts it in its folder.

export const UNFINISHED = 'unfinished'
export const UNCOUNTED = 'imported'
export const DAILY_PREFIX = 'daily-'
export const STAGE_PREFIX = 'stage-'
export const MAZE_PREFIX = 'maze-'

/** Where version 0.1.0 left a game of any kind, under any rank, when it was killed during a save. */
export const SAVING = 'saving'

export const FILE_NAME = /^(\d+)-([a-z\d]{8,16})-([a-f\d]+)\.json$/

export function isId(text: string): boolean {
  return /^[a-z\d]{8,16}$/.test(text)
}

/** A game shares the start of its ID with those that forked from it. */
export function familyOf(id: string): string {
  return id.slice(0, 8)
}

/** The ID for a state whose own is taken. */
export function forkId(id: string, checksum: string): string {
  return familyOf(id) + checksum.slice(0, 4)
}

export function checksumOf(content: string | Uint8Array): string {
  // Loaded on first use: it takes several ms, and the first frame needs it only for a maze.
  return process.getBuiltinModule('node:crypto').hash('sha1', content).slice(0, 10)
}

type Contest = Pick<GameRecord, 'mode' | 'day' | 'stage' | 'options'>

/** Games that compete for one best share a folder. A maze is known by its walls and start, whatever it is called. */
export function contestOf({ mode, day, stage, options }: Contest): string {
  const { bestPer } = MODE_TABLE[mode]
  if (bestPer === 'stage')
    return STAGE_PREFIX + stage!.number
  if (bestPer === 'day')
    return DAILY_PREFIX + day
  const { cols, rows, startSpeed, walls, start, wrap } = options
  const edges = hasOptionalWrap(mode, wrap) ? '-wrap' : ''
  const board = `${mode}-${cols}x${rows}-${String(startSpeed).replace('.', 'p')}${edges}`
  return bestPer === 'maze' ? `${board}-${checksumOf(`${walls} ${start?.x} ${start?.y} ${start?.heading}`)}` : board
}

export function folderOf(record: GameRecord): string {
  if (record.cause === null)
    return UNFINISHED
  return counts(record) ? contestOf(record) : UNCOUNTED
}

/** Every folder that can hold a state of this game, in the order in which a game passes through them. */
export function foldersFor(record: GameRecord): string[] {
  return [SAVING, UNFINISHED, UNCOUNTED, contestOf(record)]
}

export function rankOfDate(date: string): string {
  return date.replace(/\D/g, '')
}

export function rankOf(record: GameRecord): string {
  return record.cause !== null && counts(record) ? String(meritOf(record)).padStart(10, '0') : rankOfDate(record.date)
}
