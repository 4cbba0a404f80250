import { describe, expect, test } from 'vitest'
import { openApp, playing } from '../support/app.ts'

const STEERING = ['up', 'down', 'left', 'right', ...'wasdhjkl']

function stateOf({ game }) {
  const round = game.round.value
  if (game.screen.value !== 'playing')
    return game.screen.value
  return round.isPaused.value ? 'paused' : round.isRunning.value ? 'running' : 'waiting'
}

const ROUTES = { home: [], waiting: ['enter'], running: ['enter', 'enter'], paused: ['enter', 'enter', 'p'], over: ['enter', 'enter'] }

function appIn(state) {
  const app = openApp()
  app.press(...ROUTES[state])
  if (state === 'over')
    app.clock.advance(5000)
  expect(stateOf(app)).toBe(state)
  return app
}

describe.each([
  ['home', { enter: 'waiting', s: 'waiting', w: 'home', r: 'home', p: 'home', escape: 'exit', q: 'exit', g: 'records', b: 'running', c: 'home' }],
  ['waiting', { enter: 'running', up: 'running', left: 'running', right: 'waiting', d: 'waiting', p: 'paused', m: 'home', q: 'exit' }],
  ['running', { p: 'paused', space: 'paused', escape: 'paused', m: 'running', r: 'running', enter: 'running', q: 'exit' }],
  ['paused', { p: 'running', space: 'running', escape: 'running', enter: 'running', s: 'running', left: 'running', right: 'paused', m: 'home', q: 'exit' }],
  ['over', { enter: 'waiting', r: 'waiting', m: 'home', v: 'replay', escape: 'exit', q: 'exit', space: 'over', ...Object.fromEntries(STEERING.map(key => [key, 'over'])) }],
])('%s', (state, outcomes) => {
  test.each(Object.entries(outcomes))('%s leads to %s', (key, outcome) => {
    const app = appIn(state)
    app.press(key)
    expect(stateOf(app)).toBe(outcome)
  })
})

test.each([['up', 'left', 'down', 'right'], [...'wasd'], [...'khjl']])('%s, %s, %s and %s steer', (...keys) => {
  const { press, clock, engine } = openApp(playing({ speed: 10 }))
  const headings = keys.map((key) => {
    press(key)
    clock.advance(100)
    return engine().heading
  })
  expect(headings).toEqual(['up', 'left', 'down', 'right'])
})

test('two turns before one tick make a U-turn over two', () => {
  const { press, clock, engine } = openApp(playing({ speed: 10 }))
  press('up', 'right')
  clock.advance(200)
  expect([engine().head, engine().heading]).toEqual([[11, 10], 'right'])
})

test('pausing and going on does not start a board that was waiting', () => {
  const app = appIn('waiting')
  app.press('p', 'p')
  expect(stateOf(app)).toBe('waiting')
})

test.each([[false, 'fresh1'], [true, 'test']])('playing again with keepSeed %s has the seed %s', (keepSeed, seed) => {
  const { press, clock, engine } = openApp(playing({ cols: 12, rows: 8 }, { keepSeed }))
  press('enter')
  clock.advance(5000)
  press('r')
  expect(engine()).toMatchObject({ seed, cols: 12, ticks: 0 })
})

test('while the window is too small, no key starts the snake', async () => {
  const app = appIn('running')
  app.size.value = { columns: 50, rows: 20 }
  await app.settle()
  app.press('enter', 'p', 'up')
  expect(stateOf(app)).toBe('paused')
})

test.each([['p', 'up'], ['down', 'down']])('after a turn and a pause within one tick, %s goes on %s', (key, heading) => {
  const { press, clock, engine } = appIn('running')
  press('up', 'p', key)
  clock.advance(125)
  expect(engine().heading).toBe(heading)
})
