import { createHash } from 'node:crypto'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { BUILT_IN_MAZES, builtInMaze, createMatchSetup, Match } from '../../src/index.ts'
import { STEPS } from './arbitraries.ts'
import { cellsOf } from './model.ts'

function matchOf(choice, changes = {}) {
  const { options, position } = createMatchSetup({ seed: 'start', ...choice })
  return new Match({ ...options, ...changes }, position)
}

const withoutLanes = choice => matchOf(choice, { lanes: false })

/** The steps from a head to each cell that it can reach. */
function distancesFrom(match, head) {
  const distances = new Map([[String(head), 0]])
  const queue = [head]
  for (const [x, y] of queue) {
    for (const [right, down] of Object.values(STEPS)) {
      const next = [x + right, y + down]
      const isInside = next[0] >= 0 && next[0] < match.cols && next[1] >= 0 && next[1] < match.rows
      if (isInside && !distances.has(String(next)) && (match.at(...next) ?? 'food') === 'food') {
        distances.set(String(next), distances.get(String([x, y])) + 1)
        queue.push(next)
      }
    }
  }
  return distances
}

/** The smallest share of cells that a snake reaches first, as a part of the largest. */
function fairnessOf(match) {
  const maps = match.snakes.map(({ head }) => distancesFrom(match, head))
  const shares = maps.map(map => [...map]
    .filter(([cell, steps]) => maps.every(other => other === map || !(other.get(cell) <= steps))).length)
  return Math.min(...shares) / Math.max(...shares)
}

function expectSoundStart(match) {
  match.snakes.forEach(({ body, heading, growing }, seat) => {
    expect([body.length, growing, match.peek(seat, heading)]).toEqual([3, 0, null])
  })
  match.tick(match.snakes.map(({ heading }) => heading))
  expect(match.snakes.filter(({ died }) => died !== null)).toEqual([])
}

test('without lanes, two or four snakes have exactly equal shares, and three nearly so', () => {
  const side = fc.integer({ min: 8, max: 30 })
  fc.assert(fc.property(side, side, fc.integer({ min: 2, max: 4 }), (cols, rows, players) => {
    const match = withoutLanes({ cols, rows, players })
    expect(fairnessOf(match)).toBeGreaterThanOrEqual(players === 3 ? 0.85 : 1)
    expectSoundStart(match)
  }), { seed: 1, numRuns: 60 })
})

test.each([[6, 6], [6, 7], [7, 6], [7, 7], [6, 90], [90, 6]])('all fit on %i by %i', (cols, rows) => {
  for (const players of [2, 3, 4]) {
    expect(fairnessOf(withoutLanes({ cols, rows, players }))).toBeGreaterThan(0.8)
    expectSoundStart(withoutLanes({ cols, rows, players, wrap: true }))
  }
})

test.each(BUILT_IN_MAZES)('the %s maze is shared fairly', (name) => {
  for (const players of [2, 3, 4]) {
    const match = withoutLanes({ maze: builtInMaze(name), players })
    expect(fairnessOf(match)).toBeGreaterThan(0.84)
    expectSoundStart(match)
  }
})

/** Nobody steers, and every snake must reach a wall. */
function expectOwnLanes(match) {
  while (match.status !== 'finished')
    match.step([])
  expect(match.snakes.filter(({ died }) => died !== null && died !== 'wall')).toEqual([])
}

function checkLanes(cols, rows, players) {
  if (Math.max(cols, rows) < players)
    return void expect(() => matchOf({ cols, rows, players })).toThrow(`cols or rows must be ${players} or more`)
  const match = matchOf({ cols, rows, players })
  const lines = match.snakes.map(({ head: [x, y], heading }) => STEPS[heading][0] === 0 ? `x ${x}` : `y ${y}`)
  expect([new Set(lines).size, new Set(lines.map(line => line[0])).size]).toEqual([players, 1])
  expectSoundStart(match)
  expectOwnLanes(match)
}

test('in versus, three to eight snakes that nobody steers never meet, on any board with a lane for each', () => {
  for (let players = 3; players <= 8; players++)
    cellsOf(12, 12).forEach(([cols, rows]) => checkLanes(6 + cols, 6 + rows, players))
  const side = fc.oneof(fc.integer({ min: 6, max: 9 }), fc.integer({ min: 6, max: 120 }))
  fc.assert(fc.property(side, side, fc.integer({ min: 3, max: 8 }), checkLanes), { seed: 1, numRuns: 100 })
})

test.each(BUILT_IN_MAZES)('the %s maze has a lane for each of up to eight snakes', (name) => {
  for (const players of [3, 4, 6, 8]) {
    const match = matchOf({ maze: builtInMaze(name), players })
    expect(fairnessOf(match)).toBeGreaterThan(players > 4 ? 0.35 : 0.7)
    expectSoundStart(match)
    expectOwnLanes(match)
  }
})

