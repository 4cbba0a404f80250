// Writes bytes as one word with a checksum, and finds that word again in a chat message.
import { base58xmr } from '@scure/base'
import CRC32 from 'crc-32'
import { RecordError } from '../record.ts'
import { BitReader, BitWriter } from './bits.ts'
import { DamagedCodeError, NewerCodeError, NoCodeError } from './errors.ts'

const PREFIX = 'sg1'
const CHECKSUM_BITS = 32
/** With its flag, each group of the length is one byte. */
const LENGTH_GROUP_BITS = 7
/** This encoding writes each 8 bytes as 11 characters, so the header can be read before the end is known. */
const BLOCK = { bytes: 8, characters: 11 }

/**
 * What a chat can put inside a code when it wraps or quotes a line, including zero-width spaces and soft hyphens.
 * Without the limit, millions of these in a row would overflow the regular expression's stack.
 */
const LINE_WRAP = /[\s>\p{Cf}]{1,1000}/gu
/** Replacing the wraps of a large text takes a second, so a text without this is not searched. */
const WRAPPED_PREFIX = new RegExp([...PREFIX].join(`-?(?:${LINE_WRAP.source})?`), 'u')
/** The prefix at the start of a word, after each wrap has become one space. */
const START = /(?<![a-z])s-? ?g-? ?1/g
/** Skipped inside a code: what is left of a wrap, and the hyphens of a link. */
const GAPS = /[ -]/g
/** A prefix that is followed by this, as in a file called `sg1.json`, is not the start of a code. */
const PUNCTUATION = /^[^a-z\d ]/i
/** What follows the prefix in a damaged code, but not in a nickname: a very long word, or Base58 with a capital. */
const LIKE_A_CODE = /^(?:[A-Za-z\d]{30}|(?=[a-z\d]*[A-Z])[1-9A-HJ-NP-Za-km-z]{12})/
const NEWER_CODE = /\bsg[2-9][A-Za-z\d]{20}/
/** Limits how many prefixes are tried. Each try may decode the whole text, so a long text gets fewer. */
const ATTEMPTS = { least: 12, characters: 1_000_000 }

function checksumOf(bytes: Uint8Array): number {
  return CRC32.buf(bytes) >>> 0
}

export function toWord(body: Uint8Array): string {
  const writer = new BitWriter()
  writer.bits(checksumOf(body), CHECKSUM_BITS)
  writer.number(body.length, LENGTH_GROUP_BITS)
  const header = writer.bytes
  const bytes = new Uint8Array(header.length + body.length)
  bytes.set(header)
  bytes.set(body, header.length)
  return PREFIX + base58xmr.encode(bytes)
}

function charactersFor(bytes: number): number {
  const lastBlock = base58xmr.encode(new Uint8Array(bytes % BLOCK.bytes))
  return Math.floor(bytes / BLOCK.bytes) * BLOCK.characters + lastBlock.length
}

/** Decodes the first `count` characters that are not gaps, and returns the text that follows them too. */
function decodeStart(text: string, count: number): { bytes: Uint8Array, after: string } {
  let end = 0
  for (let taken = 0; taken < count && end < text.length; end++)
    taken += Number(text[end] !== ' ' && text[end] !== '-')
  return { bytes: base58xmr.decode(text.slice(0, end).replace(GAPS, '')), after: text.slice(end) }
}

/** Reads the code whose prefix comes just before `text`. Returns `null` unless it is whole and unchanged. */
function readWord(text: string): { body: Uint8Array, checksum: number, after: string } | null {
  try {
    const header = new BitReader(decodeStart(text, BLOCK.characters).bytes)
    const checksum = header.bits(CHECKSUM_BITS)
    const length = header.number(text.length, LENGTH_GROUP_BITS)
    const headerLength = BLOCK.bytes - header.bitsLeft / 8
    const { bytes, after } = decodeStart(text, charactersFor(headerLength + length))
    const body = bytes.subarray(headerLength)
    const isWhole = body.length === length && checksumOf(body) === checksum && !/^[a-z\d]/i.test(after)
    return isWhole ? { body, checksum, after } : null
  }
  catch {
    return null
  }
}

/** The body of the one code in a text. The text may repeat that code, whole or shortened, as a link's preview does. */
export function fromWord(message: string): Uint8Array {
  const whole = new Map<number, { body: Uint8Array, text: string }>()
  const broken: string[] = []
  let text = WRAPPED_PREFIX.test(message) ? message.replace(LINE_WRAP, ' ') : ''
  const attempts = Math.max(ATTEMPTS.least, ATTEMPTS.characters / message.length)
  for (let attempt = 0; attempt < attempts; attempt++) {
    const start = text.matchAll(START).next().value
    if (!start)
      break
    text = text.slice(start.index + start[0].length)
    const word = readWord(text)
    if (word)
      whole.set(word.checksum, { body: word.body, text: text.slice(0, 100).replace(GAPS, '') })
    else if (!PUNCTUATION.test(text))
      broken.push(text)
    text = word?.after ?? text
  }

  if (whole.size > 1)
    throw new RecordError('The text has the codes of several games. Use only one of them.')
  const [found] = whole.values()
  if (!found && NEWER_CODE.test(message))
    throw new NewerCodeError()
  if (!found)
    throw broken.length > 0 ? new DamagedCodeError() : new NoCodeError()
  // If a reply quotes the challenge and its own code is damaged, it must not open as the challenge.
  if (broken.some(other => LIKE_A_CODE.test(other) && !found.text.startsWith(other.slice(0, BLOCK.characters))))
    throw new DamagedCodeError()
  return found.body
}
