import seedrandom from 'seedrandom'
import { expect, test } from 'vitest'
import { toBattlesnake } from '../../src/battlesnake/state.ts'
import { Match } from '../../src/index.ts'
import { createStandIn } from '../../src/sim/stand-in.ts'
import { cellsOf } from './model.ts'

const OPTIONS = { cols: 7, rows: 7, minFood: 0, hunger: true, hazardDamage: 14 }
const OTHER = { body: [[2, 1], [3, 1]] }
/** These two can go right for ever. */
const CIRCLING = { cols: 7, rows: 7, minFood: 0, wrap: true, shrinkEvery: 2 }
const LANES = [{ body: [[0, 2]] }, { body: [[0, 4]] }]

function hazardsAfter(match, ticks) {
  for (let tick = 0; tick < ticks; tick++)
    match.tick(['right', 'right'])
  return match.hazards
}

test.each([
  ['costs its damage on top of hunger', 50, { hazards: [[1, 0]] }, 35, null],
  ['costs it once for each listing', 50, { hazards: [[1, 0], [1, 0], [1, 0]] }, 7, null],
  ['under the body costs nothing', 50, { hazards: [[1, 1], [0, 1]] }, 49, null],
  ['with food on it costs nothing', 1, { hazards: [[1, 0]], food: [[1, 0]] }, 100, null],
  ['may leave one point', 16, { hazards: [[1, 0]] }, 1, null],
  ['kills when it takes the last point', 15, { hazards: [[1, 0]] }, 0, 'hazard'],
  ['is the cause even if hunger took the last point', 1, { hazards: [[1, 0]] }, 0, 'hazard'],
])('a hazard %s', (_, health, position, healthAfter, died) => {
  const match = new Match(OPTIONS, { snakes: [{ body: [[1, 1], [0, 1]], health }, OTHER], ...position })
  expect(match.peek(0, 'up')).toBe(died)
  match.tick(['up', 'down'])
  expect(match.snakes[0]).toMatchObject({ health: healthAfter, died })
  expect(match.hazards).toEqual(position.hazards)
})

test('a snake that a hazard kills leaves before collisions are judged', () => {
  const dying = { body: [[1, 1], [0, 1], [0, 2]], health: 5 }
  const match = new Match(OPTIONS, { snakes: [dying, OTHER], hazards: [[1, 0]] })
  match.tick(['up', 'left'])
  expect([match.winner, match.snakes[0].death]).toEqual([1, { tick: 1, cell: [1, 0], by: null }])
})

test('the sides move in as the documented use of the seed says, until nothing is safe', () => {
  for (const seed of ['a', 'b', 'c']) {
    const match = new Match({ ...CIRCLING, seed }, { snakes: LANES })
    const draws = seedrandom(`shrink\0${seed}\0`)
    const lost = [0, 0, 0, 0]
    const isOutside = ([x, y]) => x < lost[0] || x > 6 - lost[1] || y < lost[2] || y > 6 - lost[3]
    for (let shrinks = 0; shrinks < 15; shrinks++) {
      const before = match.hazards
      expect(hazardsAfter(match, 1)).toBe(before)
      lost[Math.floor(draws() * 4)]++
      const added = cellsOf(7, 7).filter(cell => isOutside(cell) && !before.map(String).includes(String(cell)))
      expect(hazardsAfter(match, 1)).toEqual([...before, ...added])
    }
    expect(match.hazards).toHaveLength(49)
  }
})

test('a position shrinks from the rectangle that its hazards leave, and keeps its other hazards', () => {
  const given = [...cellsOf(7, 7).filter(([x, y]) => x < 2 || y > 4), [4, 2], [4, 2]]
  const lines = new Set([...'abcdefghijklmnop'].map((seed) => {
    const hazards = hazardsAfter(new Match({ ...CIRCLING, seed }, { snakes: LANES, hazards: given, ticks: 7 }), 1)
    expect(hazards.slice(0, given.length)).toEqual(given)
    return `${hazards[given.length]} to ${hazards.at(-1)}`
  }))
  expect(lines).toEqual(new Set(['2,0 to 2,4', '6,0 to 6,4', '2,0 to 6,0', '2,4 to 6,4']))
})

test('a bot\'s stand-in has the real hazards, cannot change them, and does not tell which side is next', () => {
  const futures = [...'abcdefgh'].map((seed) => {
    const real = new Match({ ...CIRCLING, seed }, { snakes: LANES })
    const standInOf = createStandIn(real)
    const seen = String(hazardsAfter(standInOf(real), 2))
    const actual = String(hazardsAfter(real, 2))
    const { hazards } = standInOf(real)
    expect([String(hazards), Object.isFrozen(hazards), Object.isFrozen(hazards[0])]).toEqual([actual, true, true])
    return { seen, actual }
  })
  expect(new Set(futures.map(({ seen }) => seen)).size).toBe(1)
  expect(new Set(futures.map(({ actual }) => actual)).size).toBeGreaterThan(2)
})

test.each([
  [{ shrinkEvery: 25, wrap: true }, 'wrapped', 'royale'],
  [{ alwaysGrow: true, wrap: true }, 'wrapped_constrictor', 'standard'],
  [{ alwaysGrow: true, shrinkEvery: 25 }, 'constrictor', 'royale'],
])('a server is told that %j is the ruleset %s on the map %s', (options, name, map) => {
  expect(toBattlesnake(new Match({ ...OPTIONS, ...options }), 0).game).toMatchObject({ ruleset: { name }, map })
})

test('beside weaker hazards, a server is sent each wall often enough to kill', () => {
  const match = new Match({ ...OPTIONS, hazardDamage: 40, walls: [[6, 6]] }, { snakes: LANES, hazards: [[5, 5]] })
  expect(toBattlesnake(match, 0).board.hazards).toEqual([...new Array(3).fill({ x: 6, y: 0 }), { x: 5, y: 1 }])
})
