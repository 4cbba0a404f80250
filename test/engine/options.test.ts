import { expect, test } from 'vitest'
import { SnakeGame } from '../../src/index.ts'

const BAD_VALUES = {
  cols: [5, 1001, 6.5, '40', null, Number.NaN],
  rows: [5, 1001, Infinity],
  seed: ['', 'x'.repeat(257), 7, null],
  startLength: [1, 2.5, 26, 1e9],
  foodScore: [0, -1, '10', Infinity],
  startSpeed: [0, 1001, Number.NaN],
  wrap: [1, 'true', null],
  digits: [0],
  bonus: ['yes'],
  walls: [null, 'none', [[40, 0]], [[0, -1]], [[0.5, 0]], [[0]], [[0, 0, 0]], [null], [[16, 18]]],
  start: [
    'middle', {}, { x: 40, y: 0, heading: 'up' }, { x: 5, y: 5, heading: 'north' },
    { x: 5, y: 5, heading: 'up', z: 0 }, { x: 0, y: 0, heading: 'right' },
  ],
  colour: ['red'],
  toString: [1],
}

test.each(Object.entries(BAD_VALUES))('a bad %s is refused by name', (name, values) => {
  for (const value of values)
    expect(() => new SnakeGame({ [name]: value }), JSON.stringify(value)).toThrow(new RegExp(`\\b${name}\\b`))
})

test('each option reads back, with a default where it is absent or undefined', () => {
  const options = {
    cols: 6, rows: 1000, seed: 'x'.repeat(256), startLength: 2, foodScore: 1, startSpeed: 1000,
    wrap: true, digits: true, bonus: true, walls: [[0, 0]], start: { x: 3, y: 3, heading: 'up' },
  }
  expect(new SnakeGame(options)).toMatchObject(options)
  expect(new SnakeGame({ cols: undefined })).toMatchObject({
    cols: 40, rows: 28, seed: 'temir-sg', startLength: 3, foodScore: 10, startSpeed: 2,
    wrap: false, digits: false, bonus: false, walls: [], start: null,
  })
})

test('walls must leave a cell for the food', () => {
  const walls = [...Array(36).keys()].slice(3).map(cell => [cell % 6, Math.floor(cell / 6)])
  const start = { x: 0, y: 0, heading: 'left' }
  expect(() => new SnakeGame({ cols: 6, rows: 6, walls, start })).toThrow('walls must leave')
})

test('changing the options afterwards does not change the game', () => {
  const options = { walls: [[0, 0]], start: { x: 3, y: 3, heading: 'up' } }
  const game = new SnakeGame(options)
  options.walls[0][0] = 1
  options.start.x = 9
  game.reset()
  expect([game.at(0, 0), game.at(1, 0), game.head]).toEqual(['wall', null, [3, 3]])
})

test('a turn that is no direction throws', () => {
  expect(() => new SnakeGame().turn('north')).toThrow('north')
})
