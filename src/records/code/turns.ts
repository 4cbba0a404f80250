// A code lists each seat's turns separately, as the ticks between them and one bit for left or right.
import { DIRECTIONS } from '../../engine/directions.ts'
import { MAX_RECORD_BYTES } from '../parse.ts'
import { RecordError } from '../record.ts'
import { turnsIn, writeTurn } from '../turns.ts'
import type { BitReader, BitWriter } from './bits.ts'

const WAY_BITS = 2
const WIDTH_BITS = 4
const WIDTHS = Array.from({ length: 2 ** WIDTH_BITS }, (_, index) => index + 1)

/** One seat's turns. A way is an index into `DIRECTIONS`. */
interface SeatTurns {
  ticks: ArrayLike<number>
  ways: ArrayLike<number>
}

/** A gap that does not fit in `width` bits is written as this value, followed by the gap as a number. */
function escapeFor(width: number): number {
  return 2 ** width - 1
}

/** Any width can be read, so this choice is not part of the format. */
function cheapestWidth(gaps: number[]): number {
  const totals = WIDTHS.map(width => width * gaps.length)
  for (const gap of gaps) {
    const asNumber = 5 * gap.toString(16).length
    for (let index = 0; index < WIDTHS.length && gap >= escapeFor(WIDTHS[index]); index++)
      totals[index] += asNumber
  }
  return WIDTHS[totals.indexOf(Math.min(...totals))]
}

/** In a match a snake can reverse. That becomes two right turns on one tick. */
function asQuarterTurns(turns: string, seat: number): SeatTurns {
  const [ticks, ways]: number[][] = [[], []]
  for (const turn of turnsIn(turns)) {
    if (turn.seat !== seat)
      continue
    if (ways.at(-1) === (turn.way + 2) % 4) {
      ticks.push(turn.tick)
      ways.push((turn.way + 3) % 4)
    }
    ticks.push(turn.tick)
    ways.push(turn.way)
  }
  return { ticks, ways }
}

function writeSeat(writer: BitWriter, { ticks, ways }: SeatTurns): void {
  writer.number(ticks.length)
  if (ticks.length === 0)
    return
  const gaps = Array.from(ticks, (tick, index) => tick - (ticks[index - 1] ?? 0))
  const width = cheapestWidth(gaps)
  writer.bits(width - 1, WIDTH_BITS)
  gaps.forEach((gap, index) => {
    writer.bits(Math.min(gap, escapeFor(width)), width)
    if (gap >= escapeFor(width))
      writer.number(gap)
    if (index === 0)
      writer.bits(ways[0], WAY_BITS)
    else
      writer.flag(ways[index] === (ways[index - 1] + 1) % 4)
  })
}

function readSeat(reader: BitReader, lastTick: number): SeatTurns {
  const count = reader.number(Math.min(2 * lastTick, reader.bitsLeft))
  const [ticks, ways] = [new Float64Array(count), new Uint8Array(count)]
  const width = count > 0 ? reader.bits(WIDTH_BITS) + 1 : 0
  const escape = escapeFor(width)
  let length = 0
  for (let index = 0, tick = 0, way = 0; index < count; index++) {
    const short = reader.bits(width)
    const gap = short === escape ? reader.number(lastTick) : short
    tick += gap
    way = index === 0 ? reader.bits(WAY_BITS) : (way + (reader.flag() ? 1 : 3)) % 4
    // A second turn on one tick replaces the first.
    length += Number(gap > 0 || index === 0)
    ticks[length - 1] = tick
    ways[length - 1] = way
  }
  return { ticks: ticks.subarray(0, length), ways }
}

export function writeTurns(writer: BitWriter, turns: string, seatCount: number): void {
  for (let seat = 0; seat < seatCount; seat++)
    writeSeat(writer, asQuarterTurns(turns, seat))
}

/** Returns the turns as a record has them: ordered by tick, and then by seat. */
export function readTurns(reader: BitReader, seatCount: number, lastTick: number): string {
  const seats: SeatTurns[] = []
  let count = 0
  for (let seat = 0; seat < seatCount; seat++) {
    seats.push(readSeat(reader, lastTick))
    count += seats[seat].ticks.length
    checkTurnsLength(count)
  }

  const next = seats.map(() => 0)
  const dueTick = (seat: number) => next[seat] < seats[seat].ticks.length ? seats[seat].ticks[next[seat]] : Infinity
  const written = new Array<string>(count)
  for (let index = 0, tick = 0; index < count; index++) {
    let seat = 0
    for (let other = 1; other < seatCount; other++)
      seat = dueTick(other) < dueTick(seat) ? other : seat
    const gap = dueTick(seat) - tick
    tick += gap
    written[index] = writeTurn(gap, DIRECTIONS[seats[seat].ways[next[seat]++]], seat)
  }
  return written.join('')
}

/** A code may not hold more than a record's file can. */
export function checkTurnsLength(length: number): void {
  if (length > MAX_RECORD_BYTES)
    throw new RecordError('The game has more turns than fit in a record of 16 MB.')
}
