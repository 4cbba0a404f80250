import { describe, expect, test } from 'vitest'
import { TABS } from '../../src/app/records/tabs.ts'
import { THEMES } from '../support/board.ts'
import { linesOf, widthsOf } from '../support/emulator.ts'
import { homeWith, recordOf, storeIn, writeScratch } from '../support/games.ts'
import { show } from '../support/screens.ts'
import { scratchFolder } from '../support/terminal.ts'

const HOME = { name: 'home' }
const SMALLEST = { columns: 40, rows: 12 }
const SIZES = [[40, 12], [41, 13], [44, 14], [45, 15], [58, 22], [62, 22], [80, 24], [131, 51]]
const CRASHES = Array.from({ length: 20 }, (_, ticks) => recordOf({}, game => game.ticks > ticks, { crash: true }))
const LONG_GAME = recordOf({}, game => game.score === 1200)

function expectWholeAndCentred(buffer, { columns, rows }, slack) {
  const lines = linesOf(buffer)
  const drawn = lines.filter(line => line.trim() !== '')
  const left = Math.min(...drawn.map(line => line.search(/\S/)))
  const right = columns - Math.max(...widthsOf(buffer))
  const top = lines.indexOf(drawn[0])
  const bottom = rows - 1 - lines.lastIndexOf(drawn.at(-1))
  const picture = lines.join('\n')
  expect(lines, picture).toHaveLength(rows)
  expect(right, picture).toBeGreaterThanOrEqual(0)
  expect(Math.max(Math.abs(left - right), Math.abs(top - bottom)), picture).toBeLessThanOrEqual(slack)
  expect(drawn[0], picture).toMatch(/temir-sg|Records|Campaign|Score|Rounds|out|\d .* \d/)
  expect(drawn.at(-1), picture).toMatch(/quit|home|back/)
}

describe.each(THEMES)('%s', (theme) => {
  const smallestScale = theme === 'ascii' ? 2 : 1

  test.each(SIZES)('every screen is whole and centred in %i by %i', async (columns, rows) => {
    const { home } = await homeWith(LONG_GAME, ...CRASHES)
    const app = show(HOME, { columns, rows, theme, store: storeIn(home), smallestScale })
    const check = async (expected, ...keys) => {
      const buffer = await app.buffer(...keys)
      const text = linesOf(buffer).join('\n')
      expect(text).toMatch(expected)
      // The help is set from the left, and a wide screen has the card beside the board.
      const slack = { help: 8, over: columns > 100 ? 42 : 4 }[app.game.screen.name] ?? 4
      expectWholeAndCentred(buffer, app.size.value, slack)
      if (theme === 'ascii')
        expect(text).toMatch(/^[ -~\n]*$/)
    }
    for (const mode of app.game.menu.modeSetting.values) {
      await check(new RegExp(`Play +< ${mode} >`))
      await check(`Options for ${mode}`, 'o')
      app.press('escape', 'right')
    }
    for (let row = 0; row < app.game.menu.entries.length; row++)
      await check(/Continue +classic \(1200 pts\)[^]*Settings/, 'down')
    await check(rows >= 22 ? /Any snake's body[^]*Rival[^]*Edges/ : /Rival[^]*Edges/, 'v')
    await check(/Theme[^]*Keys/, 't')
    app.press('escape', 'down')
    await check('Choose what to play', '?')
    await check('Keys', 'left')
    await check(/Stage 1[^]*Goal/, 'escape', 'a')
    await check('Closed until stage 1', 'right')
    await check(/\[Bests\]/, 'm', 'g')
    for (const { name } of TABS.slice(1))
      await check(`[${name}]`, 'right')
    await check(/Records 1\/21[^]*replay[^]*help/)
    await check('Records 21/21', 'end')
    await check('Replay 0/', 'v')
    await check('Continue', 'm', 'm')
    await check('Score 1200', 'c')
    await check('Score 0', 'm', 'enter')
    await check('Paused', 'enter', 'p')
    await check('Fill the board', '?')
    for (const title of ['Medals', 'On the board', 'Keys'])
      await check(title, 'right')
    app.press('escape', 'p')
    app.clock.advance(5000)
    await check('Game over')
    await check('Full', 'm', 'b')
    await check('Get ready: 3', 'm', 'v', 'down', 'down', 'left', 'enter')
    app.clock.advance(30_000)
    await check(/round|draw/)
  })
})

test('Home has its border where there is room, and loses it where there is none', async () => {
  const app = show(HOME, { theme: 'emoji' })
  const borders = []
  for (const [columns, rows] of [[80, 24], [40, 12], [50, 16]]) {
    app.size.value = { columns, rows }
    borders.push((await app.text()).includes('╭'))
  }
  expect(borders).toEqual([true, false, true])
})

test.each([[80, 24, []], [40, 12, ['down']]])('in %i by %i, Home says to paste a code', async (columns, rows, keys) => {
  expect(await show(HOME, { columns, rows }).text(...keys)).toContain('Paste a friend\'s code')
})

test('the smallest Home has room for a warning beside all of its entries', async () => {
  const { home } = await homeWith(recordOf({}, game => game.score === 10))
  const app = show(HOME, { ...SMALLEST, store: storeIn(home), smallestScale: 2, preferences: { mode: 'maze' } })
  expect(await app.text()).toMatch(/This needs a 58x22 terminal[^]*Play[^]*Continue[^]*Settings/)
})

test('a store that cannot be read is not called empty', async () => {
  const store = storeIn(writeScratch('a-file', ''))
  store.list = store.newestUnfinished = () => Promise.reject(new Error('permission is denied for the data folder'))
  const app = show(HOME, { ...SMALLEST, store })
  expect(await app.text()).toContain('Cannot read the records')
  expect(await app.text('g')).toMatch(/Cannot read the records:\s+permission is\s+denied for the data folder/)
})

test.each([[39, 12], [40, 11], [12, 2]])('a terminal of %i by %i is told what size it needs', async (columns, rows) => {
  const lines = await show(HOME, { columns, rows }).lines()
  expect(lines.slice(0, rows).map(line => line.slice(0, columns)).join('\n')).toContain('Needs 40x12')
})

test.each([[80, 24], [40, 12]])('in %i by %i, each bad maze is named once, with its line', async (columns, rows) => {
  const store = storeIn(scratchFolder())
  const files = [1, 2, 3, 4, 5].map(line => ({ name: `m${line}`, text: `${'......\n'.repeat(line - 1)}.?.` }))
  store.mazes = async () => ({ folder: '~/mazes', files, problems: [] })
  const app = show(HOME, { columns, rows, store, preferences: { mode: 'maze' } })
  expect((await app.text('o')).match(/m\d:\d/g)).toEqual(['m1:1', 'm2:2', 'm3:3', 'm4:4', 'm5:5'])
})
