import { stripVTControlCharacters } from 'node:util'
import { describe, expect, test } from 'vitest'
import { drawBoard, drawSnapshot } from '../../components/art/board.ts'
import { FLOOR_INKS, INKS, SNAKE_INKS } from '../../components/art/inks.ts'
import { overlay, placeReactions } from '../../components/art/overlay.ts'
import { THEMES } from '../../components/themes.ts'
import { snapshotAfter } from '../../src/app/board/reactions.ts'
import { CALM, NOTHING, snapshotOf } from '../../src/app/board/snapshot.ts'
import { builtInMaze, createBot, createSetup, SIZES, SnakeGame } from '../../src/index.ts'
import { Painter } from '../../src/terminal/painter.ts'
import { playing } from '../support/app.ts'
import { bufferAfter, widthsOf } from '../support/emulator.ts'
import { show } from '../support/screens.ts'

const GROUND = { cols: 6, rows: 6, wrap: false, walls: [] }
const HEADINGS = { '0,-1': 'up', '1,0': 'right', '0,1': 'down', '-1,0': 'left' }

function snakeOf(body, changes = {}) {
  const heading = HEADINGS[[body[0][0] - body[1][0], body[0][1] - body[1][1]]]
  return { ...CALM, seat: 0, body, heading, movedAt: 20, score: 0, ...changes }
}

const snapshotWith = (snake, ground = GROUND) => ({ ...NOTHING, ground, snakes: [snake] })
const lookOf = (scale, depth, theme = 'blocks') => ({ theme: THEMES[theme], scale, depth })

/** Every way to lay a snake on all nine cells of a square. */
function coils(body = []) {
  if (body.length === 9)
    return [body]
  const cells = Array.from({ length: 9 }, (_, index) => [1 + index % 3, 1 + Math.floor(index / 3)])
  const isNext = ([x, y]) => body.length === 0 || Math.abs(x - body.at(-1)[0]) + Math.abs(y - body.at(-1)[1]) === 1
  const free = cells.filter(cell => isNext(cell) && !body.some(taken => String(taken) === String(cell)))
  return free.flatMap(cell => coils([...body, cell]))
}

const colourOf = ({ rgb: [red, green, blue] }) => red << 16 | green << 8 | blue
const isFloor = colour => [...FLOOR_INKS, INKS.glow].map(colourOf).includes(colour)

/** By pixel, the colour that covers most of it in a terminal. */
async function pixelsOf(lines, width) {
  const buffer = await bufferAfter(lines.join('\r\n'), { columns: 60, rows: lines.length })
  return lines.flatMap((_, y) => ['▀▊', '▄▊'].map(covers => Array.from({ length: width }, (_, x) => {
    const cell = buffer.getLine(y).getCell(x)
    return covers.includes(cell.getChars()) ? cell.getFgColor() : cell.getBgColor()
  })))
}

