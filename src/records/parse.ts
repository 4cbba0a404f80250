import * as v from 'valibot'
import { withCurrentNames, withoutDoubtfulHosts } from './old-names.ts'
import { type GameRecord, RECORD_VERSION, RecordError, serializeRecord } from './record.ts'
import { HEADER, RECORD } from './schema.ts'
import { verifyRecord } from './verify.ts'

export const MAX_RECORD_BYTES = 16 * 1024 * 1024
const MAX_RECORD_TICKS = 10_000_000

/** A record has about thirty values. Millions of tiny ones fit in 16 MB, and would block JSON.parse for seconds. */
const MAX_JSON_VALUES = 10_000

const NOT_A_RECORD = 'The file is not a temir-sg record.'

export class TooLongError extends RecordError {}
export class NotTextError extends RecordError {}

/** Parses an untrusted file and replays it to check its result. Throws a `RecordError` if it is not valid. */
export function parseRecord(file: Uint8Array | string): GameRecord {
  const bytes = typeof file === 'string' ? new TextEncoder().encode(file) : file
  if (bytes.length > MAX_RECORD_BYTES)
    throw new TooLongError('The file is over 16 MB, which is too large for a record.')
  return checkRecord(parseJson(decode(bytes)))
}

/** As `parseRecord`, for JSON that is already parsed. The store raises `maxTicks` for the player's own games. */
export function checkRecord(data: unknown, maxTicks = MAX_RECORD_TICKS): GameRecord {
  if (!v.is(HEADER, data))
    throw new RecordError(NOT_A_RECORD)
  if (data.version > RECORD_VERSION)
    throw new RecordError('The record is from a newer version of temir-sg; update to play it.')
  const parsed = v.safeParse(RECORD, data, { abortEarly: true })
  if (!parsed.success) {
    const field = v.getDotPath(parsed.issues[0])
    throw new RecordError(`The record is damaged: its field "${field}" is missing or not valid.`)
  }
  checkTicks(Math.max(parsed.output.ticks, parsed.output.ghost?.ticks ?? 0), maxTicks)
  const record = withCurrentNames(parsed.output)
  verifyRecord(record)
  return record
}

export function checkTicks(ticks: number, maxTicks = MAX_RECORD_TICKS): void {
  if (ticks <= maxTicks)
    return
  const limit = maxTicks === MAX_RECORD_TICKS ? 'ten million' : maxTicks.toLocaleString('en')
  throw new TooLongError(`The record is over ${limit} ticks, which is too long to play.`)
}

/** The text to export. Stored games have no size limit, so this checks that `parseRecord` would accept it. */
export function shareableText(record: GameRecord): string {
  const text = serializeRecord(withoutDoubtfulHosts(record))
  try {
    parseRecord(text)
    return text
  }
  catch (error) {
    throw new RecordError(`an export of this game would not open. ${(error as Error).message}`)
  }
}

function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes)
  }
  catch {
    throw new NotTextError('The file is not UTF-8 text (PowerShell\'s > writes UTF-16); save it as UTF-8.')
  }
}

function parseJson(text: string): unknown {
  if (text.split(/[,[{]/, MAX_JSON_VALUES + 1).length > MAX_JSON_VALUES)
    throw new RecordError(NOT_A_RECORD)
  try {
    return JSON.parse(text)
  }
  catch {
    // The parser's own message quotes the text.
    throw new RecordError('The file is not a temir-sg record, or is damaged: it is not valid JSON.')
  }
}
