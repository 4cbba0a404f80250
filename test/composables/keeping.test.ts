import { expect, test } from 'vitest'
import { planToContinue, planToRace } from '../../composables/launch.ts'
import { statsOf } from '../../src/app/stats.ts'
import { shareLineOf, verdictOf } from '../../src/app/verdict.ts'
import { createBot } from '../../src/index.ts'
import { openApp, playing } from '../support/app.ts'
import { homeWith, recordOf, seedWithNoMeal, seedWithOneMeal, storeIn } from '../support/games.ts'
import { scratchFolder } from '../support/terminal.ts'

const headerOf = game => Object.fromEntries(statsOf(game).map(({ label, value }) => [label, value]))

async function crash(app, key = 'enter') {
  app.press(key)
  app.clock.advance(10_000)
  await app.settle()
  return verdictOf(app.game.round.value)
}

test('a game is saved every few seconds and on each pause, always as one game', async () => {
  const { press, clock, store, settle } = openApp(playing({ mode: 'arcade', speed: 10, seed: seedWithNoMeal() }))
  const savedTicks = async () => settle().then(store.list).then(games => games.map(game => game.ticks))
  press('enter')
  clock.advance(2900)
  expect(await savedTicks()).toEqual([])
  clock.advance(4000)
  expect(await savedTicks()).toEqual([60])
  press('p')
  expect(await savedTicks()).toEqual([69])
})

test('a game that never moved is not saved, and starting another overwrites none', async () => {
  const { press, clock, store, settle } = openApp()
  press('enter', 'm')
  for (const ms of [125, 250]) {
    press('enter', 'up')
    clock.advance(ms)
    press('p', 'm')
  }
  await settle()
  expect((await store.list()).map(game => game.ticks)).toEqual([2, 1])
})

test('Continue brings the game back standing still, and finishing it replaces the save', async () => {
  const record = recordOf({}, game => game.score === 50)
  const { home, ids } = await homeWith(record)
  const app = openApp({ to: 'home' }, { store: storeIn(home) })
  await app.settle()
  app.press('c')
  await app.settle()
  app.clock.advance(5000)
  expect(app.engine()).toMatchObject({ score: 50, ticks: record.ticks })
  await crash(app)
  expect(await app.store.list()).toMatchObject([{ id: ids[0], cause: expect.any(String) }])
})

test('each result is measured against the best before it', async () => {
  const app = openApp(playing({ seed: seedWithOneMeal() }, { keepSeed: true }))
  expect((await crash(app)).standing.text).toBe('a new best!')
  app.press('r')
  expect((await crash(app)).standing.text).toBe('ties your best')
  app.press('r')
  expect((await crash(app, 'down')).standing.text).toBe('10 short of best')
  expect(headerOf(app.game).Best).toBe('10')
})

test('a game continued from a file is kept, but is no best', async () => {
  const app = openApp({ to: 'play', plan: planToContinue(recordOf({}, game => game.score === 50), null) })
  expect((await crash(app)).standing).toBeNull()
  expect(await app.store.list()).toMatchObject([{ imported: true }])
  expect(await app.store.best(app.game.round.value.plan.setup)).toBeNull()
})

test('the autopilot and replays leave no record', async () => {
  const store = storeIn(scratchFolder())
  const watched = openApp(playing({ cols: 6, rows: 6 }, { autopilot: { createBot, maxTicks: null } }), { store })
  const replayed = openApp({ to: 'replay', record: recordOf({}, game => game.score === 30, { crash: true }) }, { store })
  for (const app of [watched, replayed]) {
    app.clock.advance(120_000)
    expect(app.engine().status).toBe('finished')
    app.press('q')
    await app.settle()
  }
  expect(await store.list()).toEqual([])
})

test('a failed save is told, claims no best, and is tried again on leaving', async () => {
  const disk = storeIn(scratchFolder())
  let isFull = true
  const store = { ...disk, save: (...args) => isFull ? Promise.reject(new Error('the disk is full')) : disk.save(...args) }
  const app = openApp(playing({ seed: seedWithOneMeal() }), { store })
  expect(await crash(app)).toMatchObject({ problem: 'the disk is full', standing: null })
  expect(headerOf(app.game)).toHaveProperty('Not saved')
  isFull = false
  app.press('q')
  await app.settle()
  expect(verdictOf(app.game.left.value[0]).problem).toBeNull()
  expect(await disk.list()).toHaveLength(1)
})

test('a ghost moves in step, does no harm, and the header says who leads', () => {
  const ghost = recordOf({ cols: 28, rows: 18, speed: 10, seed: seedWithOneMeal() }, () => true, { crash: true })
  const { press, clock, game, engine } = openApp({ to: 'play', plan: planToRace(ghost) })
  expect(headerOf(game)).toHaveProperty('Tied')
  press('enter')
  clock.advance(100)
  expect(game.scene.value.ghost.head).toEqual(engine().head)
  press('up')
  clock.advance(100)
  expect([engine().status, headerOf(game).Behind]).toEqual(['active', '10'])
})

test('playing the daily again races the best of the day, and the line to share outlives other games', async () => {
  const app = openApp({ to: 'home' }, { preferences: { mode: 'daily' } })
  app.press('enter')
  await app.settle()
  expect(app.game.scene.value.ghost).toBeNull()
  const first = await crash(app)
  expect(first.streak).toBe('1-day streak')
  app.press('r')
  await app.settle()
  expect(app.game.scene.value.ghost.head).toEqual(app.engine().head)
  app.press('m', 'right', 'enter')
  await crash(app)
  app.press('q')
  expect(shareLineOf(app.game)).toContain(`2026-03-14: ${first.score} points`)
})

test('Exit speaks of the player\'s game, not of one that was watched or never begun after it', async () => {
  const { press, clock, game, settle } = openApp()
  press('enter', 'up')
  clock.advance(125)
  press('p', 'm', 'b')
  clock.advance(1000)
  press('p', 'm', 'enter', 'q')
  await settle()
  expect(verdictOf(game.left.value.at(-1))).toMatchObject({ seed: 'fresh1', continueId: expect.any(String) })
})

test('c continues a game whose save is still on its way', async () => {
  const { press, clock, engine, settle } = openApp()
  press('enter', 'up')
  clock.advance(125)
  press('p', 'm', 'c')
  await settle()
  expect(engine()).toMatchObject({ seed: 'fresh1', ticks: 1 })
})
