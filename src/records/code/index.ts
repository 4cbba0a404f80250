// A game as one word, to paste into a chat. This is a stored format, which docs/formats.md describes.
import { checkRecord, checkTicks, MAX_RECORD_BYTES } from '../parse.ts'
import { type EndCause, type GameRecord, RECORD_FORMAT, RECORD_VERSION, RecordError } from '../record.ts'
import { seenFrom } from '../recorder.ts'
import { BitReader, BitWriter } from './bits.ts'
import { DamagedCodeError } from './errors.ts'
import { readRulebook, writeRulebook } from './setup.ts'
import { checkTurnsLength, readTurns, writeTurns } from './turns.ts'
import { fromWord, toWord } from './word.ts'

export { DamagedCodeError, NoCodeError } from './errors.ts'

const ENDING_NUMBERS: Record<EndCause | 'unfinished', number> = {
  unfinished: 0, wall: 1, body: 2, full: 3, goal: 4, quit: 5, won: 6, lost: 7, draw: 8,
}

/**
 * A code leaves out the date, the ghost and the names in a live round. Its result is always that of the first seat.
 * Throws a `RecordError` for a game that `fromCode` would refuse.
 */
export function toCode(game: GameRecord): string {
  const record = checkRecord({ ...game.match?.live ? seenFrom(game, 0) : game, ghost: undefined })
  if (record.position)
    throw new RecordError('A game that starts from a position has no code.')
  checkTurnsLength(record.turns.length)
  const writer = new BitWriter()
  writeRulebook(writer, record)
  for (const value of [record.ticks, record.score, record.length, ENDING_NUMBERS[record.cause ?? 'unfinished']])
    writer.number(value)
  writeTurns(writer, record.turns, record.match?.seats.length ?? 1)
  return toWord(writer.bytes)
}

/** Finds the code in a text that anyone may have written. Returns its game, verified, or throws a `RecordError`. */
export function fromCode(text: string): GameRecord {
  if (text.length > MAX_RECORD_BYTES)
    throw new RecordError('The text is over 16 MB, which is too large for a code.')
  const reader = new BitReader(fromWord(text))
  try {
    return checkRecord(readRecord(reader))
  }
  catch (error) {
    // The checksum was right, so some other program wrote this code, with choices that no mode takes.
    throw error instanceof RecordError ? error : new DamagedCodeError()
  }
}

function readRecord(reader: BitReader): GameRecord {
  const rulebook = readRulebook(reader)
  const [ticks, score, length] = [reader.number(), reader.number(), reader.number()]
  const ending = reader.name(ENDING_NUMBERS)
  checkTicks(ticks)
  const turns = readTurns(reader, rulebook.match?.seats.length ?? 1, ticks)
  checkTurnsLength(turns.length)
  if (reader.bitsLeft >= 8 || reader.bits(reader.bitsLeft) !== 0)
    throw new DamagedCodeError()
  const run = { ticks, score, length, cause: ending === 'unfinished' ? null : ending, turns }
  const date = new Date().toISOString()
  return { format: RECORD_FORMAT, version: RECORD_VERSION, ...rulebook, date, imported: false, ...run }
}
