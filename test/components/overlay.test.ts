import fc from 'fast-check'
import { expect, test } from 'vitest'
import { createBoardDrawer } from '../../components/art/board.ts'
import { overlay, placeBanner, placeReactions } from '../../components/art/overlay.ts'
import { THEMES } from '../../components/themes.ts'
import { CALM, NOTHING } from '../../src/app/board/snapshot.ts'
import { toText } from '../../src/terminal/cells.ts'
import { widthOf } from '../../src/terminal/text.ts'
import { pictureSizeOf, rectangleOf } from '../../src/terminal-layout/room.ts'
import { playing } from '../support/app.ts'
import { seedWithOneMeal } from '../support/games.ts'
import { show } from '../support/screens.ts'

const cell = fc.tuple(fc.nat(19), fc.nat(11))
const snapshots = fc.record({
  head: cell,
  things: fc.array(cell, { maxLength: 8 }),
  mood: fc.constantFrom('hungry', 'eating', 'feasting', 'afraid'),
  isBonus: fc.boolean(),
  ageMs: fc.nat(699),
}).map(({ head: [x, y], things, mood, isBonus, ageMs }) => {
  const body = [0, 1, 2, 3].map(back => [(x + 20 - back) % 20, y])
  return {
    ...NOTHING,
    ground: { cols: 20, rows: 12, wrap: true, walls: things.slice(2) },
    food: things.slice(0, 2),
    snakes: [{ ...CALM, seat: 0, body, heading: 'right', movedAt: 9, mood, bulges: [{ index: 2, isBonus }] }],
    meals: [{ seat: 0, cell: body[2], points: 35, isBonus, ageMs }],
    announcements: [{ kind: 'best', text: 'New best!', ageMs }],
  }
})

test.each([
  ['emoji', 'cells'], ['ascii', 'cells'], ['blocks', 1], ['blocks', 3], ['blocks', 6],
])('in %s at scale %s, words change no snake, food or wall, and no line\'s width', (theme, scale) => {
  fc.assert(fc.property(snapshots, fc.constantFrom('3', 'Paused'), (snapshot, text) => {
    const before = { ...snapshot, snakes: [{ ...snapshot.snakes[0], movedAt: 8 }] }
    const look = { theme: THEMES[theme], scale, depth: 24 }
    before.snakes[0].body = before.snakes[0].body.map(([x, y]) => [(x + 19) % 20, y])
    const plain = createBoardDrawer(snapshot.ground, look)(snapshot, { glide: { before, lag: scale > 2 ? 2 : 0 } })
    const words = placeReactions(snapshot, look, before).concat(placeBanner(text, snapshot, look, []) ?? [])
    const written = overlay(plain, words, look)
    expect(written).not.toEqual(plain)
    expect(new Set(written.map(toText).map(widthOf))).toEqual(new Set([pictureSizeOf(snapshot.ground, scale).columns]))
    for (const thing of [...snapshot.snakes[0].body, ...snapshot.food, ...snapshot.ground.walls]) {
      const { left, top, width, height } = rectangleOf(thing, scale)
      const partOf = lines => lines.slice(top, top + height).map(line => line.slice(left, left + width))
      expect(partOf(written)).toEqual(partOf(plain))
    }
  }), { seed: 1, numRuns: 25 })
})

test.each(['emoji', 'blocks', 'ascii'])('with no colour, %s still has the words', async (theme) => {
  const app = show(playing({ seed: seedWithOneMeal() }), { theme, colourDepth: 0, smallestScale: 2 })
  await app.text('enter')
  app.clock.advance(125)
  await app.text()
  app.clock.advance(125)
  expect(await app.text()).toContain('+10')
  expect(await app.text()).not.toContain('medal')
  expect(await app.text('p')).toMatch(theme === 'ascii' ? /#### {3}### {2}## ##/ : /██▀█▄ ▄█▀█▄/)
})
