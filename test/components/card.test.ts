import fc from 'fast-check'
import { expect, test } from 'vitest'
import { drawCard } from '../../components/art/card.ts'
import { THEMES } from '../../components/themes.ts'
import { remark } from '../../src/app/words.ts'
import { widthOf } from '../../src/terminal/text.ts'
import { cardPlaceOf, pictureSizeOf, roomFor } from '../../src/terminal-layout/room.ts'

const between = (min, max) => fc.integer({ min, max })
const words = fc.string({ maxLength: 60 }).map(text => remark(text))

const scores = fc.array(fc.record({ name: fc.string({ minLength: 1, maxLength: 18 }), wins: fc.nat(3) }), {
  minLength: 2, maxLength: 8,
}).map(list => list.map((score, seat) => ({ ...score, seat })))

const cards = fc.record({
  headline: fc.oneof(fc.nat(9_999_999).map(String), fc.constantFrom('3-1', '★★☆')),
  title: fc.constantFrom('Game over', 'The last stage is cleared!', 'a-long-bot-nam.js A wins the match'),
  isSuccess: fc.boolean(),
  medal: fc.constantFrom(null, 'gold'),
  prize: words,
  endings: fc.array(words, { maxLength: 4 }),
  remarks: fc.array(words, { maxLength: 3 }),
  warning: fc.constantFrom(null, 'Not saved: the disk is full'),
  scores: fc.oneof(fc.constant([]), scores),
}).map((card) => {
  const winner = card.scores.find(({ wins }) => wins >= 2) ?? null
  const title = winner ? `${winner.name} wins the match` : card.title
  return { ...card, title, winner, isMatchOver: winner?.wins === 3 }
})

const endings = fc.record({
  board: fc.record({ cols: between(6, 40), rows: between(6, 28) }),
  scale: fc.constantFrom('cells', 1, 2, 3, 4),
  spare: fc.tuple(fc.oneof(fc.nat(1), fc.nat(90)), fc.oneof(fc.nat(1), fc.nat(30))),
})

test('on any board and terminal, the card is whole and on screen', () => {
  fc.assert(fc.property(cards, endings, fc.constantFrom(...Object.values(THEMES)), (card, ending, theme) => {
    const { board, scale, spare } = ending
    const least = roomFor(board, scale)
    const size = { columns: least.columns + spare[0], rows: least.rows + spare[1] }
    const { lines, width, height } = drawCard(card, { theme, scale, depth: 24 }, { ...size, rows: size.rows - 2 })
    const { left, top } = cardPlaceOf({ width, height }, size, board, scale, [[3, 3]])

    expect(lines.map(widthOf)).toEqual(Array(height).fill(width))
    // The board is in the middle of the screen, between the header and the footer. An odd line or column may be spare.
    const { columns, rows } = pictureSizeOf(board, scale)
    expect(Math.max(columns - 2 * left, 2 * (left + width) - columns)).toBeLessThanOrEqual(size.columns + 1)
    expect(Math.max(rows - 2 * top, 2 * (top + height) - rows)).toBeLessThanOrEqual(size.rows - 1)
  }), { seed: 1, numRuns: 300 })
})

test('the card leaves the middle of the board only if it would hide a crash', () => {
  const [card, size, board] = [{ width: 34, height: 8 }, { columns: 80, rows: 24 }, { cols: 28, rows: 18 }]
  const crashes = [[0, 9], [14, 10], [14, 6]]
  expect(crashes.map(crash => cardPlaceOf(card, size, board, 'cells', [crash]).top)).toEqual([6, 1, 11])
})
