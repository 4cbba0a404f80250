import { fromCode } from './code/index.ts'
import { MAX_RECORD_BYTES, parseRecord } from './parse.ts'
import type { GameRecord } from './record.ts'

type FindCode = (text: string) => GameRecord | null

/** Reads a record, or any text with a code in it. If `findCode` gives `null`, the text is refused as a record. */
export function parseRecordOrCode(bytes: Uint8Array, findCode: FindCode = fromCode): GameRecord {
  // A binary file may have the prefix of a code by chance, but it is not a damaged code.
  if (bytes.length > MAX_RECORD_BYTES || bytes.includes(0))
    return parseRecord(bytes)
  const text = new TextDecoder().decode(bytes)
  const isJson = /^\s*\{\s*"/.test(text)
  return (!isJson && findCode(text)) || parseRecord(bytes)
}
