import type { Cause } from '../engine/types.ts'
import type { ModeName, Setup } from '../modes/setup.ts'
import { toAsciiJson } from './ascii-json.ts'
import type { Summary } from './store.ts'
import { packWalls, unpackWalls } from './walls.ts'

export const RECORD_FORMAT = 'temir-sg'
export const RECORD_VERSION = 1

/** The engine's options, with the walls packed into text. */
export type PackedOptions = Omit<Setup['options'], 'walls'> & { walls?: string }

/** One game as plain JSON data, complete enough to play again anywhere. docs/records.md describes it. */
export interface GameRecord {
  readonly format: typeof RECORD_FORMAT
  readonly version: typeof RECORD_VERSION
  readonly mode: ModeName
  readonly maze: string | null
  readonly day: string | null
  /** When it was saved, as `toISOString` writes it. */
  readonly date: string
  /** Continued from a file: kept and listed, but never a best or part of a streak. */
  readonly imported: boolean
  readonly ticks: number
  readonly score: number
  readonly length: number
  /** `null` while the game is unfinished. */
  readonly cause: Cause | null
  readonly options: PackedOptions
  readonly turns: string
}

export function packOptions({ walls, ...options }: Setup['options']): PackedOptions {
  return walls === undefined ? options : { ...options, walls: packWalls(walls, options.cols, options.rows) }
}

export function setupOf({ mode, maze, day, options: { walls, ...options } }: GameRecord): Setup {
  return { mode, maze, day, options: walls === undefined ? options : { ...options, walls: unpackWalls(walls, options.cols) } }
}

/** One line of printable ASCII, so that it is safe on a terminal and survives any code page. */
export function serializeRecord(record: GameRecord): string {
  return toAsciiJson(record)
}

export function summarize(id: string, record: GameRecord): Summary {
  const { mode, maze, day, score, length, ticks, cause, date, imported, options: { cols, rows, startSpeed, seed } } = record
  return { id, mode, maze, day, cols, rows, startSpeed, seed, score, length, ticks, cause, date, imported }
}
