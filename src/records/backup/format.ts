// A backup is a stored format, which docs/formats.md describes. Every later release must read it.
import * as v from 'valibot'
import { MAX_MAZE_BYTES } from '../../modes/parse-maze.ts'
import { idFromContent } from '../filing/adding.ts'
import { isId } from '../filing/names.ts'
import { withoutLeakedTokens } from '../old-names.ts'
import { checkRecordAsync, hasTooManyValues, jsonOfRecord } from '../parse.ts'
import { RecordError, toAsciiJson } from '../record.ts'
import { parseFields, HEADER as RECORD_HEADER } from '../schema.ts'
import type { Contents, MazeFile, PortableGame } from '../store.ts'

const FORMAT = 'temir-sg-backup'
const VERSION = 1

export const MAX_BACKUP_BYTES = 64 * 1024 * 1024
/** More lines than any real backup of 64 MB has. Refusing millions of tiny lines one by one would be slow. */
const MAX_LINES = 300_000
/** A player's own game can pass the limit for a shared record. This many ticks take over a day at the top speed. */
const MAX_TICKS = 100_000_000
/** A maze's text can be all commas, which count as values. No valid line has more. */
const MAX_LINE_VALUES = MAX_MAZE_BYTES + 1000

const COUNT = v.pipe(v.number(), v.safeInteger(), v.minValue(0))
const FLAG = v.optional(v.literal(true))
const ANY_HEADER = v.object({ format: v.literal(FORMAT), version: COUNT })
const HEADER = v.object({ ...ANY_HEADER.entries, version: v.literal(VERSION), games: COUNT, mazes: COUNT })

/** What ties a game to its match. In a backup it is beside the record, and in an exported record it is inside. */
const IDENTITY = v.object({ id: v.pipe(v.string(), v.check(isId)), closed: FLAG, shared: FLAG })
const GAME = v.object({ ...IDENTITY.entries, record: v.looseObject(RECORD_HEADER.entries) })

/** Half of a surrogate pair cannot be written as UTF-8. */
const TEXT = v.pipe(v.string(), v.maxBytes(MAX_MAZE_BYTES), v.check(text => !/\p{Surrogate}/u.test(text)))
const MAZE = v.object({ name: v.pipe(TEXT, v.regex(/^[^/]{1,300}$/)), text: TEXT })

/** One line of a backup, with its number from 1. */
export interface Line {
  number: number
  text: string
}

export type Entry = { game: PortableGame } | { maze: MazeFile } | { announced: number }

export function backupText({ games, mazes }: Contents): string {
  const text = [
    { format: FORMAT, version: VERSION, games: games.length, mazes: mazes.length },
    ...games.map(game => ({ ...game, record: withoutLeakedTokens(game.record) })),
    ...mazes.map(maze => ({ maze })),
  ].map(line => toAsciiJson(line)).join('')
  if (text.length > MAX_BACKUP_BYTES)
    throw new RecordError('the backup would be over 64 MB, which is too large to import; copy the data folder instead.')
  return text
}

/** Also looks for a game's line, in case the first line is damaged. */
export function isBackup(file: Uint8Array): boolean {
  return /"temir-sg-backup"|"record"\s*:\s*\{/.test(new TextDecoder().decode(file.subarray(0, 4096)))
}

/** The lines that are not blank. It throws a `RecordError` if none of the backup can be imported. */
export function linesOf(backup: Uint8Array): Line[] {
  if (backup.length > MAX_BACKUP_BYTES)
    throw new RecordError('The file is over 64 MB, which is too large for a backup.')
  const texts = new TextDecoder().decode(backup).split(/\r\n?|\n/, MAX_LINES + 1)
  if (texts.length > MAX_LINES)
    throw new RecordError('The file has over 300,000 lines, which is too many for a backup.')
  const lines = texts.map((text, index) => ({ number: index + 1, text: text.trim() })).filter(({ text }) => text)
  if (/^(\{$|\[)/.test(lines[0].text))
    throw new RecordError('The backup has been reformatted. It must have one JSON object on each line.')
  const header = jsonIn(lines[0].text)
  if (v.is(ANY_HEADER, header) && header.version > VERSION)
    throw new RecordError('The backup is from a newer version of temir-sg; update to import it.')
  return lines
}

/** `undefined` if the text is not JSON, or would fill the memory. The parser's error would quote the text. */
export function jsonIn(text: string): unknown {
  try {
    return hasTooManyValues(text, MAX_LINE_VALUES) ? undefined : JSON.parse(text)
  }
  catch {
    return undefined
  }
}

async function checkGame(game: v.InferOutput<typeof GAME>, signal?: AbortSignal): Promise<PortableGame> {
  return { ...game, record: await checkRecordAsync(game.record, MAX_TICKS, signal) }
}

/** For what the window sends to the command. It throws if any of it is not valid. */
export async function checkContents(data: unknown): Promise<Contents> {
  const { games, mazes } = v.parse(v.object({ games: v.array(GAME), mazes: v.array(MAZE) }), data)
  const checked = []
  for (const game of games)
    checked.push(await checkGame(game))
  return { games: checked, mazes }
}

/** Reads a file with one record, and replays its game. */
export async function readExported(file: Uint8Array, signal?: AbortSignal): Promise<PortableGame> {
  const data = jsonOfRecord(file)
  const record = await checkRecordAsync(data, undefined, signal)
  return { record, ...v.is(IDENTITY, data) ? v.parse(IDENTITY, data) : { id: idFromContent(record) } }
}

/** Reads one line, and replays its game. It throws a `RecordError` if the line is damaged. */
export async function readEntry(text: string, signal?: AbortSignal): Promise<Entry> {
  const data = jsonIn(text)
  const has = (field: string) => data instanceof Object && field in data
  if (has('record'))
    return { game: await checkGame(parseFields(GAME, data, 'The line'), signal) }
  if (has('maze'))
    return parseFields(v.object({ maze: MAZE }), data, 'The line')
  if (!has('format'))
    throw new RecordError(`The line is damaged: it is not ${data === undefined ? 'valid JSON' : 'a game or a maze'}.`)
  const { games, mazes } = parseFields(HEADER, data, 'The line')
  return { announced: games + mazes }
}