test('a maze that is too tight for lanes is played without them, while the snakes fit', () => {
  const corridor = { cols: 30, rows: 6, walls: cellsOf(30, 6).filter(([, y]) => y > 0), lanes: true }
  expectSoundStart(new Match({ ...corridor, players: 3 }))
  expect(() => new Match({ ...corridor, players: 8 })).toThrow('walls must leave room for 8 snakes')
})

test('nobody starts walled off, and walls that leave no room are refused', () => {
  const match = new Match({ cols: 24, rows: 9, walls: cellsOf(24, 9).filter(([x]) => x === 9) })
  expect(match.snakes.every(({ head }) => head[0] > 9)).toBe(true)
  const walls = cellsOf(6, 6).filter(([, y]) => y > 0)
  expect(() => new Match({ cols: 6, rows: 6, walls })).toThrow('walls must leave room for 2 snakes')
})

test('battlesnake starts at the corners or the middles, with food beside each snake and at the centre', () => {
  const seen = new Set()
  for (let seed = 0; seed < 100; seed++) {
    const match = matchOf({ mode: 'battlesnake', seed: String(seed), players: 2 + seed % 3 })
    expect(match).toMatchObject({ cols: 11, rows: 11, hunger: true, minFood: 1, foodChance: 15 })
    expect(new Set(match.snakes.map(({ head }) => head.includes(5))).size).toBe(1)
    expect(match.food.slice(match.players)).toEqual([[5, 5]])
    match.snakes.forEach(({ body, growing, head }, seat) => {
      expect([body.length, growing]).toEqual([1, 2])
      seen.add(`${head}:${match.food[seat]}`)
    })
  }
  expect([...seen].sort().join(' ')).toBe('1,1:0,2 1,1:2,0 1,5:0,4 1,5:0,6 1,9:0,8 1,9:2,10 5,1:4,0 5,1:6,0 '
    + '5,9:4,10 5,9:6,10 9,1:10,2 9,1:8,0 9,5:10,4 9,5:10,6 9,9:10,8 9,9:8,10')
})

test.each([7, 9, 19, 25])('battlesnake\'s starts scale to a side of %i', (side) => {
  const heads = new Set()
  for (let seed = 0; seed < 10; seed++) {
    const match = matchOf({ mode: 'battlesnake', seed: String(seed), players: 4, cols: side, wrap: seed < 5 })
    expect(match).toMatchObject({ cols: side, rows: side, wrap: seed < 5 })
    expect(match.food.slice(4)).toEqual([[side >> 1, side >> 1]])
    match.snakes.forEach(({ head }) => heads.add(String(head)))
  }
  const lines = [1, side >> 1, side - 2]
  expect(heads).toEqual(new Set(lines.flatMap(x => lines.map(y => `${x},${y}`)).toSpliced(4, 1)))
})

test.each([7, 9, 11, 19])('on a side of %i, five to eight snakes fill the corners or the middles first', (side) => {
  const lines = [1, side >> 1, side - 2]
  const isMiddle = ({ head }) => head.includes(side >> 1)
  const firstKinds = new Set()
  for (let seed = 0; seed < 20; seed++) {
    const players = 5 + seed % 4
    const { snakes, food } = matchOf({ mode: 'battlesnake', seed: String(seed), players, cols: side })
    expect(snakes.flatMap(({ head }) => head).filter(along => !lines.includes(along))).toEqual([])
    expect(snakes.map(isMiddle)).toEqual(snakes.map((_, seat) => isMiddle(snakes[0]) === (seat < 4)))
    firstKinds.add(isMiddle(snakes[0]))
    // Under 11 by 11, the official rules leave out the food beside each snake.
    const gaps = food.slice(0, -1).map((cell, seat) => cell.map((at, axis) => Math.abs(at - snakes[seat].head[axis])))
    expect([gaps, food.at(-1)]).toEqual([side < 11 ? [] : snakes.map(() => [1, 1]), [side >> 1, side >> 1]])
  }
  expect(firstKinds.size).toBe(2)
})

test('the starts are those that stored matches were played from', () => {
  const boards = [
    { mode: 'battlesnake' }, { cols: 6, rows: 7 }, { cols: 11, rows: 11 }, {}, { wrap: true }, { cols: 90, rows: 50 },
    { maze: builtInMaze('spiral') }, { maze: builtInMaze('gem') },
  ]
  function digestOf(boards, counts, start) {
    const starts = boards.flatMap(board => counts.map(players => start({ ...board, players }).position()))
    return createHash('sha256').update(JSON.stringify(starts)).digest('hex').slice(0, 16)
  }
  expect(digestOf(boards, [2, 3, 4], withoutLanes)).toBe('b6a6bfd66afca216')
  expect(digestOf(boards.with(1, { cols: 6, rows: 9 }), [3, 4, 5, 8], matchOf)).toBe('06e6dfc33a2bbb2b')
})
