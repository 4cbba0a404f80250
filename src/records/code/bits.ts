// The fields of a code are written as bits, highest first, with no padding between them.
import { DamagedCodeError, NewerCodeError } from './errors.ts'

/** A number is written in groups of this many bits, lowest group first. A flag after each says if more follow. */
const GROUP_BITS = 4
const MAX_NUMBER = 2 ** 40
const ASCII_BITS = 7
const UTF16_BITS = 16
/** Above the limit for any seed or name, and far above the length of a stage's rules. */
const MAX_TEXT_LENGTH = 1_000_000

export class BitWriter {
  private readonly written: number[] = []
  private position = 0

  /** The last byte is padded with zeros. */
  get bytes(): Uint8Array {
    return Uint8Array.from(this.written)
  }

  bits(value: number, count: number): void {
    for (let bit = count - 1; bit >= 0; bit--, this.position++)
      this.written[this.position >> 3] |= (value >>> bit & 1) << (7 - this.position % 8)
  }

  flag(isSet: boolean): void {
    this.bits(Number(isSet), 1)
  }

  number(value: number, groupBits = GROUP_BITS): void {
    const rest = Math.floor(value / 2 ** groupBits)
    this.bits(value % 2 ** groupBits, groupBits)
    this.flag(rest > 0)
    if (rest > 0)
      this.number(rest, groupBits)
  }

  text(value: string): void {
    const isAscii = !/\P{ASCII}/u.test(value)
    this.number(value.length)
    this.flag(isAscii)
    for (let index = 0; index < value.length; index++)
      this.bits(value.charCodeAt(index), isAscii ? ASCII_BITS : UTF16_BITS)
  }
}

/** Reads what a `BitWriter` wrote. Reading past the end throws a `RecordError`, so every loop ends. */
export class BitReader {
  private position = 0

  constructor(private readonly bytes: Uint8Array) {}

  get bitsLeft(): number {
    return 8 * this.bytes.length - this.position
  }

  bits(count: number): number {
    if (count > this.bitsLeft)
      throw new DamagedCodeError()
    let value = 0
    for (let bit = 0; bit < count; bit++, this.position++)
      value = 2 * value + (this.bytes[this.position >> 3] >> (7 - this.position % 8) & 1)
    return value
  }

  flag(): boolean {
    return this.bits(1) === 1
  }

  number(max = MAX_NUMBER, groupBits = GROUP_BITS): number {
    let value = 0
    for (let scale = 1; scale <= MAX_NUMBER; scale *= 2 ** groupBits) {
      value += scale * this.bits(groupBits)
      if (!this.flag() && value <= max)
        return value
      if (value > max)
        break
    }
    throw new DamagedCodeError()
  }

  text(): string {
    const length = this.number(MAX_TEXT_LENGTH)
    const width = this.flag() ? ASCII_BITS : UTF16_BITS
    return Array.from({ length }, () => String.fromCharCode(this.bits(width))).join('')
  }

  /** Reads a number, and looks up its name. An unknown number may be from a later release. */
  name<Name extends string>(numbers: Readonly<Record<Name, number>>): Name {
    const wanted = this.number()
    const name = (Object.keys(numbers) as Name[]).find(name => numbers[name] === wanted)
    if (name === undefined)
      throw new NewerCodeError()
    return name
  }
}
