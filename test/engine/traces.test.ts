import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { SnakeGame } from '../../src/index.ts'

// Recorded from Perl's Game::Snake 0.12 (LNATION), with this engine's food rule.
const file = new URL('../fixtures/engine-traces.jsonl', import.meta.url)
const traces = readFileSync(file, 'utf8').trim().split('\n').map(line => JSON.parse(line))

function stateOf({ food, growing, head, heading, length, score, speed, status, ticks }) {
  return { food, growing, head, heading, length, score, speed, status, ticks }
}

const answers = {
  turn: (game, { direction }) => ({ direction, returns: game.turn(direction), error: game.error?.code ?? null }),
  tick: game => ({ returns: game.tick(), state: stateOf(game) }),
  quit: game => ({ returns: game.quit(), state: stateOf(game) }),
  reset(game) {
    game.reset()
    return { state: stateOf(game) }
  },
  look: (game, { at, freeCells }) => ({
    at: at.map(([x, y]) => [x, y, game.at(x, y)]),
    segments: game.segments(),
    freeCount: game.freeCells().length,
    freeCells: freeCells && game.freeCells(),
  }),
}

test('all 24 traces are there', () => {
  expect(traces).toHaveLength(24)
})

test.each(traces)('answers every call of $name', ({ options, start, calls, result }) => {
  const game = new SnakeGame(options)
  expect(stateOf(game)).toEqual(start)
  for (const { call, ...expected } of calls)
    expect(answers[call](game, expected)).toEqual(expected)
  expect({ ...game.result }).toEqual(result)
})
