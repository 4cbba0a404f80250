import { stripVTControlCharacters } from 'node:util'
import { describe, expect, onTestFinished, test } from 'vitest'
import App from '../../components/App.vue'
import { THEMES as THEME_CELLS } from '../../components/themes.ts'
import { planToContinue } from '../../composables/launch.ts'
import { MODES } from '../../src/index.ts'
import { mount } from '../../src/terminal/temir.ts'
import { widthOf } from '../../src/terminal/text.ts'
import { openApp, playing } from '../support/app.ts'
import { THEMES } from '../support/board.ts'
import { homeWith, recordOf, storeIn } from '../support/games.ts'

/** The app's frames as plain lines. Any warning from Vue fails the test. */
function show(launch, options) {
  const app = openApp(launch, options)
  const errors = []
  let frame = ''
  const view = mount(App, { game: app.game, size: app.size }, {
    columns: () => Math.max(40, app.size.value.columns),
    onFrame: (next) => { frame = next },
    onError: error => errors.push(error),
  })
  onTestFinished(view.unmount)

  async function lines(...keys) {
    app.press(...keys)
    await app.settle()
    expect(errors).toEqual([])
    return stripVTControlCharacters(frame).split('\n')
  }

  return { ...app, lines, text: async (...keys) => (await lines(...keys)).join('\n') }
}

function expectWholeAndCentred(lines, { columns, rows }) {
  const drawn = lines.filter(line => line.trim() !== '')
  const left = Math.min(...drawn.map(line => line.search(/\S/)))
  const right = columns - Math.max(...drawn.map(widthOf))
  const top = lines.indexOf(drawn[0])
  const bottom = rows - 1 - lines.lastIndexOf(drawn.at(-1))
  const picture = lines.join('\n')
  expect(lines, picture).toHaveLength(rows)
  expect(right, picture).toBeGreaterThanOrEqual(0)
  expect(Math.max(Math.abs(left - right), Math.abs(top - bottom)), picture).toBeLessThanOrEqual(2)
  expect(drawn.at(-1), picture).toMatch(/quit|home|back/)
}

describe.each(THEMES)('%s', (theme) => {
  test.each([[40, 12], [41, 13], [44, 14], [58, 22], [62, 22], [80, 24], [131, 51]])('every screen is whole and centred in %i by %i', async (columns, rows) => {
    const { home } = await homeWith(recordOf({}, game => game.score === 1200), ...Array.from({ length: 20 }, (_, ticks) => recordOf({}, game => game.ticks > ticks, { crash: true })))
    const app = show({ to: 'home' }, { columns, rows, theme, store: storeIn(home) })
    const check = async (expected, ...keys) => {
      const lines = await app.lines(...keys)
      expect(lines.join('\n')).toContain(expected)
      expectWholeAndCentred(lines, app.size.value)
      if (theme === 'ascii')
        expect(lines.join('')).toMatch(/^[ -~]*$/)
    }
    for (const mode of MODES) {
      await check(`< ${mode} >`)
      await check('Watch the autopilot', 'right')
    }
    await check('Records 1/21', 'g')
    await check('Records 21/21', 'end')
    await check('Replay 0/', 'v')
    await check('Continue (1200 pts)', 'm', 'm')
    await check('Score 1200', 'c')
    await check('Score 0', 'm', 'enter')
    await check('Paused', 'enter', 'p')
    app.press('p')
    app.clock.advance(5000)
    await check('Game over')
    await check('Full', 'm', 'b')
  })

  test('every cell is two columns wide, and no two kinds look alike without colour', () => {
    const { ground, head, body, tail, crash, winner, food, digit, bonus, wall, ghostHead, ghostBody, ghostFood } = THEME_CELLS[theme]
    const tails = theme === 'emoji' ? [] : Object.values(tail)
    const cells = [ground, ...new Set(Object.values(head)), body, ...tails, crash, winner, food, bonus, wall, ghostHead, ghostBody, ghostFood, ...[1, 2, 9].map(digit)]
    expect(new Set(cells.map(widthOf))).toEqual(new Set([2]))
    expect(new Set(cells.map(cell => stripVTControlCharacters(cell))).size).toBe(cells.length)
  })
})

test('Home has its double border where there is room, and loses it where there is none', async () => {
  const app = show({ to: 'home' }, { theme: 'emoji' })
  const borders = []
  for (const [columns, rows] of [[80, 24], [40, 12], [50, 16]]) {
    app.size.value = { columns, rows }
    borders.push((await app.text()).includes('╔'))
  }
  expect(borders).toEqual([true, false, true])
})

test.each([['up', 'below'], ['down', 'above']])('after a crash going %s, the panel lies %s the middle', async (direction, side) => {
  const app = show(playing(), { theme: 'emoji' })
  app.press(direction)
  app.clock.advance(5000)
  const lines = await app.lines()
  const rowOf = mark => lines.findIndex(line => line.includes(mark))
  const middle = (rowOf('┌') + rowOf('└')) / 2
  expect(side === 'below' ? [rowOf('💥'), middle, rowOf('╔')] : [rowOf('╚'), middle, rowOf('💥')]).toSatisfy(([a, b, c]) => a > 0 && a < b && b < c)
  expect(new Set(lines.slice(rowOf('┌'), rowOf('└') + 1).map(widthOf)).size).toBe(1)
})

test.each([
  [0, '😂 no medal, 10 to bronze'],
  [190, '🥉 bronze, 10 to silver'],
  [200, '🥈 silver, 300 to gold'],
  [500, '🥇 gold, 300 to trophy'],
  [800, '🏆 trophy'],
])('a score of %i gets "%s"', async (score, medal) => {
  let record
  // On its way into the wall, the snake may chance on another meal.
  for (let seed = 0; record?.score !== score; seed++)
    record = recordOf({ seed: `medal${seed}` }, game => game.score >= score, { crash: true })
  expect(await show({ to: 'play', plan: planToContinue(record, null) }, { theme: 'emoji', columns: 40, rows: 12 }).text()).toContain(medal)
})

test('a full board is a win, and looks like one', async () => {
  const text = await show({ to: 'play', plan: planToContinue(recordOf({ cols: 6, rows: 6 }, () => false), null) }, { theme: 'emoji' }).text()
  expect(text).toContain('🎉 You win 🎉 · filled the board')
  expect(text).toContain('😎')
  expect(text).not.toMatch(/💥|Game over/)
})

test.each([[39, 12], [40, 11], [12, 2]])('a window of %i by %i is told what size it needs', async (columns, rows) => {
  const lines = await show({ to: 'home' }, { columns, rows }).lines()
  expect(lines.slice(0, rows).join('\n')).toContain('Needs 40x12')
})

test('Exit is five lines at most, even with a long seed in a narrow window', async () => {
  const app = show(playing({ cols: 18, rows: 8, seed: '蛇'.repeat(256) }), { columns: 40, rows: 12 })
  app.press('up')
  app.clock.advance(125)
  const lines = await app.lines('q')
  expect(lines).toEqual([expect.stringContaining('unfinished'), expect.stringContaining('Seed 蛇蛇'), expect.stringMatching(/^蛇+\.\.\.$/), expect.stringContaining('Saved'), expect.stringMatching(/^temir-sg continue \w+$/)])
  expect(Math.max(...lines.map(widthOf))).toBeLessThanOrEqual(40)
})
