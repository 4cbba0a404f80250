import { expect, test } from 'vitest'
import { screenToContinue } from '../../src/app/round/start-game.ts'
import { createBot } from '../../src/index.ts'
import { fakeClock, openApp, playing, START } from '../support/app.ts'
import { playedOut, recordOf } from '../support/games.ts'

const record = recordOf({ speed: 10 }, game => game.ticks === 300, { crash: true })

function ticksAfter(app, ...keys) {
  app.press(...keys)
  return app.engine().ticks
}

test('a replay pauses, steps and seeks both ways', () => {
  const app = openApp({ name: 'replay', back: { name: 'home' }, record })
  app.clock.advance(300)
  app.press('p')
  app.clock.advance(1000)
  expect([ticksAfter(app), ticksAfter(app, '.'), ticksAfter(app, ',', ',')]).toEqual([3, 4, 2])
  expect([ticksAfter(app, 'right'), ticksAfter(app, 'left', 'left')]).toEqual([52, 0])
})

test('a replay goes faster and slower', () => {
  const app = openApp({ name: 'replay', back: { name: 'home' }, record })
  app.press('+')
  expect(app.game.scene.intervalMs).toBe(50)
  app.press('-', '-')
  expect(app.game.scene.intervalMs).toBe(200)
})

test('e plays the last three seconds, and p then starts again', () => {
  const app = openApp({ name: 'replay', back: { name: 'home' }, record })
  expect(ticksAfter(app, 'e')).toBeGreaterThan(record.ticks - 60)
  app.clock.advance(2500)
  expect(app.engine().result).toBeNull()
  app.clock.advance(600)
  expect(app.engine().result).toMatchObject({ score: record.score, cause: record.cause })
  expect(ticksAfter(app, 'p')).toBe(0)
})

test('the replay of a crash closes back to Game over', () => {
  const app = openApp(playing())
  app.press('enter')
  app.clock.advance(5000)
  app.press('v', 'escape')
  expect([app.game.screen.name, app.engine().result.cause]).toEqual(['over', 'wall'])
})

test('at full pace the autopilot fills the standard board within a minute, at 30 frames a second', () => {
  const app = openApp(playing({}, { autopilot: { bot: '3' } }))
  app.press(...'+'.repeat(12))
  expect(app.game.scene.intervalMs).toBeCloseTo(1000 / 30)
  app.clock.advance(60_000)
  expect(app.engine().result.cause).toBe('full')
})

test('the autopilot stops at its last tick exactly, whatever the pace, and ignores focus and steering', () => {
  const app = openApp(playing({}, { autopilot: { bot: '3', maxTicks: 1001 } }))
  app.game.pause('blur')
  app.press(...'+'.repeat(12), 'up')
  app.clock.advance(5000)
  expect(app.engine().result).toMatchObject({ cause: 'quit', ticks: 1001 })
})

test('a faster pace does not wait out the slow tick before it', () => {
  const app = openApp(playing({ speed: 1 }, { autopilot: { bot: '3' } }))
  app.press('-', '-', '-')
  app.clock.advance(1001)
  app.press(...'+'.repeat(6))
  app.clock.advance(250)
  expect(app.engine().ticks).toBe(2)
})

test('a slow bot gets fewer ticks in a frame, so that keys stay prompt', () => {
  const clock = fakeClock()
  const autopilot = createBot(3)
  const move = (game) => {
    clock.stall(10)
    return autopilot(game)
  }
  const app = openApp(playing({}, { autopilot: { bot: '3' } }), { clock, platform: { seatBot: () => ({ move }) } })
  app.press(...'+'.repeat(12))
  clock.advance(34)
  // The pace asks for 136 ticks a frame. Four moves of 10 ms use up the frame's 33 ms.
  expect(app.engine().ticks).toBe(4)
})

test('a game that ends beneath the help is over when the help closes', async () => {
  const answers = []
  const seatBot = () => ({ move: () => new Promise(resolve => answers.push(resolve)) })
  const app = openApp(playing({}, { autopilot: { bot: '3', maxTicks: 1 } }), { platform: { seatBot } })
  app.press('.', '?')
  answers[0]('up')
  await app.settle()
  expect([app.game.screen.name, app.game.round.engine.ticks]).toEqual(['help', 1])
  app.press('escape')
  expect(app.game.status).toBe('over')
})

test('a continued round with no person in it is watched, and arrows do nothing', () => {
  const round = playedOut({ mode: 'versus', seats: ['2', '2'] }, game => game.ticks === 3)
  const app = openApp(screenToContinue({ id: null, record: round }, START))
  app.press('up', 'left')
  app.clock.advance(250)
  expect([app.game.round.isAutopilot, app.engine().ticks]).toEqual([true, 5])
})

function watchedMatch() {
  const app = openApp(playing({ mode: 'versus', seats: ['1', '1'], cols: 8, rows: 8 }, { autopilot: { bot: '1' } }))
  function playToEnd(step = () => app.clock.advance(40)) {
    while (app.game.status !== 'over')
      step()
  }
  return { ...app, playToEnd }
}

test('a watched match shows each result for a moment, goes on at the same pace, and stops at its end', () => {
  const app = watchedMatch()
  app.press('+', '+')
  app.playToEnd()
  app.clock.advance(2000)
  expect(app.game.status).toBe('over')
  app.clock.advance(500)
  expect([app.game.status, app.engine().seed, app.game.round.pace.ticksPerSecond()]).toEqual(['playing', 'test#2', 32])
  app.clock.advance(600_000)
  expect(app.game.round.record.match.wins).toContain(3)
  expect([app.game.status, app.clock.timers.size]).toEqual(['over', 0])
})

test.each([
  ['stepped to its end', app => app.playToEnd(() => app.press('.'))],
  ['replayed it', app => [app.playToEnd(), app.press('v', 'escape')]],
])('the result of a watched round stays if the viewer has %s', (_, study) => {
  const app = watchedMatch()
  study(app)
  app.clock.advance(10_000)
  expect([app.game.screen.name, app.engine().seed, app.game.round.hasNextRound]).toEqual(['over', 'test', true])
})
