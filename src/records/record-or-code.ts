import { fromCode } from './code/index.ts'
import { MAX_RECORD_BYTES, parseRecord } from './parse.ts'
import type { GameRecord } from './record.ts'

type FindCode = (text: string) => GameRecord | null

/** The text to search for a code. It is `null` for JSON, and for a binary file, which may have `sg1` by chance. */
function plainTextOf(bytes: Uint8Array): string | null {
  const text = bytes.length > MAX_RECORD_BYTES || bytes.includes(0) ? null : new TextDecoder().decode(bytes)
  return text === null || /^\s*\{\s*"/.test(text) ? null : text
}

/** Whether a file is a text with something like a code in it. The code is not checked. */
export function holdsCode(bytes: Uint8Array): boolean {
  return /\bsg1\w{11}/.test(plainTextOf(bytes) ?? '')
}

/** Reads a record, or any text with a code in it. If `findCode` gives `null`, the text is refused as a record. */
export function parseRecordOrCode(bytes: Uint8Array, findCode: FindCode = fromCode): GameRecord {
  const text = plainTextOf(bytes)
  return (text !== null && findCode(text)) || parseRecord(bytes)
}
