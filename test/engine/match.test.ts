import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { Match } from '../../src/index.ts'

// Single ticks, recorded from Battlesnake's rules engine (BattlesnakeOfficial/rules at 87e094e).
const file = new URL('../fixtures/match-cases.jsonl', import.meta.url)
const cases = readFileSync(file, 'utf8').trim().split('\n').map(line => JSON.parse(line))

const SMALL = { cols: 6, rows: 6, minFood: 0 }
const LEFT = { body: [[1, 2], [0, 2], [0, 3]] }
const RIGHT = { body: [[3, 2], [4, 2], [5, 2]] }
const sorted = cells => cells.map(String).sort()

test('gives the recorded answer to all 317 cases', () => {
  expect(cases).toHaveLength(317)
  cases.forEach(({ options, position, moves, then }, index) => {
    const match = new Match(options, position)
    expect(match.position()).toEqual(position)
    match.tick(moves)
    expect(match.snakes, `line ${index + 1}`).toMatchObject(then.snakes)
    expect(sorted(match.food), `line ${index + 1}`).toEqual(sorted(then.food))
  })
})

test('the larger wins a meeting of heads, and the loser can still be drawn', () => {
  const match = new Match(SMALL, { snakes: [LEFT, { ...RIGHT, growing: 1 }] })
  expect([match.status, match.winner, match.peek(0, 'right')]).toEqual(['ready', null, null])
  match.tick(['right', 'left'])
  expect([match.status, match.winner, match.at(1, 2), match.at(2, 2)]).toEqual(['finished', 1, null, 'head'])
  expect(match.snakes[0]).toMatchObject({ ...LEFT, died: 'head', death: { tick: 1, cell: [2, 2], by: 1 } })
  expect(match.snakes[0].segments()[1]).toEqual({ x: 0, y: 2, dir: 'up', bend: 'right', last: false })

  const before = match.position()
  match.tick([])
  expect(match.position()).toEqual(before)
})

test('equals draw, and a crash over the edge lies just off the board', () => {
  const match = new Match(SMALL, { snakes: [{ body: [[0, 0], [1, 0]] }, { body: [[5, 5], [5, 4]] }] })
  match.tick(['left', 'down'])
  expect([match.status, match.winner]).toEqual(['finished', null])
  expect(match.snakes.map(({ death }) => death.cell)).toEqual([[-1, 0], [5, 6]])
})

test('a wall on the board kills, and its victim is in nobody\'s way', () => {
  const match = new Match({ ...SMALL, walls: [[1, 1]] }, { snakes: [LEFT, { body: [[2, 2], [3, 2]] }] })
  expect([match.peek(0, 'up'), match.peek(0, 'left'), match.peek(1, 'left')]).toEqual(['wall', 'body', 'rival'])
  match.tick(['up', 'left'])
  expect(match.snakes.map(({ died }) => died)).toEqual(['wall', null])
})

test('with alwaysGrow there is no food and no hunger, and a tail never moves', () => {
  const options = { ...SMALL, minFood: 3, foodChance: 100, hunger: true, alwaysGrow: true }
  expect(new Match(options).food).toEqual([])
  const snakes = [{ body: [[0, 0]], growing: 2, health: 1 }, { body: [[0, 5]], growing: 2 }]
  const match = new Match(options, { snakes, food: [[3, 3]] })
  const sizes = [1, 2, 3, 4].map(() => {
    match.tick(['right', 'right'])
    return match.snakes[0].size
  })
  expect([sizes, match.food]).toEqual([[3, 4, 5, 6], []])
  expect(match.snakes[0]).toMatchObject({ health: 100, growing: 1, body: [[4, 0], [3, 0], [2, 0], [1, 0], [0, 0]] })
})

test('a bad move throws, and changes nothing', () => {
  const match = new Match()
  const before = match.position()
  expect(() => match.tick(['down', 'north'])).toThrow('north')
  expect(() => match.tick(['down'])).toThrow('direction must be')
  expect(() => match.peek(2, 'up')).toThrow('seat must be')
  expect(match.position()).toEqual(before)
})

test('options read back, and their defaults are the solo game\'s', () => {
  expect(new Match({ players: 3 })).toMatchObject({
    cols: 40, rows: 28, seed: 'temir-sg', wrap: false, walls: [], startSpeed: 2,
    players: 3, hunger: false, minFood: 3, foodChance: 0, alwaysGrow: false, hazardDamage: 0, shrinkEvery: null,
  })
  const { players, food } = new Match({}, { snakes: [LEFT, RIGHT, { body: [[9, 9]] }] })
  expect([players, food.length]).toEqual([3, 3])
})

test.each(Object.entries({
  players: [1, 9, 2.5, '2', null],
  lanes: [1],
  hunger: [1, null],
  minFood: [-1, 0.5, 1e9, null],
  foodChance: [-1, 101, '15'],
  alwaysGrow: [1, null],
  hazardDamage: [-1, 1.5, 101, '14', null],
  shrinkEvery: [0, 2.5, '25', false],
  cols: [5],
  seed: [''],
  digits: [true],
}))('a bad %s is refused by name', (name, values) => {
  for (const value of values)
    expect(() => new Match({ [name]: value }), JSON.stringify(value)).toThrow(new RegExp(`^${name}\\b`))
})

test.each([
  [{ snakes: [LEFT] }, 'snakes must be a list of 2 to 8'],
  [{ snakes: [LEFT, RIGHT, { body: [[5, 5]] }] }, 'players must be 3'],
  [{ snakes: [LEFT, null] }, 'snakes[1] must be an object'],
  [{ snakes: [LEFT, { body: [] }] }, 'snakes[1].body must be'],
  [{ snakes: [LEFT, LEFT] }, 'snakes[1].body overlaps a snake\'s body at [0, 3]'],
  [{ snakes: [LEFT, { ...RIGHT, heading: 'right' }] }, 'snakes[1].heading must be left'],
  [{ snakes: [LEFT, { ...RIGHT, health: 0 }] }, 'snakes[1].health must be'],
  [{ snakes: [LEFT, { ...RIGHT, died: 'boredom' }] }, 'snakes[1].died must be'],
  [{ snakes: [LEFT, { ...RIGHT, died: 'wall', death: {} }] }, 'snakes[1].death must be'],
  [{ snakes: [LEFT, RIGHT], hazards: null }, 'hazards must be a list'],
  [{ snakes: [LEFT, RIGHT], hazards: [[6, 0]] }, 'hazards is off the board at [6, 0]'],
  [{ snakes: [LEFT, RIGHT], food: [1, 1] }, 'food has 1 for a cell'],
  [{ snakes: [LEFT, RIGHT], food: [[1, 1], [1, 1]] }, 'food overlaps food at [1, 1]'],
])('the position %j is refused: %s', (position, message) => {
  expect(() => new Match({ ...SMALL, players: 2 }, position)).toThrow(message)
})
