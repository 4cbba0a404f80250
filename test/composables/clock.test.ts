import { expect, test } from 'vitest'
import { fakeClock, openApp, playing } from '../support/app.ts'
import { seedWithNoMeal } from '../support/games.ts'

function endless(speed = 10) {
  const app = openApp(playing({ mode: 'arcade', speed, seed: seedWithNoMeal() }))
  app.press('enter')
  return app
}

/** One cell from the left wall, at the moment when the fatal tick is due. */
function atTheBrink() {
  const app = openApp(playing({ speed: 10, seed: seedWithNoMeal() }))
  app.press('enter')
  app.clock.advance(1100)
  expect(app.engine().head).toEqual([0, 11])
  return app
}

test('ticks keep the speed exactly, even when an interval is no whole number of ms', () => {
  const { clock, engine } = endless(12)
  clock.advance(60_001)
  expect(engine().ticks).toBe(720)
})

test.each([8, 30, 60, 200])('speed %i holds on timers that fire every 15.6 ms', (speed) => {
  const clock = fakeClock({ grain: 15.6 })
  const { engine, press } = openApp(playing({ mode: 'arcade', speed, seed: seedWithNoMeal() }), { clock })
  press('enter')
  clock.advance(10_000)
  expect(engine().ticks / 10).toBeCloseTo(speed, 0)
})

test('the clock follows the engine when its speed rises', () => {
  const { clock, engine, game } = openApp(playing({ speed: 10 }, { autopilot: { bot: 3 } }))
  expect(game.scene.intervalMs).toBe(100)
  while (engine().speed === 10)
    clock.advance(100)
  const { ticks } = engine()
  clock.advance(91)
  expect([engine().speed, engine().ticks]).toEqual([11, ticks + 1])
})

test('keys, held or not, neither hurry nor delay a tick', () => {
  const { clock, engine, press } = endless()
  for (let ms = 1; ms <= 1000; ms++) {
    press(ms < 500 ? 'left' : 'up', 'enter')
    clock.advance(1)
    expect(engine().ticks).toBe(Math.floor(ms / 100))
  }
})

test('a late tick fires once, and the next a whole interval after it', () => {
  const { clock, engine } = endless()
  clock.stall(590)
  clock.advance(99)
  expect(engine().ticks).toBe(1)
  clock.advance(1)
  expect(engine().ticks).toBe(2)
})

test('a second of silence pauses the game in place of a tick', () => {
  const { clock, engine, game } = endless()
  clock.stall(1000)
  clock.advance(5000)
  expect([engine().ticks, game.round.phase.name]).toEqual([0, 'paused'])
})

test('a second between ticks is no stall at one cell a second', () => {
  const { clock, engine } = endless(1)
  clock.advance(3000)
  expect(engine().ticks).toBe(3)
})

test('a fatal tick is held back once, for 80 ms', () => {
  const { clock, game, press } = atTheBrink()
  clock.advance(40)
  press('left', 'right')
  clock.advance(39)
  expect(game.status).toBe('playing')
  clock.advance(1)
  expect(game.status).toBe('over')
})

test('a turn lets the held tick go ahead at once', () => {
  const { clock, engine, press } = atTheBrink()
  clock.advance(50)
  press('up')
  expect(engine().head).toEqual([0, 10])
})

test('a waiting turn into the wall gets no grace', () => {
  const { clock, game, press } = atTheBrink()
  press('up', 'left')
  clock.advance(100)
  expect(game.status).toBe('over')
})

test('no timer runs on Home, before the start, in a pause or after the end', async () => {
  const { clock, press, game, settle } = openApp()
  async function timersAfter(...steps) {
    const counts = []
    for (const keys of steps) {
      press(...keys)
      await settle()
      counts.push(clock.timers.size)
    }
    return counts
  }
  expect(await timersAfter([], ['enter'], ['up'], ['p'], ['p'])).toEqual([0, 0, 1, 0, 1])
  clock.advance(5000)
  expect(game.status).toBe('over')
  expect(await timersAfter([], ['v'], ['m'])).toEqual([0, 1, 0])
})

test('the timer goes with its scope', () => {
  const { clock, scope } = endless()
  scope.stop()
  expect(clock.timers.size).toBe(0)
})
