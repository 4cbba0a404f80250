import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { BUILT_IN_MAZES } from '../../src/index.ts'
import { fakeClock, openApp } from '../support/app.ts'
import { homeWith, recordOf, storeIn } from '../support/games.ts'

const HOME = { name: 'home' }

test('the choices make the game, and are remembered', async () => {
  const { press, engine, settle, store } = openApp()
  press('right', 'j', 'h', 'down', 'l', 'down', 'right', 'down', 'right', 'enter')
  expect(engine()).toMatchObject({ digits: true, cols: 18, rows: 8, startSpeed: 12, wrap: true })
  await settle()
  expect(await store.loadPreferences())
    .toEqual({ mode: 'digits', size: 'small', speed: 'fast', edges: 'open', theme: 'emoji' })
})

test('remembered choices come back, and unknown ones are ignored', () => {
  const preferences = { mode: 'maze', maze: BUILT_IN_MAZES[2], speed: 'constructor' }
  const { press, game } = openApp(HOME, { preferences })
  press('enter')
  expect(game.round.setup).toMatchObject({ mode: 'maze', maze: BUILT_IN_MAZES[2], options: { startSpeed: 8 } })
})

test.each([
  [80, 24, undefined, 28],
  [57, 24, undefined, 18],
  [80, 21, undefined, 18],
  [40, 12, 'large', 18],
  [82, 32, 'large', 40],
])('in a %i by %i terminal, with %s remembered, the board is %i wide', (columns, rows, size, cols) => {
  const { press, engine } = openApp(HOME, { columns, rows, preferences: { size } })
  press('enter')
  expect(engine().cols).toBe(cols)
})

test('the daily offers nothing that would change it, and Home follows the player\'s midnight', async () => {
  vi.stubEnv('TZ', 'America/Los_Angeles')
  onTestFinished(vi.unstubAllEnvs)
  const clock = fakeClock({ start: new Date('2027-01-04T23:30:20-08:00') })
  const { press, game } = openApp(HOME, { clock, preferences: { mode: 'daily', speed: 'fast' } })
  expect(game.menu.settings.map(setting => setting.name)).toEqual(['mode', 'theme', 'keys'])
  clock.advance(1_779_000)
  expect(game.menu.preview.day).toBe('2027-01-04')
  clock.advance(1000)
  expect(game.menu.preview.day).toBe('2027-01-05')
  press('enter')
  expect(game.round.setup).toMatchObject({ day: '2027-01-05', options: { startSpeed: 8 } })
})

test('Continue names its mode, and opens that game though another was paused since', async () => {
  const store = storeIn((await homeWith(recordOf({ mode: 'arcade' }, game => game.score === 10))).home)
  const { game, press, settle, engine } = openApp(HOME, { store })
  await settle()
  expect(game.menu.entries[0].label).toBe('Continue arcade (10 pts)')
  await store.save({ id: 'another2', record: recordOf({}, game => game.ticks === 1) })
  press('c')
  await settle()
  expect(engine()).toMatchObject({ score: 10, wrap: true })
})

test('a store that cannot be read is not taken for an empty one', async () => {
  const refuse = () => Promise.reject(new Error('permission is denied'))
  const store = { ...storeIn((await homeWith()).home), list: refuse, newestUnfinished: refuse }
  const { game, press, settle } = openApp(HOME, { store })
  await settle()
  expect(game.menu.problem).toBe('Cannot read the records: permission is denied')
  press('g')
  await settle()
  expect(game.records.notice).toBe('Cannot read the records: permission is denied')
})

test('of two keys on Records that come together, the first wins', async () => {
  const store = storeIn((await homeWith(recordOf({}, game => game.score === 10))).home)
  const { game, press, settle } = openApp({ name: 'records' }, { store })
  await settle()
  press('g', 'v', 'r')
  await settle()
  expect(game.screen.name).toBe('replay')
  press('m')
  expect([game.screen.name, game.round]).toEqual(['records', null])
})

test('the fixed Edges of an open maze do not change those of classic', async () => {
  const { home } = await homeWith()
  mkdirSync(join(home, 'mazes'))
  writeFileSync(join(home, 'mazes', 'open.txt'), `edges = open\n${'........\n'.repeat(6)}`)
  const preferences = { mode: 'maze', maze: 'open.txt' }
  const { game, press, settle, engine } = openApp(HOME, { store: storeIn(home), preferences })
  await settle()
  press('down', 'down', 'down', 'right')
  expect(game.menu.settings[game.menu.cursor]).toMatchObject({ name: 'edges', value: 'open' })
  game.menu.choose('mode', 'classic')
  press('enter')
  expect(engine().wrap).toBe(false)
})

test('Enter opens the entry under the cursor', () => {
  const { press, game } = openApp()
  press('up', 'up', 'enter')
  expect(game.screen.name).toBe('records')
})

test('the best is that of the game on offer, whether a key or a resize changed it', async () => {
  const small = recordOf({}, game => game.score === 30, { crash: true })
  const { game, size, press, settle } = openApp(HOME, { store: storeIn((await homeWith(small)).home) })
  const best = () => settle().then(() => game.menu.best)
  expect(await best()).toBeNull()
  size.value = { columns: 40, rows: 12 }
  expect(await best()).toBe(small.score)
  press('right')
  expect(await best()).toBeNull()
})
