import { describe, expect, test } from 'vitest'
import { controlsOf, isEscapeHarmless } from '../../src/app/controls/index.ts'
import { KEY_SETS } from '../../src/app/controls/keys.ts'
import { noteOf } from '../../src/app/status/footer-note.ts'
import { parseMaze } from '../../src/index.ts'
import { openApp, playing } from '../support/app.ts'

const STEERING = ['up', 'down', 'left', 'right', ...'wasdhjkl']

function stateOf({ game }) {
  return game.screen.name === 'playing' ? game.round.phase.name : game.screen.name
}

const START = ['enter', 'enter']
const ROUTES = { home: [], waiting: ['enter'], running: START, paused: [...START, 'p'], over: START }

function appIn(state, options = {}) {
  const app = openApp({ name: 'home' }, options)
  app.press(...ROUTES[state])
  if (state === 'over')
    app.clock.advance(5000)
  expect(stateOf(app)).toBe(state)
  return app
}

describe.each([
  ['home', { enter: 'waiting', s: 'waiting', w: 'home', r: 'home', p: 'home', escape: 'exit', q: 'exit' }],
  ['home', { 'g': 'records', 'b': 'running', 'c': 'home', '?': 'help' }],
  ['waiting', { enter: 'running', up: 'running', left: 'running', d: 'running', p: 'paused', m: 'home', q: 'exit' }],
  ['running', { p: 'paused', space: 'paused', escape: 'paused', m: 'running', r: 'running', enter: 'running' }],
  ['running', { 'q': 'exit', '?': 'help' }],
  ['paused', { p: 'running', space: 'running', escape: 'running', enter: 'running', s: 'running', left: 'running' }],
  ['paused', { r: 'waiting', m: 'home', q: 'exit' }],
  ['over', { enter: 'waiting', r: 'waiting', m: 'home', v: 'replay', escape: 'exit', q: 'exit', space: 'over' }],
  ['over', Object.fromEntries(STEERING.map(key => [key, 'over']))],
])('%s', (state, outcomes) => {
  test.each(Object.entries(outcomes))('%s leads to %s', (key, outcome) => {
    const app = appIn(state)
    app.press(key)
    expect(stateOf(app)).toBe(outcome)
  })
})

test.each([
  ['wasd', ['up', 'left', 'down', 'right']],
  ['wasd', [...'khjl']],
  ['wasd', [...'8426']],
  ...Object.keys(KEY_SETS).map(set => [set, [...set]]),
])('with the set %s, %s steer', (set, keys) => {
  const { press, clock, engine } = openApp(playing({ speed: 10 }), { preferences: { keys: set } })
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

test.each([[false, 'fresh1'], [true, 'test']])('again, keepsSeed %s gives the seed %s', (keepsSeed, seed) => {
  const { press, clock, engine } = openApp(playing({ cols: 12, rows: 8 }, { keepsSeed }))
  press('enter')
  clock.advance(5000)
  press('r')
  expect(engine()).toMatchObject({ seed, cols: 12, ticks: 0 })
})

test('while the terminal is too small, no key starts the snake', async () => {
  const app = appIn('running')
  app.size.value = { columns: 20, rows: 10 }
  await app.settle()
  app.press('enter', 'p', 'up')
  expect(stateOf(app)).toBe('paused')
})

test.each([['p', 'up'], ['down', 'down']])('after a turn and a pause in one tick, %s goes on %s', (key, heading) => {
  const { press, clock, engine } = appIn('running')
  press('up', 'p', key)
  clock.advance(125)
  expect(engine().heading).toBe(heading)
})

const footOf = ({ game }) => controlsOf(game).filter(({ label }) => label).map(({ name, label }) => `${name} ${label}`)

test.each([
  ['zqsd', 'running', 'q', 'Ctrl-C quit'],
  ['zqsd', 'over', 'q', 'Esc quit'],
  ['wars', 'over', 'r', 'Enter again'],
])('with %s, when %s, %s is no command and the foot says %s', (keys, state, key, hint) => {
  const app = appIn(state, { preferences: { keys } })
  app.press(key)
  expect([stateOf(app), footOf(app)]).toEqual([state, expect.arrayContaining([hint])])
})

test('a pause can be left for a new game though r steers', () => {
  const app = appIn('paused', { preferences: { keys: 'wars' } })
  expect(footOf(app)).toContain('Bksp again')
  app.press('backspace')
  expect(app.engine().seed).toBe('fresh2')
})

function mazeGame(...rows) {
  return openApp(playing({ mode: 'maze', speed: 10, maze: parseMaze(rows.join('\n'), 'test') }))
}

test.each([
  ['above', ['........', '........', '..<.....', '..###...', '........', '........'], [3, 1]],
  ['below', ['........', '....#...', '..<.....', '........', '........', '........'], [3, 3]],
])('the reverse starts a new board with a U-turn, %s when that has more room', (_, rows, head) => {
  const { press, clock, engine } = mazeGame(...rows)
  press('right')
  clock.advance(200)
  expect([engine().head, engine().heading]).toEqual([head, 'right'])
})

test('with no room for a U-turn, and after a pause, the foot says why the reverse does nothing', () => {
  const app = mazeGame('........', '.#####..', '..<.....', '.#####..', '........', '........')
  app.press('right')
  expect([stateOf(app), noteOf(app.game).text]).toEqual(['waiting', 'No turning back'])
  app.press('left')
  app.clock.advance(100)
  app.press('right', 'p')
  expect(noteOf(app.game).text).toBe('Paused')
  app.press('right')
  expect([stateOf(app), noteOf(app.game).text]).toEqual(['paused', 'No turning back'])
})

test('help pauses the game, and closes back to it', () => {
  const app = appIn('running')
  app.press('?')
  app.clock.advance(5000)
  app.press('escape')
  expect([stateOf(app), app.engine().ticks]).toEqual(['paused', 0])
})

test('in a browser Esc never quits', () => {
  const app = appIn('over', { platform: { isBrowser: true } })
  app.press('escape', 'escape')
  expect(stateOf(app)).toBe('home')
})

test('m leaves the autopilot while it plays', () => {
  const app = appIn('home')
  app.press('b', 'm')
  expect(stateOf(app)).toBe('home')
})

test.each([
  ['g', true], ['t', true], ['a', true], ['?', true], ['enter', true], ['down', false],
])('after %s on Home, Esc need not wait for the rest of an arrow key: %s', (key, isHarmless) => {
  const app = openApp()
  app.press(key)
  expect(isEscapeHarmless(app.game)).toBe(isHarmless)
})
