import type { Cause } from '../engine/types.ts'
import type { ModeName, Setup } from '../modes/setup.ts'
import type { Summary } from './store.ts'
import { packWalls, unpackWalls } from './walls.ts'

export const RECORD_FORMAT = 'temir-sg'
export const RECORD_VERSION = 1

/** The engine's options, with the walls packed into text. */
export type PackedOptions = Omit<Setup['options'], 'walls'> & { walls?: string }

/** How a game went, on a board that is given elsewhere. */
export interface Run {
  readonly ticks: number
  readonly score: number
  readonly length: number
  /** `null` while the game is unfinished. */
  readonly cause: Cause | null
  readonly turns: string
}

/** One game as plain JSON data, complete enough to play again anywhere. docs/records.md describes it. */
export interface GameRecord extends Run {
  readonly format: typeof RECORD_FORMAT
  readonly version: typeof RECORD_VERSION
  readonly mode: ModeName
  readonly maze: string | null
  readonly day: string | null
  /** When it was saved, as `toISOString` writes it. */
  readonly date: string
  /** Continued from a file: kept and listed, but never a best or part of a streak. */
  readonly imported: boolean
  /** A daily that was begun or continued on another date than its own, which likewise does not count. */
  readonly practice?: true
  /** In a race, the game that is raced. */
  readonly ghost?: Run
  readonly options: PackedOptions
}

/** Why a record is refused, in one sentence that holds none of the record's own text. */
export class RecordError extends Error {
  override name = 'RecordError'
}

export function runOf({ ticks, score, length, cause, turns }: Run): Run {
  return { ticks, score, length, cause, turns }
}

/** Whether a game can be a best, and part of a streak. */
export function counts({ imported, practice }: GameRecord): boolean {
  return !imported && !practice
}

export function packOptions({ walls, ...options }: Setup['options']): PackedOptions {
  return walls === undefined ? options : { ...options, walls: packWalls(walls, options.cols, options.rows) }
}

export function setupOf({ mode, maze, day, options: packed }: GameRecord): Setup {
  const { walls, ...rest } = packed
  const options = walls === undefined ? rest : { ...rest, walls: unpackWalls(walls, rest.cols) }
  return { mode, maze, day, options }
}

/** JSON in printable ASCII, which survives any code page and holds nothing that a terminal obeys. */
export function toAsciiJson(value: unknown, indent = 0): string {
  const escape = (unit: string) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`
  return `${JSON.stringify(value, null, indent).replace(/[^\n -~]/g, escape)}\n`
}

export function serializeRecord(record: GameRecord): string {
  return toAsciiJson(record)
}

export function summarize(id: string, record: GameRecord): Summary {
  const { mode, maze, day, score, length, ticks, cause, date, imported, practice = false } = record
  const { cols, rows, startSpeed, seed } = record.options
  return { id, mode, maze, day, cols, rows, startSpeed, seed, score, length, ticks, cause, date, imported, practice }
}
