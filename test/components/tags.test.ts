import fc from 'fast-check'
import { expect, test } from 'vitest'
import { drawBoard } from '../../components/art/board.ts'
import { drawTags } from '../../components/art/tags.ts'
import { THEMES } from '../../components/themes.ts'
import { CALM, NOTHING } from '../../src/app/board/snapshot.ts'
import { overlaps } from '../../src/app/board/tags.ts'
import { screenToPlay } from '../../src/app/round/start-game.ts'
import { createMatchSetup } from '../../src/index.ts'
import { newSeries } from '../../src/modes/series.ts'
import { widthOf } from '../../src/terminal/text.ts'
import { pictureSizeOf, rectangleOf } from '../../src/terminal-layout/room.ts'
import { START } from '../support/app.ts'
import { show } from '../support/screens.ts'

const upTo = max => fc.integer({ min: 0, max })

/** Straight snakes and food anywhere on a board. They may overlap, which makes no difference to a tag. */
const scenes = fc.tuple(fc.integer({ min: 6, max: 20 }), fc.integer({ min: 6, max: 12 })).chain(([cols, rows]) => {
  const cell = fc.tuple(upTo(cols - 1), upTo(rows - 1))
  const body = fc.tuple(cell, upTo(cols - 1)).map(([[x, y], extra]) => {
    return Array.from({ length: 1 + extra }, (_, back) => [(x - back + cols) % cols, y])
  })
  const snakeOf = (cells, seat) => ({ ...CALM, seat, body: cells, heading: 'right', movedAt: 0, score: 0 })
  const snakes = fc.array(body, { minLength: 2, maxLength: 4 }).map(bodies => bodies.map(snakeOf))
  return fc.record({ snakes, food: fc.array(cell, { maxLength: 8 }), ground: fc.constant({ cols, rows, walls: [] }) })
})

/** The characters that a snake or food changes, found by drawing the board with and without them. */
function occupiedBy(snapshot, look) {
  const draw = drawn => drawBoard(drawn, look)
  const [full, empty] = [draw(snapshot), draw({ ...NOTHING, ground: snapshot.ground })]
  return full.flatMap((row, y) => row.flatMap((cell, x) => cell.character === empty[y][x].character ? [] : `${x},${y}`))
}

test('a tag covers no snake, no food and no other tag, and a name keeps off the frame', () => {
  const text = fc.constantFrom('You', 'Player B: arrows', '蛇蛇', 'x'.repeat(45))
  const texts = fc.array(text, { minLength: 5, maxLength: 5 })
  const scales = fc.constantFrom('cells', 1, 2, 3, 4)
  fc.assert(fc.property(scenes, scales, upTo(30), texts, (scene, scale, spare, names) => {
    const [snapshot, look] = [{ ...NOTHING, ...scene }, { theme: THEMES.emoji, scale, depth: 0 }]
    const picture = pictureSizeOf(scene.ground, scale)
    const tags = [null, ...scene.snakes.keys()].map((seat, index) => ({ seat, text: names[index] }))
    const covered = drawTags(tags, snapshot, look, picture.columns + spare).flatMap(({ seat, left, top, line }) => {
      expect([left >= -spare / 2, left + widthOf(line) <= picture.columns + spare / 2]).toEqual([true, true])
      expect([top >= 0, top < picture.rows]).toEqual([true, true])
      const isOnFrame = x => x >= 0 && x < picture.columns && !(x % (picture.columns - 1) && top % (picture.rows - 1))
      expect(seat !== null && Array.from(line, (_, x) => left + x).slice(0, widthOf(line)).some(isOnFrame)).toBe(false)
      return Array.from({ length: widthOf(line) }, (_, x) => `${left + x},${top}`)
    })
    const all = [...covered, ...occupiedBy(snapshot, look)]
    expect(new Set(all).size).toBe(all.length)
  }), { seed: 1, numRuns: 150 })
})

test.each([
  [80, 24, ['Player A: wasd', 'Player B: arrows', 'Easy', 'Normal']],
  [40, 12, ['wasd', 'arrows', 'Easy', 'Normal']],
])('at %i by %i, every snake of a match has its whole tag', async (columns, rows, names) => {
  const setup = createMatchSetup({ mode: 'battlesnake', players: 4, seed: 'tags' })
  const app = show(screenToPlay({ ...setup, match: newSeries(['human', 'human', '1', '2']) }, START), { columns, rows })
  const lines = await app.lines()
  const board = lines.filter(line => !/Get ready|quit|Rounds/.test(line)).join('\n')
  for (const name of names)
    expect(board).toContain(name)
  expect(Math.max(...lines.map(widthOf))).toBeLessThanOrEqual(columns)
})

test('at one pixel a cell, names that fit beside the board leave all of it in view', () => {
  const snakes = [0, 1].map(seat => ({ seat, body: [[5, 3 + 4 * seat]], heading: 'up' }))
  const snapshot = { ...NOTHING, snakes, ground: { cols: 11, rows: 11, walls: [] } }
  const tags = [{ seat: 0, text: 'Player A: wasd', brief: 'wasd' }, { seat: 1, text: 'Easy' }]
  const placed = drawTags(tags, snapshot, { theme: THEMES.emoji, scale: 1, depth: 24 }, 40)
  const { columns } = pictureSizeOf(snapshot.ground, 1)
  expect(placed.map(({ left, width }) => left + width <= 0 || left >= columns)).toEqual([true, true])
})

test('a tag does not hide a wall that a first move would hit', () => {
  const snakes = [{ seat: 0, body: [[5, 5], [6, 5], [7, 5]], heading: 'left' }]
  const snapshot = { ...NOTHING, snakes, ground: { cols: 11, rows: 11, walls: [[5, 4], [5, 6]] } }
  const [tag] = drawTags([{ seat: 0, text: 'You' }], snapshot, { theme: THEMES.emoji, scale: 'cells', depth: 24 }, 40)
  expect(snapshot.ground.walls.map(wall => overlaps(tag, rectangleOf(wall, 'cells')))).toEqual([false, false])
})
