import { stripVTControlCharacters } from 'node:util'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { createBoardDrawer, drawBoard } from '../../components/art/board.ts'
import { FLOOR_INKS, INKS } from '../../components/art/inks.ts'
import { overlay, placeReactions } from '../../components/art/overlay.ts'
import { THEMES } from '../../components/themes.ts'
import { snapshotAfter } from '../../src/app/board/reactions.ts'
import { CALM, NOTHING, snapshotOf } from '../../src/app/board/snapshot.ts'
import { builtInMaze, createBot, createRival, createSetup, SIZES, SnakeGame } from '../../src/index.ts'
import { createGameSetup, startEngine } from '../../src/modes/index.ts'
import { toText } from '../../src/terminal/cells.ts'
import { Painter } from '../../src/terminal/painter.ts'
import { playing } from '../support/app.ts'
import { bufferAfter, looksAfter, widthsOf } from '../support/emulator.ts'
import { show } from '../support/screens.ts'

const GROUND = { cols: 6, rows: 6, wrap: false, walls: [] }
const HEADINGS = { '0,-1': 'up', '1,0': 'right', '0,1': 'down', '-1,0': 'left' }

function snakeOf(body, changes = {}) {
  const heading = HEADINGS[[body[0][0] - body[1][0], body[0][1] - body[1][1]]]
  return { ...CALM, seat: 0, body, heading, movedAt: 20, score: 0, ...changes }
}

const snapshotWith = (snake, ground = GROUND) => ({ ...NOTHING, ground, snakes: [snake] })
const lookOf = (scale, depth, theme = 'blocks') => ({ theme: THEMES[theme], scale, depth })

function drawSnapshot(snapshot, { glide, ...look }) {
  return createBoardDrawer(snapshot.ground, look, false)(snapshot, { glide }).map(toText)
}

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
  const buffer = await bufferAfter(lines.join('\r\n'), { columns: 80, rows: lines.length })
  return lines.flatMap((_, y) => ['▀', '▄'].map(covers => Array.from({ length: width }, (_, x) => {
    const cell = buffer.getLine(y).getCell(x)
    return covers === cell.getChars() ? cell.getFgColor() : cell.getBgColor()
  })))
}

function pixelsAt(scale, snapshot, glide) {
  return pixelsOf(drawSnapshot(snapshot, { ...lookOf(scale, 24), glide }), 6 * scale)
}

function placesOf(pixels, isWanted = colour => !isFloor(colour)) {
  return pixels.flatMap((row, y) => row.flatMap((colour, x) => isWanted(colour) ? [[x, y]] : []))
}

describe.each([2, 3, 4, 5, 6])('at %i pixels a cell', (scale) => {
  test.each([0, 4, 24])('no two snakes on the same cells look alike, with %i bits of colour', (depth) => {
    const pictures = coils().map(body => drawSnapshot(snapshotWith(snakeOf(body)), lookOf(scale, depth)).join('\n'))
    expect([pictures.length, new Set(pictures).size]).toEqual([40, 40])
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
    // The last gap is the border's place.
    const inside = places => places.filter(([, y]) => y < 6 * scale - 1).sort()
    let places = placesOf(await pixelsAt(scale, before))
    for (let lag = scale - 1; lag >= 0; lag--) {
      places = places.map(place => place.map((at, axis) => (at + step[axis]) % (6 * scale)))
      expect(inside(placesOf(await pixelsAt(scale, now, { before, lag })))).toEqual(inside(places))
    }
  })

  test('a cell keeps its colour as the snake moves on, and differs from the next', async () => {
    const row = (head, movedAt) => snakeOf([0, 1, 2, 3, 4].map(back => [head - back, 1]), { movedAt })
    const middle = (scale - 1) >> 1
    const inksOf = async snake => (await pixelsAt(scale, snapshotWith(snake)))[scale + middle]
    const [before, after] = [await inksOf(row(4, 20)), await inksOf(row(5, 21))]
    expect(after[3 * scale + middle]).toBe(before[3 * scale + middle])
    expect(after[3 * scale + middle]).not.toBe(after[4 * scale + middle])
  })

  test.each([[0, 2], [4, 2], [24, 8]])('with %i bits and %i seats, snakes are numbered', (depth, seats) => {
    const pictures = [0, 1, 2, 3, 4, 5, 6, 7].map((seat) => {
      const snapshot = { ...snapshotWith(snakeOf(coils()[0], { seat, mood: 'afraid' })), seats }
      return stripVTControlCharacters(drawSnapshot(snapshot, lookOf(scale, depth)).join('')).replace(/\D/g, '')
    })
    expect(pictures.slice(1)).toEqual([...'2345678'].map(number => number + number))
  })
})

