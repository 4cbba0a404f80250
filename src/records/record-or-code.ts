import { fromCode } from './code/index.ts'
import { MAX_RECORD_BYTES, parseRecord } from './parse.ts'
import type { GameRecord } from './record.ts'

type FindCode = (text: string) => GameRecord | null

/** Reads a record, or any text with a code in it. If `findCode` gives `null`, the text is refused as a record. */
export function parseRecordOrCode(bytes: Uint8Array, findCode: FindCode = fromCode): GameRecord {
  const text = new TextDecoder().decode(bytes)
  const mayHaveCode = bytes.length <= MAX_RECORD_BYTES && !/^\s*\{\s*"/.test(text)
  return (mayHaveCode && findCode(text)) || parseRecord(bytes)
}
