import fc from 'fast-check'
import { expect, test } from 'vitest'
import { drawCards } from '../../components/art/card.ts'
import { cardBeside, cardSpaceOf, roomFor } from '../../components/room.ts'
import { THEMES } from '../../components/themes.ts'
import { placeCard } from '../../src/app/result/card-wording.ts'
import { remark } from '../../src/app/words.ts'
import { widthOf } from '../../src/terminal/text.ts'

const between = (min, max) => fc.integer({ min, max })
const words = fc.string({ maxLength: 60 }).map(text => remark(text))

const cards = fc.record({
  headline: fc.oneof(fc.nat(9_999_999).map(String), fc.constantFrom('3-1', '0-1-2-3', '★★☆')),
  title: fc.constantFrom('Game over', 'The last stage is cleared!', 'a-long-bot-nam.js A wins the match'),
  isSuccess: fc.boolean(),
  medal: fc.constantFrom(null, 'gold'),
  prize: words,
  endings: fc.array(words, { maxLength: 4 }),
  remarks: fc.array(words, { maxLength: 3 }),
  warning: fc.constantFrom(null, 'Not saved: the disk is full'),
})

const endings = fc.record({ cols: between(6, 40), rows: between(6, 28) }).chain(board => fc.record({
  board: fc.constant(board),
  crashes: fc.array(fc.tuple(fc.nat(board.cols - 1), fc.nat(board.rows - 1)), { minLength: 1, maxLength: 4 }),
  scale: fc.constantFrom('cells', 1, 2, 3, 4),
  spare: fc.tuple(fc.oneof(fc.nat(1), fc.nat(90)), fc.oneof(fc.nat(1), fc.nat(30))),
}))

test('on any board and terminal, there is a card that is whole, on screen and clear of every crash', () => {
  fc.assert(fc.property(cards, endings, fc.constantFrom(...Object.values(THEMES)), (card, ending, theme) => {
    const { board, crashes, scale, spare } = ending
    const least = roomFor(board, scale)
    const size = { columns: least.columns + spare[0], rows: least.rows + spare[1] }
    const space = cardSpaceOf(size, board, scale)
    const { lines, left, top, width, height } = placeCard(drawCards(card, { theme, scale, depth: 24 }), crashes, space)

    expect(lines.map(widthOf)).toEqual(Array(height).fill(width))
    // The board is in the middle of the screen, between the header and the footer.
    const { width: columns, height: rows } = space.board
    expect(Math.max(columns - 2 * left, 2 * (left + width) - columns)).toBeLessThanOrEqual(size.columns)
    expect(Math.max(rows - 2 * top, 2 * (top + height) - rows)).toBeLessThanOrEqual(size.rows - 2)
    for (const cell of crashes.map(space.rectangleOf)) {
      const gapAcross = Math.max(cell.left - left - width, left - cell.left - cell.width)
      const gapDown = Math.max(cell.top - top - height, top - cell.top - cell.height)
      expect(Math.max(gapAcross, gapDown)).toBeGreaterThanOrEqual(0)
    }
  }), { seed: 1, numRuns: 500 })
})

test('in 80 by 24, a solo game on the standard board gets the large score wherever it crashes', () => {
  const card = {
    headline: '1230', title: 'New best!', isSuccess: true, medal: 'silver', prize: remark('silver, 300 to gold'),
    endings: [remark('The snake bit its own body')], remarks: [remark('12-day streak')], warning: null,
  }
  const sizes = drawCards(card, { theme: THEMES.emoji, depth: 24 })
  const space = cardSpaceOf({ columns: 80, rows: 24 }, { cols: 28, rows: 18 }, 'cells')
  for (let cell = 0; cell < 28 * 18; cell++)
    expect(placeCard(sizes, [[cell % 28, Math.floor(cell / 28)]], space).lines).toBe(sizes[0].lines)
})

test.each([[11, 11, 'cells'], [11, 11, 3], [18, 8, 'cells'], [28, 18, 'cells']])(
  'in 80 by 24, the card of a %i by %i board at scale %s lies inside it or beside it',
  (cols, rows, scale) => {
    const card = {
      headline: '0-1', title: 'Normal wins the round', isSuccess: false, medal: null, prize: remark('first to 3'),
      endings: [remark('You hit the wall')], remarks: [], warning: null,
    }
    const sizes = drawCards(card, { theme: THEMES.emoji, depth: 24 })
    const space = cardSpaceOf({ columns: 80, rows: 24 }, { cols, rows }, scale)
    for (let x = 0; x < cols; x++) {
      const placed = placeCard(sizes, [[x, 0]], space)
      const isInside = placed.left > 0 && placed.left + placed.width < space.board.width
      expect(cardBeside(sizes, placed, space) ?? isInside).toBe(cols === 28 ? true : sizes[0])
    }
  },
)
