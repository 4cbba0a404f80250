// A backup is a stored format, which docs/formats.md describes. Every later release must read it.
import * as v from 'valibot'
import { MAX_MAZE_BYTES } from '../../modes/parse-maze.ts'
import { isId } from '../filing/names.ts'
import { withoutDoubtfulHosts } from '../old-names.ts'
import { checkRecord } from '../parse.ts'
import { RecordError, toAsciiJson } from '../record.ts'
import { HEADER as RECORD_HEADER } from '../schema.ts'
import type { Contents, MazeFile, PortableGame } from '../store.ts'

const FORMAT = 'temir-sg-backup'
const VERSION = 1

export const MAX_BACKUP_BYTES = 64 * 1024 * 1024
/** More than the games that fit. Millions of tiny lines would take long to refuse one by one. */
const MAX_LINES = 300_000
/** A player's own game can pass the limit for a shared record. This many ticks take over a day at the top speed. */
const MAX_TICKS = 100_000_000

const COUNT = v.pipe(v.number(), v.safeInteger(), v.minValue(0))
const ANY_HEADER = v.object({ format: v.literal(FORMAT), version: COUNT })
const HEADER = v.object({ ...ANY_HEADER.entries, version: v.literal(VERSION), games: COUNT, mazes: COUNT })

const GAME = v.object({
  id: v.pipe(v.string(), v.check(isId)),
  record: v.looseObject(RECORD_HEADER.entries),
  closed: v.optional(v.literal(true)),
})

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
    ...games.map(game => ({ ...game, record: withoutDoubtfulHosts(game.record) })),
    ...mazes.map(maze => ({ maze })),
  ].map(line => toAsciiJson(line)).join('')
  if (text.length > MAX_BACKUP_BYTES)
    throw new RecordError('the backup would be over 64 MB, which is too large to import; copy the data folder instead.')
  return text
}

/** A backup is also known by its games, in case its first line is the damaged one. */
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

/** `undefined` if the text is not JSON. The parser's own message is not used, because it quotes the text. */
export function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text)
  }
  catch {
    return undefined
  }
}

function checkGame({ id, record, closed }: v.InferOutput<typeof GAME>): PortableGame {
  return { id, record: checkRecord(record, MAX_TICKS), closed }
}

/** For what the window sends to the command. It throws if any of it is not valid. */
export function checkContents(data: unknown): Contents {
  const { games, mazes } = v.parse(v.object({ games: v.array(GAME), mazes: v.array(MAZE) }), data)
  return { games: games.map(checkGame), mazes }
}

function parseLine<Schema extends v.GenericSchema>(schema: Schema, data: unknown): v.InferOutput<Schema> {
  const { success, output, issues } = v.safeParse(schema, data, { abortEarly: true })
  if (!success)
    throw new RecordError(`The line is damaged: its field "${v.getDotPath(issues[0])}" is missing or not valid.`)
  return output
}

/** Reads one line, and replays its game. It throws a `RecordError` if the line is damaged. */
export function readEntry(text: string): Entry {
  const data = jsonIn(text)
  const has = (field: string) => data instanceof Object && field in data
  if (has('record'))
    return { game: checkGame(parseLine(GAME, data)) }
  if (has('maze'))
    return parseLine(v.object({ maze: MAZE }), data)
  if (!has('format'))
    throw new RecordError(`The line is damaged: it is not ${data === undefined ? 'valid JSON' : 'a game or a maze'}.`)
  const { games, mazes } = parseLine(HEADER, data)
  return { announced: games + mazes }
}
