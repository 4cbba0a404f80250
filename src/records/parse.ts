import * as v from 'valibot'
import { yieldIfBusy } from './event-loop.ts'
import { withCurrentNames, withoutLeakedTokens } from './old-names.ts'
import { type GameRecord, RECORD_VERSION, RecordError, toAsciiJson } from './record.ts'
import { HEADER, parseFields, RECORD } from './schema.ts'
import type { PortableGame } from './store.ts'
import { verifyInSteps, verifyRecord } from './verify.ts'

export const MAX_RECORD_BYTES = 16 * 1024 * 1024
const MAX_RECORD_TICKS = 10_000_000

/** A record has about thirty JSON values. Millions fit in 16 MB, and would block `JSON.parse` for seconds. */
const MAX_JSON_VALUES = 10_000

const NOT_A_RECORD = 'The file is not a temir-sg record.'

export class NotTextError extends RecordError {}

/** Parses an untrusted file and replays it to check its result. Throws a `RecordError` if it is not valid. */
export function parseRecord(file: Uint8Array | string): GameRecord {
  return checkRecord(jsonOfRecord(file))
}

/** As `parseRecord`, for JSON that is already parsed. `maxTicks` is raised for the player's own games. */
export function checkRecord(data: unknown, maxTicks?: number): GameRecord {
  const record = checkFields(data, maxTicks)
  verifyRecord(record)
  return record
}

/** As `checkRecord`, but keys and frames are handled meanwhile. It rejects soon after `signal` is aborted. */
export async function checkRecordAsync(data: unknown, maxTicks?: number, signal?: AbortSignal): Promise<GameRecord> {
  const record = checkFields(data, maxTicks)
  const steps = verifyInSteps(record)
  do await yieldIfBusy(signal)
  while (!steps.next().done)
  return record
}

function checkFields(data: unknown, maxTicks?: number): GameRecord {
  if (!v.is(HEADER, data))
    throw new RecordError(NOT_A_RECORD)
  if (data.version > RECORD_VERSION)
    throw new RecordError('The record is from a newer version of temir-sg; update to play it.')
  const record = parseFields(RECORD, data, 'The record')
  checkTicks(Math.max(record.ticks, record.ghost?.ticks ?? 0), maxTicks)
  return withCurrentNames(record)
}

export function checkTicks(ticks: number, maxTicks = MAX_RECORD_TICKS): void {
  if (ticks <= maxTicks)
    return
  const limit = maxTicks === MAX_RECORD_TICKS ? 'ten million' : maxTicks.toLocaleString('en')
  throw new RecordError(`The record is over ${limit} ticks, which is too long to play.`)
}

/**
 * The text to export. A stored game's `id` goes with it, so that importing a round puts it back in its match.
 * Stored games have no size limit, so this checks that `parseRecord` would accept the text.
 */
export function shareableText(record: GameRecord, { id, closed, shared }: Partial<PortableGame> = {}): string {
  const text = toAsciiJson({ ...withoutLeakedTokens(record), id, closed, shared })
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
    // The advice is for JSON in another encoding, and not for a photo.
    if (!/^\W*\{\W*"/.test(String.fromCharCode(...bytes.subarray(0, 64))))
      throw new NotTextError(NOT_A_RECORD)
    throw new NotTextError('The file is not UTF-8 text (PowerShell\'s > writes UTF-16); save it as UTF-8.')
  }
}

/** Whether a JSON text may have over `limit` values. It is much quicker than parsing the text. */
export function hasTooManyValues(text: string, limit: number): boolean {
  return text.length > limit && text.split(/[,[{]/, limit + 1).length > limit
}

/** The unchecked JSON in a record's file. */
export function jsonOfRecord(file: Uint8Array | string): unknown {
  const bytes = typeof file === 'string' ? new TextEncoder().encode(file) : file
  if (bytes.length > MAX_RECORD_BYTES)
    throw new RecordError('The file is over 16 MB, which is too large for a record.')
  const text = decode(bytes)
  if (hasTooManyValues(text, MAX_JSON_VALUES))
    throw new RecordError(NOT_A_RECORD)
  try {
    return JSON.parse(text)
  }
  catch {
    // The parser's own message quotes the text.
    throw new RecordError('The file is not a temir-sg record, or is damaged: it is not valid JSON.')
  }
}
