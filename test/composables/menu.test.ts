import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { statsOf } from '../../src/app/status/header-stats.ts'
import { BUILT_IN_MAZES } from '../../src/index.ts'
import { createStore } from '../../src/records/filing/store.ts'
import { memoryFiles } from '../../src/records/indexed-db/memory-files.ts'
import { fakeClock, openApp } from '../support/app.ts'
import { homeWith, recordOf, storeIn } from '../support/games.ts'

const HOME = { name: 'home' }

const rowsOf = ({ menu }) => menu.entries.map(({ label, detail }) => `${label} ${detail}`.trim())
const settingsOf = ({ menu }) => menu.settings.map(({ name }) => name)

test('Home leads with what there is to play, and no entry is also a mode', async () => {
  const { game, press, settle } = openApp()
  await settle()
  expect(game.menu.entries.map(({ key, label }) => `${key} ${label}`))
    .toEqual(['s Play', 'd Daily', 'a Campaign', 'v Versus', 'g Records', 'b Watch', 't Settings'])
  expect([settingsOf(game), game.menu.modeSetting.values]).toEqual([[], ['classic', 'digits', 'arcade', 'maze']])
  press('enter')
  expect(game.round.setup.mode).toBe('classic')
})

test.each([
  ['o', ['size', 'speed', 'edges'], 'play'],
  ['v', expect.arrayContaining(['rival', 'rivals', 'board', 'speed', 'edges']), 'versus'],
  ['t', ['theme', 'keys'], 'settings'],
])('%s opens a page of settings, and Esc leads back to its entry', (key, names, entry) => {
  const { game, press } = openApp()
  press('down', key)
  expect(settingsOf(game)).toEqual(names)
  press('down', '?', 'escape')
  expect(game.menu.cursor).toBe(1)
  press('escape')
  expect(game.menu.entryAtCursor.name).toBe(entry)
})

test('a front end with no themes and no keys has no Settings', () => {
  const { game, press } = openApp(HOME, { platform: { isBrowser: true, themes: [] } })
  press('t')
  expect([game.menu.page, game.menu.entries.at(-1).name]).toEqual([undefined, 'watch'])
})

test('the cursor stays on its entry when Continue appears above it', async () => {
  const store = storeIn((await homeWith(recordOf({}, game => game.score === 10))).home)
  const { game, press, settle } = openApp(HOME, { store })
  press('down')
  await settle()
  expect([game.menu.cursor, game.menu.entryAtCursor.name]).toEqual([2, 'daily'])
})

test.each(['daily', 'versus'])('preferences with the mode %s open on that entry, and lose nothing', async (mode) => {
  const preferences = { mode, rival: 'hard', rivals: '2', board: 'pillars', speed: 'fast' }
  const { game, press, settle, store } = openApp(HOME, { preferences })
  await store.savePreferences(preferences)
  expect(game.menu.entryAtCursor.name).toBe(mode)
  press('v', 'enter')
  expect(game.round.setup).toMatchObject({ maze: 'pillars', match: { seats: ['human', '3', '3'] } })
  press('p', 'm', 's')
  expect(game.round.setup).toMatchObject({ mode: 'classic', options: { startSpeed: 12 } })
  press('m')
  await settle()
  expect([game.menu.cursor, await store.loadPreferences()]).toEqual([0, { ...preferences, mode: 'classic' }])
})

test('a match leaves the mode of Play alone, and b watches the selected game', () => {
  const { game, press } = openApp(HOME, { preferences: { mode: 'arcade' } })
  const modes = [['v', 'b'], ['m', 'b'], ['m', 'down', 'b']].map((keys) => {
    press(...keys)
    return game.round.isAutopilot && game.round.setup.mode
  })
  expect(modes).toEqual(['versus', 'arcade', 'daily'])
})

test('the daily stays listed with its best and the streak, and its board has the date', async () => {
  const played = day => recordOf({ mode: 'daily', day }, game => game.score === 20, { crash: true })
  const today = played('2026-03-14')
  const store = storeIn((await homeWith(played('2026-03-13'), today)).home)
  const { game, press, settle, clock } = openApp(HOME, { store })
  const rowAfter = async (hours) => {
    clock.advance(hours * 3_600_000)
    await settle()
    return rowsOf(game)[1]
  }
  expect(await rowAfter(0)).toBe(`Daily best ${today.score}, 2-day streak`)
  expect(await rowAfter(12)).toBe('Daily new today, 2-day streak')
  expect(await rowAfter(24)).toBe('Daily new today')
  press('d', 'enter')
  clock.advance(125)
  expect([game.round.engine.ticks, statsOf(game)[0]]).toMatchObject([1, { label: 'Daily', value: '2026-03-16' }])
})

test('the choices make the game, and are remembered', async () => {
  const { press, engine, settle, store } = openApp()
  press('right', 'o', 'h', 'j', 'l', 'down', 'right', 't', 'right', 'enter', 's')
  expect(engine()).toMatchObject({ digits: true, cols: 18, rows: 8, startSpeed: 12, wrap: true })
  await settle()
  expect(await store.loadPreferences())
    .toEqual({ mode: 'digits', size: 'small', speed: 'fast', edges: 'open', theme: 'auto' })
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

test('no setting changes the daily, and Home follows the player\'s midnight', async () => {
  vi.stubEnv('TZ', 'America/Los_Angeles')
  onTestFinished(vi.unstubAllEnvs)
  const clock = fakeClock({ start: new Date('2027-01-04T23:30:20-08:00') })
  const { press, game } = openApp(HOME, { clock, preferences: { speed: 'fast' } })
  press('down')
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
  expect(rowsOf(game)[1]).toBe('Continue arcade (10 pts)')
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
  press('o', 'down', 'down', 'right')
  expect(game.menu.settingAtCursor).toMatchObject({ name: 'edges', value: 'open' })
  game.menu.choose('mode', 'classic')
  press('enter')
  expect(engine().wrap).toBe(false)
})

test('Enter opens the entry under the cursor', () => {
  const { press, game } = openApp()
  press('up', 'up', 'up', 'enter')
  expect(game.screen.name).toBe('records')
})

test('the best is that of the game on offer, whether a key or a resize changed it', async () => {
  const small = recordOf({}, game => game.score === 30, { crash: true })
  const { game, size, press, settle } = openApp(HOME, { store: storeIn((await homeWith(small)).home) })
  const best = () => settle().then(() => rowsOf(game)[0])
  expect(await best()).toBe('Play')
  size.value = { columns: 40, rows: 12 }
  expect(await best()).toBe(`Play best ${small.score}`)
  press('right')
  expect(await best()).toBe('Play')
})

test('a bad maze from a backup is named only where it has a file to mend', async () => {
  for (const [store, count] of [[storeIn((await homeWith()).home), 1], [createStore(memoryFiles()), 0]]) {
    await store.add({ games: [], mazes: [{ name: 'bad.txt', text: '?' }] })
    const { game, settle } = openApp(HOME, { store, preferences: { mode: 'maze' } })
    await settle()
    expect(game.menu.mazeProblems).toHaveLength(count)
  }
})
