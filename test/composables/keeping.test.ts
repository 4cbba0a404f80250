import { expect, onTestFinished, test, vi } from 'vitest'
import { storyOf } from '../../src/app/result/ending-wording.ts'
import { screenToContinue, screenToRace } from '../../src/app/round/start-game.ts'
import { statsOf } from '../../src/app/status/header-stats.ts'
import { inOrder } from '../../src/records/in-order.ts'
import { fakeClock, openApp, playing, START } from '../support/app.ts'
import { homeWith, recordOf, seedWithNoMeal, seedWithOneMeal, storeIn } from '../support/games.ts'
import { scratchFolder } from '../support/terminal.ts'
import { wordsOf } from '../support/verdict.ts'

const headerOf = game => Object.fromEntries(statsOf(game).map(({ label, value }) => [label, value]))

async function crash(app, key = 'enter') {
  app.press(key)
  app.clock.advance(10_000)
  await app.settle()
  return wordsOf(app.game)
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
  const app = openApp({ name: 'home' }, { store: storeIn(home) })
  await app.settle()
  app.press('c')
  await app.settle()
  app.clock.advance(5000)
  expect(app.engine()).toMatchObject({ score: 50, ticks: record.ticks })
  await crash(app)
  expect(await app.store.list()).toMatchObject([{ id: ids[0], cause: expect.any(String) }])
})

test('each result is measured against the best before it', async () => {
  const app = openApp(playing({ seed: seedWithOneMeal() }, { keepsSeed: true }))
  expect((await crash(app)).standing).toBeNull()
  app.press('r')
  expect((await crash(app)).standing.text).toBe('ties your best')
  app.press('r')
  expect((await crash(app, 'down')).standing.text).toBe('10 short of best')
  expect(headerOf(app.game).Best).toBe('10')
})

test('a game continued from a file is kept, but is no best', async () => {
  const app = openApp(screenToContinue({ id: null, record: recordOf({}, game => game.score === 50) }, START))
  expect((await crash(app)).standing.text).toBe('practice: it cannot be a best')
  expect(await app.store.list()).toMatchObject([{ imported: true }])
  expect(await app.store.best(app.game.round.setup)).toBeNull()
})

test('the autopilot and replays leave no record', async () => {
  const store = storeIn(scratchFolder())
  const watched = openApp(playing({ cols: 6, rows: 6 }, { autopilot: { bot: '3' } }), { store })
  const record = recordOf({}, game => game.score === 30, { crash: true })
  const replayed = openApp({ name: 'replay', back: { name: 'home' }, record }, { store })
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
  const store = { ...disk, save: game => isFull ? Promise.reject(new Error('the disk is full')) : disk.save(game) }
  const app = openApp(playing({ seed: seedWithOneMeal() }), { store })
  expect(await crash(app)).toMatchObject({ warning: 'Not saved: the disk is full', standing: null })
  expect(headerOf(app.game)).toHaveProperty('Not saved')
  isFull = false
  app.press('q')
  await app.settle()
  expect(wordsOf(app.game).warning).toBeNull()
  expect(await disk.list()).toHaveLength(1)
})

test('a ghost moves in step, does no harm, and the header says who leads', () => {
  const ghost = recordOf({ cols: 28, rows: 18, speed: 10, seed: seedWithOneMeal() }, () => true, { crash: true })
  const { press, clock, game, engine } = openApp(screenToRace(ghost, START))
  expect(headerOf(game)).toHaveProperty('Tied')
  press('enter')
  clock.advance(100)
  expect(game.scene.ghost.head).toEqual(engine().head)
  press('up')
  clock.advance(100)
  expect([engine().status, headerOf(game).Behind]).toEqual(['active', '10'])
})

test('playing the daily again races the best of the day, and the line to share outlives other games', async () => {
  const app = openApp({ name: 'home' }, { preferences: { mode: 'daily' } })
  app.press('enter')
  await app.settle()
  expect(app.game.scene.ghost).toBeNull()
  const first = await crash(app)
  expect(first.streak).toBe('1-day streak')
  app.press('r')
  await app.settle()
  expect(app.game.scene.ghost.head).toEqual(app.engine().head)
  app.press('m', 's')
  await crash(app)
  app.press('q')
  await app.settle()
  expect(app.game.dailyBest.record).toMatchObject({ day: '2026-03-14', score: Number(first.headline) })
})

test('Exit speaks of the player\'s game, not of one that was watched or never begun after it', async () => {
  const { press, clock, game, settle } = openApp()
  press('enter', 'up')
  clock.advance(125)
  press('p', 'm', 'b')
  clock.advance(1000)
  press('p', 'm', 'enter', 'q')
  await settle()
  expect(wordsOf(game)).toMatchObject({ seed: 'fresh1', continueCommand: expect.any(String) })
})

test('c continues a game whose save is still on its way', async () => {
  const { press, clock, engine, settle } = openApp()
  press('enter', 'up')
  clock.advance(125)
  press('p', 'm', 'c')
  await settle()
  expect(engine()).toMatchObject({ seed: 'fresh1', ticks: 1 })
})