describe.each([2, 3, 4])('at %i pixels a cell', (scale) => {
  test.each([0, 4, 24])('no two snakes on the same cells look alike, with %i bits of colour', (depth) => {
    const pictures = coils().map(body => drawSnapshot(snapshotWith(snakeOf(body)), lookOf(scale, depth)).join('\n'))
    expect([pictures.length, new Set(pictures).size]).toEqual([40, 40])
  })

  const pixelsFor = (snapshot, glide) => pixelsOf(drawSnapshot(snapshot, { ...lookOf(scale, 24), glide }), 6 * scale)
  const charactersOf = snapshot => stripVTControlCharacters(drawSnapshot(snapshot, lookOf(scale, 24)).join(''))
  const placesOf = (pixels, isWanted) => {
    return pixels.flatMap((row, y) => row.flatMap((colour, x) => isWanted(colour) ? [[x, y]] : []))
  }

  test('a snake and food fill their cells, and so touch all four edges', async () => {
    const side = [0, 1, 2, 3, 4]
    const ring = [at => [at, 0], at => [5, at], at => [5 - at, 5], at => [0, 5 - at]].flatMap(place => side.map(place))
    const pixels = await pixelsFor({ ...snapshotWith(snakeOf(ring)), food: [[2, 3]] })
    const cells = placesOf(pixels, colour => !isFloor(colour)).map(place => String(place.map(at => at / scale | 0)))
    expect(cells.sort()).toEqual([...ring, [2, 3]].flatMap(cell => new Array(scale ** 2).fill(String(cell))).sort())
  })

  test('there is a seam only where two stretches lie side by side, and the head has two eyes', () => {
    const bodies = [
      [[1, 1], [2, 1], [3, 1], [3, 2], [3, 3]],
      [[1, 1], [2, 1], [3, 1], [3, 2], [2, 2]],
      [[1, 1], [1, 2], [1, 3], [2, 3], [2, 2]],
    ]
    const texts = bodies.map(body => charactersOf(snapshotWith(snakeOf(body))))
    const seams = texts.map(text => [/[▁━]/.test(text), /▊/.test(text)])
    expect(seams).toEqual([[false, false], [true, false], [false, true]])
    expect(texts.map(text => text.match(/[•●]/g).length)).toEqual([2, 2, 2])
  })

  test.each([
    ['right', [[3, 1], [2, 1], [1, 1]], [4, 1], [1, 0]],
    ['left', [[2, 1], [3, 1], [4, 1]], [1, 1], [-1, 0]],
    ['up', [[1, 2], [1, 3], [1, 4]], [1, 1], [0, -1]],
    ['down, across an open edge', [[1, 5], [1, 4], [1, 3]], [1, 0], [0, 1]],
  ])('the whole snake glides a pixel at a time, %s', async (name, from, head, step) => {
    const [ground, heading] = [{ ...GROUND, wrap: true }, name.split(',')[0]]
    const before = snapshotWith(snakeOf(from), ground)
    const now = snapshotWith(snakeOf([head, ...from.slice(0, -1)], { heading, movedAt: 21 }), ground)
    let places = placesOf(await pixelsFor(before), colour => !isFloor(colour))
    for (let lag = scale - 1; lag >= 0; lag--) {
      places = places.map(place => place.map((at, axis) => (at + step[axis]) % (6 * scale)))
      const pixels = await pixelsFor(now, { before, lag })
      expect(placesOf(pixels, colour => !isFloor(colour)).sort()).toEqual(places.sort())
      const ofHead = placesOf(pixels, colour => colour === colourOf(SNAKE_INKS[0].head))
      expect(ofHead.length).toBeGreaterThanOrEqual(scale ** 2)
    }
  })

  test('a cell keeps its colour as the snake moves on, and the colour drifts along the body', async () => {
    const row = (head, movedAt) => snakeOf([0, 1, 2, 3, 4].map(back => [head - back, 1]), { movedAt })
    const inksOf = async snake => (await pixelsFor(snapshotWith(snake)))[scale]
    const [before, after] = [await inksOf(row(4, 20)), await inksOf(row(5, 21))]
    expect(after.slice(2 * scale, 3 * scale + 1)).toEqual(before.slice(2 * scale, 3 * scale + 1))
    expect(after[2 * scale]).not.toBe(after[3 * scale])
  })

  test('with no colour, the snakes of a match still differ', () => {
    const pictures = [0, 1, 2, 3]
      .map(seat => drawSnapshot(snapshotWith(snakeOf(coils()[0], { seat })), lookOf(scale, 0)))
    expect(new Set(pictures.map(String)).size).toBe(4)
  })
})

test.each([[24, 2], [8, 2], [4, 1]])('in %i bits, the emoji floor has %i backgrounds', async (depth, count) => {
  const lines = drawSnapshot({ ...NOTHING, ground: GROUND }, lookOf('cells', depth, 'emoji'))
  const colours = (await pixelsOf(lines, 12)).flat()
  expect([new Set(colours).size, colours.includes(-1)]).toEqual([count, false])
  expect(stripVTControlCharacters(lines.join('')).trim()).toBe('')
})

test.each(['emoji', 'ascii'])('%s cells are two columns wide, and differ by more than colour', async (theme) => {
  const { skins, digit, faces, bulges, ...things } = THEMES[theme].cells
  const parts = ({ head, across, upright, bend, tail }) => [head, { across, upright, bend }, tail].map(Object.values)
  const ofSnakes = skins.flatMap(skin => [...new Set(parts(skin).flat())])
  const cells = [...Object.values(things).filter(thing => typeof thing === 'string'), '  ']
  cells.push(...Object.values(faces), bulges[0], ...[1, 2, 9].map(digit), ...ofSnakes)
  const buffer = await bufferAfter(cells.map(cell => `${cell}|`).join('\r\n'), { columns: 9, rows: cells.length })
  expect(new Set(widthsOf(buffer))).toEqual(new Set([3]))
  expect(new Set(cells.map(cell => stripVTControlCharacters(cell))).size).toBe(cells.length)
})

test.each([
  ['emoji', ['😃🟧🟠', '    🟧', '    🔶']],
  ['ascii', ['<<==++', '    ||', '    \\/']],
])('%s shows which way the body runs', (theme, rows) => {
  const snake = snakeOf([[0, 0], [1, 0], [2, 0], [2, 1], [2, 2]])
  const lines = drawSnapshot(snapshotWith(snake, { ...GROUND, cols: 3, rows: 3 }), lookOf('cells', 8, theme))
  expect(lines.map(line => stripVTControlCharacters(line))).toEqual(rows)
})

test.each([4, 8, 24])('in %i bits, the ground alone tells things and stretches apart', async (depth) => {
  const snake = snakeOf([[0, 0], [1, 0], [2, 0], [3, 0], [3, 1], [2, 1], [1, 1], [0, 1]])
  const snapshot = { ...snapshotWith(snake, { ...GROUND, walls: [[0, 5]] }), food: [[5, 5]] }
  const pixels = await pixelsOf(drawSnapshot(snapshot, lookOf('cells', depth, 'emoji')), 12)
  const grounds = [[0, 0], [1, 0], [1, 1], [0, 5], [5, 5], [0, 3]].map(([x, y]) => pixels[2 * y][2 * x])
  expect(new Set(grounds).size).toBe(6)
})