test('at two pixels a cell, there is a seam only where two stretches lie side by side', () => {
  const bodies = [
    [[1, 1], [2, 1], [3, 1], [3, 2], [3, 3]],
    [[1, 1], [2, 1], [3, 1], [3, 2], [2, 2]],
    [[1, 1], [1, 2], [1, 3], [2, 3], [2, 2]],
  ]
  const texts = bodies.map(body => drawSnapshot(snapshotWith(snakeOf(body)), lookOf(2, 24)).join(''))
  expect(texts.map(text => [/▁/.test(text), /▕/.test(text)])).toEqual([[false, false], [true, false], [false, true]])
})

describe.each([3, 4, 5, 6])('pixel art of %i pixels', (scale) => {
  const pictureOf = things => drawSnapshot({ ...NOTHING, ground: GROUND, ...things }, lookOf(scale, 24)).join('')

  test('the body is a pixel narrower than its cell, also with a meal in a coil, and the tail tapers', async () => {
    const body = [[0, 1], [1, 1], [2, 1], [3, 1], [4, 1], [4, 2], [3, 2], [2, 2], [1, 2], [0, 2]]
    const places = placesOf(await pixelsAt(scale, snapshotWith(snakeOf(body, { bulges: [{ index: 3 }] }))))
    const column = wanted => places.filter(([x]) => x === wanted).map(([, y]) => y)
    const stretch = top => Array.from({ length: scale - 1 }, (_, y) => top + y)
    expect(column(3 * scale + 1)).toEqual([...stretch(scale), ...stretch(2 * scale)])
    expect(column(0).filter(y => y >= 2 * scale).length).toBeLessThan(scale - 1)
  })

  test('each heading and each mood has a head of its own', () => {
    const heads = Object.values(HEADINGS).flatMap((heading) => {
      return ['hungry', 'eating', 'feasting', 'afraid', 'happy']
        .map(mood => pictureOf({ snakes: [{ ...CALM, seat: 0, body: [[2, 2]], movedAt: 20, heading, mood }] }))
    })
    expect(new Set(heads).size).toBe(20)
  })

  test('each digit differs, and from four pixels it is as high as its tile', async () => {
    const boards = [1, 2, 3, 4, 5, 6, 7, 8, 9].map(digit => ({ ...NOTHING, ground: GROUND, food: [[2, 2]], digit }))
    expect(new Set(boards.map(pictureOf)).size).toBe(9)
    expect(new Set(placesOf(await pixelsAt(scale, boards[7])).map(([, y]) => y)).size).toBeGreaterThanOrEqual(scale)
  })
})

const GAMES = [
  seed => createSetup({ mode: 'arcade', cols: 10, rows: 8, seed }),
  seed => createSetup({ mode: 'digits', cols: 9, rows: 7, seed }),
  seed => createSetup({ mode: 'maze', maze: builtInMaze('spiral'), seed }),
  seed => createGameSetup({ mode: 'versus', cols: 14, rows: 12, wrap: true, seed, seats: new Array(8).fill('1') }),
  seed => createGameSetup({ mode: 'royale', cols: 7, rows: 7, seed, seats: ['2', '2', '2'] }),
]

test('a board that is redrawn frame after frame equals a fresh drawing, and so does the terminal', async () => {
  const looks = [['emoji', 'cells'], ['ascii', 'cells'], ...[1, 2, 3, 4, 5, 6, 8].map(scale => ['blocks', scale])]
  const frame = fc.record({ ticks: fc.constantFrom(0, 1, 1, 1, 9), lag: fc.nat(5), isBlinking: fc.boolean() })
  const cases = [fc.constantFrom(...GAMES), fc.constantFrom(...looks), fc.constantFrom(0, 8, 24), fc.nat()]
  const frames = fc.array(frame, { minLength: 12 })
  await fc.assert(fc.asyncProperty(...cases, frames, async (setupFor, art, depth, seed, all) => {
    const setup = setupFor(`seed${seed}`)
    const scene = { setup, engine: startEngine(setup), ghost: null, intervalMs: 100 }
    const bot = setup.match ? createRival(1) : createBot(2)
    const [look, size, painter] = [lookOf(art[1], depth, art[0]), { columns: 90, rows: 40 }, new Painter(depth > 0)]
    let [before, now] = new Array(2).fill(snapshotOf(scene))
    const draw = createBoardDrawer(now.ground, look)
    let [output, fresh] = ['', []]
    for (const { ticks, lag, isBlinking } of all) {
      for (let tick = 0; tick < ticks && scene.engine.status !== 'finished'; tick++) {
        scene.engine.step(scene.engine.snakes.map((_, seat) => bot(scene.engine, seat)));
        [before, now] = [now, snapshotAfter(now, scene, null)]
      }
      const moment = { isBlinking, glide: { before, lag: art[1] > 1 ? lag % Math.min(art[1], 4) : 0 } }
      const rows = draw(now, moment)
      fresh = createBoardDrawer(now.ground, look)(now, moment)
      expect(rows.map(toText)).toEqual(fresh.map(toText))
      output += painter.update(rows, size)
    }
    expect(await looksAfter(output, size)).toEqual(await looksAfter(new Painter(depth > 0).update(fresh, size), size))
  }), { seed: 3, numRuns: 40 })
})

