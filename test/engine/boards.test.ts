import { expect, test } from 'vitest'
import { SnakeGame } from '../../src/index.ts'

const MARKS = { head: 'H', body: 'o', tail: 't', wall: '#' }
const KEYS = { u: 'up', r: 'right', d: 'down', l: 'left' }

/** Plays a key a tick on a 6x6 board, with a seed whose food lies out of the way. */
function play(options, keys) {
  const game = new SnakeGame({ cols: 6, rows: 6, seed: 'aside', ...options })
  for (const key of keys) {
    game.turn(KEYS[key])
    game.tick()
  }
  return game
}

function draw(game) {
  return Array.from({ length: 6 }, (_, y) => Array.from({ length: 6 }, (_, x) => MARKS[game.at(x, y)] ?? '.').join(''))
}

const inCorner = { startLength: 4, start: { x: 0, y: 0, heading: 'left' } }

test('a snake bends across two open edges', () => {
  const game = play({ ...inCorner, wrap: true }, 'lu')
  expect(draw(game)).toEqual([
    'ot...o',
    '......',
    '......',
    '......',
    '......',
    '.....H',
  ])
  expect(game.segments()).toEqual([
    { x: 5, y: 5, dir: 'up', bend: null, last: false },
    { x: 5, y: 0, dir: 'left', bend: 'up', last: false },
    { x: 0, y: 0, dir: 'left', bend: null, last: false },
    { x: 1, y: 0, dir: 'left', bend: null, last: true },
  ])
})

test('a tail points across an open edge', () => {
  const tail = play({ ...inCorner, wrap: true }, 'luu').segments().at(-1)
  expect(tail).toEqual({ x: 0, y: 0, dir: 'left', bend: null, last: true })
})

test('a snake as long as the row chases its tail round it', () => {
  const game = play({ ...inCorner, startLength: 6, wrap: true }, 'llllllll')
  expect([draw(game)[0], game.result]).toEqual(['oootHo', null])
})

test('a wall kills as the edge does, and the snake stays where it was', () => {
  const game = play({ ...inCorner, walls: [[1, 1], [1, 1]] }, 'dr')
  expect(draw(game).slice(0, 2)).toEqual([
    'oot...',
    'H#....',
  ])
  expect(game.result).toMatchObject({ cause: 'wall', ticks: 2 })
  expect(game.freeCells()).toHaveLength(31)
})

test('a wall kills from beyond an open edge', () => {
  const game = play({ ...inCorner, wrap: true, walls: [[5, 0]] }, '')
  expect([game.peek(), game.tick().died]).toEqual(['wall', 'wall'])
})
