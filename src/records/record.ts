import type { Cause } from '../engine/types.ts'
import type { Engine } from '../engine/engine.ts'
import { isSeriesOver } from '../modes/series.ts'
import type { AnyMode, GameSetup, Series, Stage } from '../modes/setup.ts'
import { MODE_TABLE, RECORD_VERSIONS } from '../modes/table.ts'
import { packWalls, unpackWalls } from './walls.ts'

export const RECORD_FORMAT = 'temir-sg'
export const NEWEST_VERSION = Math.max(...RECORD_VERSIONS)

/** The engine's options, with the walls packed into text. */
export type PackedOptions = Omit<GameSetup['options'], 'walls'> & { walls?: string }

/** A round of a match is won, lost or drawn, as its first seat sees it. */
export type EndCause = Cause | 'won' | 'lost' | 'draw'

/** How a game went, on a board that is given elsewhere. */
export interface Run {
  readonly ticks: number
  readonly score: number
  readonly length: number
  /** `null` while the game is unfinished. */
  readonly cause: EndCause | null
  readonly turns: string
}

/** One game as plain JSON data, complete enough to play again anywhere. docs/records.md describes it. */
export interface GameRecord extends Run {
  readonly format: typeof RECORD_FORMAT
  readonly version: number
  readonly mode: AnyMode
  readonly maze: string | null
  readonly day: string | null
  /** When it was saved, as `toISOString` writes it. */
  readonly date: string
  /** Continued from a file: kept and listed, but never a best or part of a streak. */
  readonly imported: boolean
  /** A daily played on another date than its own, or somebody else's stage, which likewise does not count. */
  readonly practice?: true
  /** In a race, the game that is raced. */
  readonly ghost?: Run
  readonly options: PackedOptions
  readonly caption?: string
  readonly stage?: Stage
  /** Its wins include this round's. */
  readonly match?: Series
}

/** Why a record is refused, in one sentence that holds none of the record's own text. */
export class RecordError extends Error {
  override name = 'RecordError'
}

export function runOf({ ticks, score, length, cause, turns }: Run): Run {
  return { ticks, score, length, cause, turns }
}

/** Whether a game can be a best, and part of a streak. */
export function counts({ imported, practice }: { imported: boolean, practice?: boolean }): boolean {
  return !imported && !practice
}

/** Whether a game is a finished round that leaves its match undecided. A stage against rivals has only one round. */
export function hasNextRound({ match, stage, cause }: Pick<GameRecord, 'match' | 'stage' | 'cause'>): boolean {
  return match !== undefined && !stage && cause !== null && cause !== 'quit' && !isSeriesOver(match)
}

export function isWin(cause: EndCause | null): boolean {
  return cause === 'full' || cause === 'goal' || cause === 'won'
}

/** None for a game that is no cleared stage. */
export function starsOf({ stage, cause, ticks }: Pick<GameRecord, 'stage' | 'cause' | 'ticks'>): number {
  return stage && isWin(cause) ? 1 + Number(ticks <= ticksForTwoStars(stage)) + Number(ticks <= stage.par) : 0
}

export function ticksForTwoStars({ par }: Stage): number {
  return Math.floor(1.5 * par)
}

/** Orders the games of one set of rules: a cleared stage by its stars and then its speed, and any other by score. */
export function meritOf(game: Pick<GameRecord, 'stage' | 'cause' | 'ticks' | 'score'>): number {
  return starsOf(game) > 0 ? (starsOf(game) + 1) * 1e9 - game.ticks : game.score
}

/** The oldest version that can hold a game, so that a friend with an older release can open all that it could play. */
export function versionFor({ mode, options }: GameSetup | GameRecord): number {
  return MODE_TABLE[mode].recordVersion(options)
}

export function packOptions({ walls, ...options }: GameSetup['options']): PackedOptions {
  return walls === undefined ? options : { ...options, walls: packWalls(walls, options.cols, options.rows) }
}

export function unpackOptions({ walls, ...options }: PackedOptions): GameSetup['options'] {
  return walls === undefined ? options : { ...options, walls: unpackWalls(walls, options.cols) }
}

export function setupOf({ mode, maze, day, options: packed, caption, stage, match }: GameRecord): GameSetup {
  const options = unpackOptions(packed)
  return { mode, maze, day, options, ...(caption && { caption }), ...(stage && { stage }), ...(match && { match }) }
}

/** JSON in printable ASCII, which survives any code page and holds nothing that a terminal obeys. */
export function toAsciiJson(value: unknown, indent = 0): string {
  const escape = (unit: string) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`
  return `${JSON.stringify(value, null, indent).replace(/[^\n -~]/g, escape)}\n`
}

export function serializeRecord(record: GameRecord): string {
  return toAsciiJson(record)
}

/** Where a game stands, as the two arguments of `new SnakeGame` or `new Match`. */
export function positionText({ options }: GameSetup, engine: Engine): string {
  return toAsciiJson({ options, position: engine.position() })
}