test('a move leaves every other row as it was, so that nothing compares it again', () => {
  const draw = createBoardDrawer(GROUND, lookOf(6, 24))
  const [before, after] = [3, 4].map(x => draw(snapshotWith(snakeOf([[x, 2], [x - 1, 2], [x - 2, 2]]))))
  expect(after.flatMap((row, y) => row === before[y] ? [] : y)).toEqual([6, 7, 8, 9])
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
  expect([false, true].map(wrap => sideOf(wrap)[0].character)).toEqual(['█', '·'])
})

test.each([['emoji', 'cells', 150], ['blocks', 2, 300]])('%s keeps to its bytes a tick', (theme, scale, budget) => {
  const setup = createSetup({ seed: 'bytes' })
  const [engine, bot, painter] = [new SnakeGame(setup.options), createBot(3), new Painter(true)]
  let snapshot = snapshotOf({ setup, engine, ghost: null })
  const look = lookOf(scale, 24, theme)
  const draw = createBoardDrawer(snapshot.ground, look)
  function bytesFor(glide) {
    const lines = overlay(draw(snapshot, { glide }), placeReactions(snapshot, look, glide?.before), look)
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

/** The columns and lines that are painted, and whether there are emoji. */
async function boardIn(app) {
  const buffer = await app.buffer()
  const painted = Array.from({ length: buffer.length - 2 }, (_, y) => buffer.getLine(y + 1))
    .map(line => Array.from({ length: line.length }, (_, x) => line.getCell(x)))
    .map(cells => cells.filter(cell => !cell.isBgDefault() || /[▀▄█]/.test(cell.getChars())).length)
  return [Math.max(...painted), painted.filter(Boolean).length, (await app.text()).includes('🍗')]
}

test.each([
  ['blocks', 80, 24, 58, 20, false], ['blocks', 86, 30, 85, 28, false], ['blocks', 300, 95, 282, 91, false],
  ['emoji', 210, 57, 58, 20, true], ['auto', 80, 24, 58, 20, true], ['auto', 139, 57, 58, 20, true],
  ['auto', 210, 39, 58, 20, true], ['auto', 140, 40, 113, 37, false], ['auto', 159, 47, 113, 37, false],
  ['auto', 210, 57, 169, 55, false],
])('in %s at %i by %i, the board is %i by %i', async (theme, columns, rows, ...board) => {
  expect(await boardIn(show(playing(), { theme, columns, rows }))).toEqual(board)
})

// 0.4.0 stored only the settings that the player changed, so a stored theme is a chosen one.
test.each([
  [{ speed: 'fast' }, 'auto', false], [{ theme: 'emoji' }, 'emoji', true],
])('with the preferences %o, the theme is %s', async (preferences, theme, hasEmoji) => {
  const app = show(playing(), { overrides: { theme: undefined }, preferences, columns: 159, rows: 47 })
  expect([app.game.menu.theme, (await boardIn(app))[2]]).toEqual([theme, hasEmoji])
})

test.each([[80, 24], [40, 12]])('at %i by %i, Settings has one sample', async (columns, rows) => {
  const text = await show({ name: 'home', page: 'settings' }, { theme: 'ascii', columns, rows }).text()
  expect(text.match(/\+\+=+>>/g)).toHaveLength(1)
})

test('a digit that a pixel cannot show is in the header', async () => {
  const app = show(playing({ mode: 'digits', ...SIZES.large }))
  expect(await app.text()).toContain(`Digit ${app.engine().foodValue}`)
})

test.each([
  ['emoji', 'cells', 24], ['emoji', 'cells', 0], ['ascii', 'cells', 0],
  ['blocks', 1, 24], ['blocks', 1, 4], ['blocks', 2, 8], ['blocks', 2, 0],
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