test('a gap in a maze\'s outer wall has wall behind it, unless the edges are open', () => {
  const walls = [[0, 0], [0, 1], [0, 3]]
  const sideOf = wrap => drawBoard({ ...NOTHING, ground: { ...GROUND, walls, wrap } }, lookOf('cells', 8, 'emoji'))[3]
  expect([false, true].map(wrap => stripVTControlCharacters(sideOf(wrap))[0])).toEqual(['█', '·'])
})

test.each([['emoji', 'cells', 150], ['blocks', 2, 300]])('%s keeps to its bytes a tick', (theme, scale, budget) => {
  const setup = createSetup({ seed: 'bytes' })
  const [engine, bot, painter] = [new SnakeGame(setup.options), createBot(3), new Painter(true)]
  let snapshot = snapshotOf({ setup, engine, ghost: null })
  function bytesFor(glide) {
    const look = { ...lookOf(scale, 24, theme), glide }
    const lines = overlay(drawBoard(snapshot, look), placeReactions(snapshot, look), look)
    return Buffer.byteLength(painter.update(lines, { columns: 80, rows: 24 }))
  }
  bytesFor()
  let bytes = 0
  while (engine.ticks < 200) {
    const before = snapshot
    engine.step([bot(engine)])
    snapshot = snapshotAfter(before, { setup, engine, ghost: null, intervalMs: 100 }, null)
    bytes += bytesFor({ before, lag: 1 }) + bytesFor({ before, lag: 0 })
  }
  expect(bytes / engine.ticks).toBeLessThanOrEqual(budget)
})

const wide = { name: 'wide', cols: 78, rows: 21, walls: [[9, 9]], start: { x: 5, y: 5, heading: 'right' } }

test.each([
  ['arena', SIZES.arena, 80, 24, 30],
  ['large', SIZES.large, 80, 24, 42],
  ['a 78x21 maze', { mode: 'maze', maze: wide }, 80, 24, 80],
  ['the daily', { mode: 'daily', day: '2027-01-02' }, 40, 12, 30],
  ['a built-in maze', { mode: 'maze', maze: builtInMaze('spiral') }, 40, 12, 30],
])('%s drops to one pixel a cell, and plays', async (_, choice, columns, rows, width) => {
  const app = show(playing(choice), { theme: 'emoji', columns, rows })
  const buffer = await app.buffer('enter')
  app.clock.advance(250)
  const middle = buffer.getLine(rows / 2)
  const painted = Array.from({ length: columns }, (_, x) => middle.getCell(x)).filter(cell => !cell.isBgDefault())
  expect([buffer.length, app.engine().ticks, painted.length]).toEqual([rows, 2, width])
})

test.each([
  [80, 24, 58], [86, 31, 86], [114, 40, 114], [300, 90, 114],
])('blocks fills %i by %i', async (columns, rows, width) => {
  const lines = await show(playing(), { theme: 'blocks', columns, rows }).lines()
  expect(lines.find(line => line.includes('▄')).trim()).toHaveLength(width)
})

test('a digit that a pixel cannot show is in the header', async () => {
  const app = show(playing({ mode: 'digits', ...SIZES.large }))
  expect(await app.text()).toContain(`Digit ${app.engine().foodValue}`)
})

test.each([
  ['emoji', 'cells', 24], ['emoji', 'cells', 0], ['ascii', 'cells', 0],
  ['blocks', 1, 24], ['blocks', 1, 4], ['blocks', 2, 8], ['blocks', 2, 0], ['blocks', 3, 4], ['blocks', 4, 0],
])('in %s at scale %s with %i bits, a hazard shows without its colour and hides nothing', (theme, scale, depth) => {
  const textOf = things => drawSnapshot({ ...NOTHING, ground: GROUND, ...things }, lookOf(scale, depth, theme))
    .map(line => stripVTControlCharacters(line)).join('\n')
  const hazards = Array.from({ length: 36 }, (_, index) => [index % 6, Math.floor(index / 6)])
  const things = { snakes: [snakeOf([[2, 2], [1, 2], [1, 3]])], food: [[4, 4]] }
  const withoutFloor = text => text.replace(/[ ░~▄]/g, '')
  expect(textOf({ hazards })).toMatch(/^[░~\n]+$/)
  expect(withoutFloor(textOf({ ...things, hazards }))).toBe(withoutFloor(textOf(things)))
  expect(textOf({ ...things, hazards })).not.toBe(textOf({ hazards }))
})

test('a board that ends in the middle of a line has no gap above its bottom border', async () => {
  const lines = drawBoard({ ...NOTHING, ground: { ...GROUND, rows: 7 } }, lookOf(3, 24))
  const column = (await pixelsOf(lines, 20)).map(row => row[10])
  const below = column.slice(column.findLastIndex(isFloor) + 1)
  expect(below.map(colour => colour === colourOf(INKS.wall))).toEqual([true, false, false])
})
