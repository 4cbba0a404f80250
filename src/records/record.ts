import type { Engine } from '../engine/engine.ts'
import type { Cause } from '../engine/types.ts'
import { withoutDead } from '../modes/game-setup.ts'
import { hasRemotePeople, HUMAN, isSeriesOver } from '../modes/series.ts'
import type { AnyMode, GameSetup, Player, Series, Stage } from '../modes/setup.ts'
import { packWalls, unpackWalls } from './walls.ts'

export const RECORD_FORMAT = 'temir-sg'
/** The format version of every new record. Raise it when older releases could not play a new game correctly. */
export const RECORD_VERSION = 5

export const MAX_TIMEOUT_MS = 1_000_000_000

/** The engine's options, with the walls packed into text. */
export type PackedOptions = Omit<GameSetup['options'], 'walls'> & { walls?: string }

/** A round of a match is won, lost or drawn, from the point of view of `viewSeatOf`. */
export type EndCause = Cause | 'won' | 'lost' | 'draw'

/** The turns and the result of a game, without its board. */
export interface Run {
  readonly ticks: number
  readonly score: number
  readonly length: number
  /** `null` while the game is unfinished. */
  readonly cause: EndCause | null
  readonly turns: string
}

/** One game as plain JSON data, complete enough to play again anywhere. docs/formats.md describes it. */
export interface GameRecord extends Run {
  readonly format: typeof RECORD_FORMAT
  readonly version: number
  readonly mode: AnyMode
  readonly maze: string | null
  readonly day: string | null
  /** When it was saved, as `toISOString` writes it. */
  readonly date: string
  /** The game was continued from a file. It is stored and listed, but is never a best or part of a streak. */
  readonly imported: boolean
  /** The game cannot be a best. It is a daily of another date, a stage from a file, or a game from a position. */
  readonly practice?: true
  /** In a race, the game that is raced. */
  readonly ghost?: Run
  readonly options: PackedOptions
  /** The level or the bot's name, if a bot played this solo game. */
  readonly player?: Player
  readonly caption?: string
  readonly stage?: Stage
  /** The match that this round is part of. Its `wins` include this round. */
  readonly match?: Series
  /** Where a game that was played with `--from` starts. `ticks` and `turns` still count from tick 0. */
  readonly position?: GameSetup['position']
  readonly timeout?: GameSetup['timeout']
}

/** Why a record is refused, in one sentence that never quotes the record. */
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

/** Whether no person played. Before version 5, a bot's solo game had no `player`, so it passes for a person's. */
export function isBotsGame({ player, position, match }: GameRecord): boolean {
  return player !== undefined || position !== undefined || match?.seats.includes(HUMAN) === false
}

/** Whether a game is unfinished and can be resumed. A live round cannot, because the other players are gone. */
export function isResumable({ cause, match }: Pick<GameRecord, 'cause' | 'match'>): boolean {
  return cause === null && !(match && hasRemotePeople(match))
}

/** Whether a game is a finished round that leaves its match undecided. A stage against rivals has only one round. */
export function hasNextRound({ match, stage, cause }: Pick<GameRecord, 'match' | 'stage' | 'cause'>): boolean {
  return match !== undefined && !stage && cause !== null && cause !== 'quit' && !isSeriesOver(match)
}

/** How many rounds of its match anybody has won, counting this round. */
export function winsAfter({ match }: Pick<GameRecord, 'match'>): number {
  return match!.wins.reduce((sum, count) => sum + count)
}

export function winsBefore(round: Pick<GameRecord, 'match' | 'cause'>): number {
  return Math.max(0, winsAfter(round) - Number(round.cause === 'won' || round.cause === 'lost'))
}

export function isWin(cause: EndCause | null): boolean {
  return cause === 'full' || cause === 'goal' || cause === 'won'
}

/** From 1 to 3 for a cleared stage, and 0 for any other game. */
export function starsOf({ stage, cause, ticks }: Pick<GameRecord, 'stage' | 'cause' | 'ticks'>): number {
  return stage && isWin(cause) ? 1 + Number(ticks <= ticksForTwoStars(stage)) + Number(ticks <= stage.par) : 0
}

export function ticksForTwoStars({ par }: Stage): number {
  return Math.floor(1.5 * par)
}

/** A number for sorting games, highest best. Cleared stages go by stars and then fewest ticks, others by score. */
export function meritOf(game: Pick<GameRecord, 'stage' | 'cause' | 'ticks' | 'score'>): number {
  return starsOf(game) > 0 ? (starsOf(game) + 1) * 1e9 - game.ticks : game.score
}

export function packOptions({ walls, ...options }: GameSetup['options']): PackedOptions {
  return walls === undefined ? options : { ...options, walls: packWalls(walls, options.cols, options.rows) }
}

export function unpackOptions({ walls, ...options }: PackedOptions): GameSetup['options'] {
  return walls === undefined ? options : { ...options, walls: unpackWalls(walls, options.cols) }
}

export function setupOf(record: GameRecord): GameSetup {
  const { mode, maze, day, options, caption, stage, match, position, timeout } = record
  const extras = { ...caption && { caption }, ...stage && { stage }, ...match && { match }, ...timeout && { timeout } }
  return { mode, maze, day, options: unpackOptions(options), ...extras, ...position && { position } }
}

/** JSON in printable ASCII, which survives any code page and has no terminal escape codes. */
export function toAsciiJson(value: unknown, indent = 0): string {
  const escape = (unit: string) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`
  return `${JSON.stringify(value, null, indent).replace(/[^\n -~]/g, escape)}\n`
}

export function serializeRecord(record: GameRecord): string {
  return toAsciiJson(record)
}

/** The state of a game, as the two arguments of `new SnakeGame` or `new Match`. */
export function positionText({ options }: GameSetup, engine: Engine): string {
  const position = engine.position()
  // A dead snake of a log is a placeholder, with no true body or cause to print.
  const hasPlaceholder = engine.snakes.some(({ died, death }) => died && !death)
  return toAsciiJson(hasPlaceholder ? withoutDead(options, position) : { options, position })
}
