import { expect, test } from 'vitest'
import { noteOf } from '../../src/app/status/footer-note.ts'
import { openApp, playing } from '../support/app.ts'

const COUNTDOWN_MS = 2100
const TICK_MS = 125

const round = seats => openApp(playing({ mode: 'versus', seats }))

test.each([
  ['a U-turn', ['up', 'left'], ['up', 'left']],
  ['a change of lane', ['up', 'right'], ['up', 'right']],
  ['a change of mind', ['up', 'down'], ['down', 'down']],
])('two quick keys in a countdown make %s', (_, keys, expected) => {
  const app = round(['human', '1'])
  app.press(...keys)
  app.clock.advance(COUNTDOWN_MS)
  const headings = expected.map(() => {
    app.clock.advance(TICK_MS)
    return app.engine().snakes[0].heading
  })
  expect(headings).toEqual(expected)
})

test('with two people, q pauses first, and a second q quits', () => {
  const app = round(['human', 'human'])
  app.clock.advance(COUNTDOWN_MS + TICK_MS)
  app.press('q')
  expect([app.game.round.phase.name, noteOf(app.game).text]).toEqual(['paused', 'Press q again to quit'])
  app.press('q')
  expect(app.game.status).toBe('exit')
})

test('with two people, a q just after the crash does not quit either', () => {
  const app = round(['human', 'human'])
  app.press('w')
  app.clock.advance(COUNTDOWN_MS + 2000)
  app.press('q', 'a', 'q')
  expect(app.game.status).toBe('over')
  app.press('q')
  expect(app.game.status).toBe('exit')
})

test.each([[['human', '1'], 'q'], [['human', 'human'], 'ctrl+c']])('with %s, %s quits at once', (seats, key) => {
  const app = round(seats)
  app.press(key)
  expect(app.game.status).toBe('exit')
})