test('while saves get no answer it says so, claims nothing, and stores every game once they do', async () => {
  const disk = storeIn(scratchFolder())
  let answer
  const answered = new Promise((resolve) => { answer = resolve })
  const store = inOrder({ ...disk, save: game => answered.then(() => disk.save(game)) })
  const app = openApp(playing({ seed: seedWithOneMeal() }, { keepsSeed: true }), { store })
  await app.settle()
  for (const keys of [['enter'], ['r', 'enter']]) {
    app.press(...keys)
    app.clock.advance(10_000)
  }
  app.press('r', 'enter')
  app.clock.advance(250)
  app.press('p')
  expect(wordsOf(app.game))
    .toMatchObject({ warning: 'Not saved: saves get no answer', continueCommand: null, standing: null })
  expect(app.game.saves.unsaved).toHaveLength(3)
  answer()
  app.press('q')
  await app.settle()
  expect(wordsOf(app.game)).toMatchObject({ warning: null, continueCommand: expect.any(String) })
  expect([(await disk.list()).length, app.game.saves.problem]).toEqual([3, null])
})

test('a game is not called saved while only an earlier state is', async () => {
  const disk = storeIn(scratchFolder())
  const save = game => game.record.ticks > 26 ? Promise.reject(new Error('the disk is full')) : disk.save(game)
  const { press, clock, game, settle } = openApp(playing({ mode: 'arcade', seed: seedWithNoMeal() }), {
    store: inOrder({ ...disk, save }),
  })
  press('enter')
  clock.advance(3500)
  press('q')
  await settle()
  expect(await disk.list()).toHaveLength(1)
  expect(wordsOf(game)).toMatchObject({ warning: 'Not saved: the disk is full', continueCommand: null })
})

test('a bookmark is plain data, from which another app goes on, with what was not yet saved', async () => {
  const store = { ...storeIn(scratchFolder()), save: () => Promise.reject(new Error('the disk is full')) }
  const first = openApp(playing({ seed: seedWithOneMeal() }), { store })
  await crash(first)
  first.press('v', 'p', ',')
  const [screen, unsaved] = JSON.parse(JSON.stringify([first.game.bookmark(), first.game.saves.unsaved]))
  const second = openApp(screen, { unsaved })
  expect(second.engine().ticks).toBe(first.engine().ticks)
  second.press('m')
  await second.settle()
  expect([second.game.status, second.game.verdict.save.name]).toEqual(['over', 'saved'])
})

test('a best that another copy stored meanwhile counts', async () => {
  const app = openApp(playing({ seed: seedWithOneMeal() }))
  await app.settle()
  const record = recordOf({ cols: 28, rows: 18 }, game => game.score === 20, { crash: true })
  await app.store.save({ id: 'another2', record })
  expect((await crash(app)).standing.text).toBe(`${record.score - 10} short of best`)
})

test.each([
  [game => game.score === 40, 'the ghost wins by 30'],
  [game => game.score === 10, 'a tie with the ghost'],
  [game => game.ticks === 1, 'you beat the ghost by 10'],
])('a race says who won: %#', async (isDone, race) => {
  const ghost = recordOf({ cols: 28, rows: 18, seed: seedWithOneMeal() }, isDone)
  const verdict = await crash(openApp(screenToRace(ghost, START)))
  expect(verdict.race.text).toBe(race)
})

test('a race that is continued, or played again, has its ghost', async () => {
  const app = openApp(screenToRace(recordOf({}, game => game.score === 40), START))
  app.press('up')
  app.clock.advance(250)
  const { head } = app.game.scene.ghost
  app.press('p', 'm', 'c')
  await app.settle()
  expect(app.game.scene.ghost.head).toEqual(head)
  await crash(app)
  app.press('r')
  expect(app.game.scene.ghost.ticks).toBe(0)
})

const daily = day => recordOf({ mode: 'daily', day }, game => game.score === 60, { crash: true })

test('a daily of another date is practice, whether it is raced or continued', async () => {
  const store = storeIn(scratchFolder())
  const record = recordOf({ mode: 'daily', day: '2026-03-13' }, game => game.ticks === 2)
  const races = ['2026-03-12', '2030-01-01'].map(day => screenToRace(daily(day), START))
  for (const screen of [...races, screenToContinue({ id: 'another2', record }, START)]) {
    const app = openApp(screen, { store })
    expect(await crash(app)).toMatchObject({ streak: null, standing: { brief: 'practice' } })
    app.press('q')
    await app.settle()
    expect([app.game.dailyBest, await store.dailyDays()]).toEqual([null, []])
  }
  expect(await store.list()).toHaveLength(3)
})

test('a streak goes by the player\'s calendar', async () => {
  vi.stubEnv('TZ', 'America/Los_Angeles')
  onTestFinished(vi.unstubAllEnvs)
  const store = storeIn(scratchFolder())
  const streaks = []
  for (const time of ['2027-01-04T15:00-08:00', '2027-01-05T17:00-08:00']) {
    const clock = fakeClock({ start: new Date(time) })
    const app = openApp({ name: 'home' }, { store, clock, preferences: { mode: 'daily' } })
    app.press('enter')
    streaks.push((await crash(app)).streak)
  }
  expect(streaks).toEqual(['1-day streak', '2-day streak'])
})

test.each([
  ['a full board', { mode: 'digits' }, () => false, null],
  ['a board too small for it', { cols: 6, rows: 6 }, game => game.score === 200, null],
  ['a board that can give it', {}, game => game.score === 200, 'gold'],
])('the next medal, on %s', (_, choice, isDone, medal) => {
  expect(storyOf({ record: recordOf(choice, isDone) }).prize.text.split(' to ')[1] ?? null).toBe(medal)
})
