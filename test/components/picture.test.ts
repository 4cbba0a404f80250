import { stripVTControlCharacters } from 'node:util'
import { describe, expect, test } from 'vitest'
import { drawBoard, drawFigures } from '../../components/art/board.ts'
import { INKS, SNAKE_INKS } from '../../components/art/inks.ts'
import { THEMES } from '../../components/themes.ts'
import { NOTHING } from '../../src/app/figures.ts'
import { builtInMaze, SIZES } from '../../src/index.ts'
import { playing } from '../support/app.ts'
import { bufferAfter, widthsOf } from '../support/emulator.ts'
import { show } from '../support/screens.ts'

const GROUND = { cols: 6, rows: 6, wrap: false, walls: [] }
const HEADINGS = { '0,-1': 'up', '1,0': 'right', '0,1': 'down', '-1,0': 'left' }

function snakeOf(body, changes = {}) {
  const heading = HEADINGS[[body[0][0] - body[1][0], body[0][1] - body[1][1]]]
  return { seat: 0, body, heading, movedAt: 20, fate: null, score: 0, ...changes }
}

const figuresWith = (snake, ground = GROUND) => ({ ...NOTHING, ground, snakes: [snake] })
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

/** By pixel, the colour that a terminal shows, or `null` for its background. */
async function pixelsOf(lines) {
  const buffer = await bufferAfter(lines.join('\r\n'), { columns: 60, rows: lines.length })
  return lines.flatMap((_, y) => ['▀', '▄'].map(half => Array.from({ length: 30 }, (_, x) => {
    const cell = buffer.getLine(y).getCell(x)
    if (cell.getChars() === half || cell.getChars() === '█')
      return cell.getFgColor()
    return cell.isBgDefault() ? null : cell.getBgColor()
  })))
}

describe.each([2, 3, 4])('at %i pixels a cell', (scale) => {
  test.each([0, 4, 24])('no two snakes on the same cells look alike, with %i bits of colour', (depth) => {
    const pictures = coils().map(body => drawFigures(figuresWith(snakeOf(body)), lookOf(scale, depth)).join('\n'))
    expect([pictures.length, new Set(pictures).size]).toEqual([40, 40])
  })

  test.each([
    ['on the board', [[3, 1], [2, 1], [1, 1]], [[4, 1], [3, 1], [2, 1]]],
    ['across an open edge', [[5, 1], [4, 1], [3, 1]], [[0, 1], [5, 1], [4, 1]]],
  ])('the head glides a pixel at a time, %s', async (_, from, to) => {
    const ground = { ...GROUND, wrap: true }
    const before = figuresWith(snakeOf(from), ground)
    const now = figuresWith(snakeOf(to, { heading: 'right', movedAt: 21 }), ground)
    const noses = []
    for (let lag = scale; lag >= 0; lag--) {
      const pixels = await pixelsOf(drawFigures(now, { ...lookOf(scale, 24), glide: { before, lag } }))
      const row = pixels[scale + ((scale - 1) >> 1)].slice(0, 6 * scale)
      noses.push(row.findIndex((ink, x) => ink === -1 && row[(x + 1) % row.length] === null))
    }
    const steps = noses.slice(1).map((x, step) => (x - noses[step] + 6 * scale) % (6 * scale))
    expect(steps).toEqual(new Array(scale).fill(1))
  })

  test('a cell keeps its colour as the snake moves on, and the colour drifts along the body', async () => {
    const row = (head, movedAt) => snakeOf([0, 1, 2, 3, 4].map(back => [head - back, 1]), { movedAt })
    const inksOf = async snake => (await pixelsOf(drawFigures(figuresWith(snake), lookOf(scale, 24))))[scale]
    const [before, after] = [await inksOf(row(4, 20)), await inksOf(row(5, 21))]
    expect(after.slice(2 * scale, 3 * scale + 1)).toEqual(before.slice(2 * scale, 3 * scale + 1))
    expect(after[2 * scale]).not.toBe(after[3 * scale])
  })

  test('with no colour, the snakes of a match still differ', () => {
    const pictures = [0, 1, 2, 3].map(seat => drawFigures(figuresWith(snakeOf(coils()[0], { seat })), lookOf(scale, 0)))
    expect(new Set(pictures.map(String)).size).toBe(4)
  })
})

test('every ink shows on black and on white', () => {
  const linear = level => level <= 10 ? level / 3294 : ((level / 255 + 0.055) / 1.055) ** 2.4
  const lightOf = ([red, green, blue]) => 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue) + 0.05
  const contrasts = ({ rgb }) => [lightOf(rgb) / 0.05, 1.05 / lightOf(rgb)]
  const { food, bonus, wall, ghost, crashed, won } = INKS
  expect(Math.min(...[food, bonus, wall, ghost, crashed, won, ...SNAKE_INKS[0]].flatMap(contrasts))).toBeGreaterThan(3)
  expect(Math.min(...SNAKE_INKS.flat().flatMap(contrasts))).toBeGreaterThan(2.2)
})

test.each(['emoji', 'ascii'])('%s cells are two columns wide, and differ by more than colour', async (theme) => {
  const { skins, digit, ...things } = THEMES[theme].cells
  const parts = ({ head, across, upright, bend, tail }) => [head, { across, upright, bend }, tail].map(Object.values)
  const ofSnakes = skins.flatMap(skin => [...new Set(parts(skin).flat())])
  const cells = [...Object.values(things), ...[1, 2, 9].map(digit), ...ofSnakes]
  const buffer = await bufferAfter(cells.map(cell => `${cell}|`).join('\r\n'), { columns: 9, rows: cells.length })
  expect(new Set(widthsOf(buffer))).toEqual(new Set([3]))
  expect(new Set(cells.map(cell => stripVTControlCharacters(cell))).size).toBe(cells.length)
})

test.each([
  ['emoji', ['😃🟧🟠', '⬛⬛🟧', '⬛⬛🔶']],
  ['ascii', ['<<==++', '    ||', '    \\/']],
])('%s shows which way the body runs', (theme, rows) => {
  const snake = snakeOf([[0, 0], [1, 0], [2, 0], [2, 1], [2, 2]])
  const lines = drawFigures(figuresWith(snake, { ...GROUND, cols: 3, rows: 3 }), lookOf('cells', 8, theme))
  expect(lines.map(line => stripVTControlCharacters(line))).toEqual(rows)
})

test('a gap in a maze\'s outer wall has wall behind it, unless the edges are open', () => {
  const walls = [[0, 0], [0, 1], [0, 3]]
  const sideOf = wrap => drawBoard({ ...NOTHING, ground: { ...GROUND, walls, wrap } }, lookOf('cells', 8, 'emoji'))[3]
  expect([false, true].map(wrap => stripVTControlCharacters(sideOf(wrap))[0])).toEqual(['█', '·'])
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
  const lines = await app.lines('enter')
  app.clock.advance(250)
  const border = lines.find(line => line.includes('▀')).trim()
  expect([lines.length, app.engine().ticks, border.length]).toEqual([rows, 2, width])
})

test.each([
  [80, 24, 58], [86, 31, 86], [114, 40, 114], [300, 90, 114],
])('blocks fills %i by %i', async (columns, rows, width) => {
  const lines = await show(playing(), { theme: 'blocks', columns, rows }).lines()
  expect(lines.find(line => line.includes('┌')).trim()).toHaveLength(width)
})

test('a digit that a pixel cannot show is in the header', async () => {
  const app = show(playing({ mode: 'digits', ...SIZES.large }))
  expect(await app.text()).toContain(`Digit ${app.engine().foodValue}`)
})
