import { expect, test } from 'vitest'
import { crashCellOf } from '../../src/app/board/snapshot.ts'
import { cardOf } from '../../src/app/result/card-wording.ts'
import { screenToRace } from '../../src/app/round/start-game.ts'
import { statsOf } from '../../src/app/status/header-stats.ts'
import { createBot } from '../../src/index.ts'
import { openApp, playing, START } from '../support/app.ts'
import { homeWith, recordOf, seedWithOneMeal, storeIn } from '../support/games.ts'

const STANDARD = { cols: 28, rows: 18 }

/** Plays until `isDone` or the end, and returns the snapshot of every tick. */
function film(app, steer = () => null, isDone = () => false) {
  const snapshots = [app.game.snapshot]
  app.press('enter')
  while (app.game.status === 'playing' && !isDone(app.engine())) {
    app.press(...[steer(app.engine()) ?? []].flat())
    while (app.engine().ticks === snapshots.at(-1).ticks)
      app.clock.advance(20)
    snapshots.push(app.game.snapshot)
  }
  return snapshots
}

const newsIn = snapshots => snapshots.flatMap(({ announcements, snakes }) => {
  return announcements.flatMap(({ text, ageMs }) => ageMs === 0 ? `${snakes[0].score} ${text}` : [])
})

test('a meal shows on the face, as points and as a bulge, and the wall brings fear', () => {
  const snapshots = film(openApp(playing({ seed: seedWithOneMeal() })))
  const snakes = snapshots.map(({ snakes: [snake] }) => snake)
  expect(snakes.map(({ mood }) => mood[0]).join('')).toBe('hheeeehhhhad')
  expect(snakes.map(({ bulges }) => bulges[0]?.index ?? '-').join('')).toBe('--0123------')
  expect(snapshots.map(({ meals }) => meals[0]?.points ?? 0)).toEqual([0, 0, 10, 10, 10, 10, 10, 10, 0, 0, 0, 0])
})

test('a best and a rise in speed are each announced once, bronze is not, and the best follows the score', async () => {
  const best = recordOf(STANDARD, game => game.score === 20, { crash: true })
  const app = openApp(playing(), { store: storeIn((await homeWith(best)).home) })
  await app.settle()
  expect(newsIn(film(app, createBot(3), game => game.score === 50)))
    .toEqual(['20 Faster!', '30 New best!', '40 Faster!'])
  expect(statsOf(app.game)).toContainEqual(expect.objectContaining({ label: 'Best', value: '50', tone: 'good' }))
})

test('a practice game announces no best', async () => {
  const best = recordOf(STANDARD, game => game.score === 20, { crash: true })
  const { record, ...screen } = playing()
  const store = storeIn((await homeWith(best)).home)
  const app = openApp({ ...screen, record: { ...record, practice: true } }, { store })
  await app.settle()
  expect([app.game.round.best, newsIn(film(app, createBot(3), game => game.score === 50))])
    .toEqual([20, ['20 Faster!', '40 Faster!']])
})

test('at 30 moves a second nothing reacts, since it would flicker', () => {
  const snapshots = film(openApp(playing({ seed: seedWithOneMeal(), speed: 30 })))
  expect(snapshots.at(-1).snakes[0].score).toBe(10)
  expect(snapshots.map(({ snakes: [{ mood }], meals }) => mood[0] + meals.length).join('')).toBe(`${'h0'.repeat(11)}d0`)
})

test('overtaking a ghost is announced, and a first game beats no best', async () => {
  const app = openApp(screenToRace(recordOf(STANDARD, game => game.score === 20, { crash: true }), START))
  await app.settle()
  expect(newsIn(film(app, createBot(3), game => game.score === 50)).filter(text => !/Faster|medal/.test(text)))
    .toEqual(['30 Ahead of the ghost!'])
})

test('a crash is held for three beats, and Enter does not wait for them', async () => {
  const app = openApp(playing())
  film(app)
  const beats = [0, 180, 180, 180].map((ms) => {
    app.clock.advance(ms)
    return [app.game.isHolding, app.game.isBlinking]
  })
  expect(beats).toEqual([[true, true], [true, false], [true, true], [false, false]])
  app.press('enter')
  film(app)
  app.press('enter')
  await app.settle()
  expect([app.game.round.phase.name, app.game.isHolding, app.clock.timers.size]).toEqual(['waiting', false, 0])
})

test.each([
  [0, 'Player A met Player B head-on: equal size', [3, 0]],
  [1, 'Player B met Player A head-on: Player A was larger', [4, 0]],
])('a head-on crash with %i cell to spare is told once, and has one mark', (growing, told, mark) => {
  const snakes = [{ body: [[2, 0], [1, 0]], growing }, { body: [[4, 0], [5, 0]] }]
  const screen = playing({ mode: 'versus', seats: ['human', 'human'] })
  const app = openApp({ ...screen, record: { ...screen.record, position: { snakes, food: [[9, 9]] } } })
  const last = film(app).at(-1)
  expect(cardOf(app.game.verdict).endings.map(({ text }) => text)).toEqual([told])
  expect(new Set(last.snakes.flatMap(snake => snake.fate ? String(crashCellOf(snake, last)) : [])))
    .toEqual(new Set([String(mark)]))
})

test('snakes that were nose to nose are told of once too', () => {
  const snakes = [{ body: [[3, 0], [2, 0]], growing: 1 }, { body: [[4, 0], [5, 0]] }]
  const screen = playing({ mode: 'versus', seats: ['human', 'human'] })
  const app = openApp({ ...screen, record: { ...screen.record, position: { snakes } } })
  film(app)
  expect(cardOf(app.game.verdict).endings).toMatchObject([{ text: 'Player A met Player B head-on: both are out' }])
})

test('a dead rival fades for under a second', () => {
  const snakes = [{ body: [[1, 5], [0, 5]] }, { body: [[1, 7], [0, 7]] }, { body: [[9, 0], [9, 1]] }]
  const screen = playing({ mode: 'versus', seats: ['human', 'human', '1'] })
  const seatBot = () => ({ move: () => 'up', end() {} })
  const app = openApp({ ...screen, record: { ...screen.record, position: { snakes } } }, { platform: { seatBot } })
  const snapshots = film(app, undefined, game => game.ticks === 10)
  expect(snapshots.map(({ fading }) => fading[0]?.snake.seat ?? '-').join('')).toBe('--2222222--')
})
