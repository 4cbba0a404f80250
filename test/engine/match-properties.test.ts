import { deepStrictEqual as same, ok } from 'node:assert'
import fc from 'fast-check'
import seedrandom from 'seedrandom'
import { expect, test } from 'vitest'
import { Match } from '../../src/index.ts'
import { DIRECTIONS, STEPS } from './arbitraries.ts'
import { cellsOf } from './model.ts'

const side = fc.integer({ min: 8, max: 11 })
const matchOptions = fc.record({
  cols: side,
  rows: side,
  seed: fc.stringMatching(/^[a-z]{1,6}$/),
  wrap: fc.boolean(),
  walls: fc.array(fc.tuple(fc.nat(6), fc.nat(6)), { maxLength: 4 }),
  players: fc.integer({ min: 2, max: 8 }),
  lanes: fc.boolean(),
  hunger: fc.boolean(),
  minFood: fc.nat(5),
  foodChance: fc.constantFrom(0, 15, 100),
  alwaysGrow: fc.constantFrom(false, false, false, true),
  hazardDamage: fc.constantFrom(0, 14, 100),
  shrinkEvery: fc.constantFrom(null, null, 3, 25),
})

/** Yields each tick's moves, which are mostly safe so that matches get long. The caller ticks. */
function* movesFor(match) {
  const random = seedrandom(`moves ${match.seed}`)
  while (match.status !== 'finished' && match.ticks < 150) {
    yield match.snakes.map((_, seat) => {
      const safe = DIRECTIONS.filter(direction => match.peek(seat, direction) === null)
      const choices = safe.length > 0 && random() < 0.99 ? safe : DIRECTIONS
      return choices[Math.floor(random() * choices.length)]
    })
  }
}

function forAllMatches(check) {
  fc.assert(fc.property(matchOptions, options => check(new Match(options))), { seed: 1, numRuns: 80 })
}

const living = match => match.snakes.filter(({ died }) => died === null)

test('no two live snakes overlap, nor food, nor walls, and at() agrees', () => forAllMatches((match) => {
  for (const moves of movesFor(match)) {
    match.tick(moves)
    const things = [...living(match).flatMap(({ body }) => body), ...match.food, ...new Set(match.walls.map(String))]
    const seen = cellsOf(match.cols, match.rows).filter(cell => match.at(...cell) !== null)
    same(things.map(String).sort(), seen.map(String).sort())
  }
}))

test('the order of the seats changes nothing', () => forAllMatches((start) => {
  const { snakes, food } = start.position()
  const rotated = list => [...list.slice(1), list[0]]
  const [match, other] = [snakes, rotated(snakes)].map(snakes => new Match(start.options, { snakes, food }))
  const seen = ({ body, growing, health, died, death }) => [body, growing, health, died, death?.cell]
  for (const moves of movesFor(match)) {
    match.tick(moves)
    other.tick(rotated(moves))
    same([other.snakes.map(seen), other.food], [rotated(match.snakes).map(seen), match.food])
  }
}))

test('the same input gives the same match, anew and through clones', () => forAllMatches((match) => {
  const again = new Match(match.options)
  let heir = match.clone()
  for (const moves of movesFor(match)) {
    match.clone().tick(moves.toReversed())
    heir = heir.clone()
    for (const each of [match, again, heir])
      each.tick(moves)
    same([again.position(), heir.position(), heir.winner], [match.position(), match.position(), match.winner])
  }
}))

test('a position goes through JSON, and plays on as a clone with another seed does', () => forAllMatches((match) => {
  for (const moves of movesFor(match)) {
    const clone = match.clone({ seed: 'another one' })
    const staged = new Match(clone.options, JSON.parse(JSON.stringify(match.position())))
    for (const each of [match, clone, staged])
      each.tick(moves)
    same(staged.position(), clone.position())
    same(staged.position().snakes, match.position().snakes)
  }
  same(new Match(match.options, match.position()).winner, match.winner)
}))

test('peek foretells every death but a meeting of heads', () => {
  const causes = new Set()
  forAllMatches((match) => {
    for (const moves of movesFor(match)) {
      const foretold = moves.map((move, seat) => match.peek(seat, move))
      match.tick(moves)
      const died = match.snakes.map(({ died, death }) => death?.tick === match.ticks ? died : null)
      const hasOneLeft = ['wall', 'hunger', 'hazard'].some(cause => died.includes(cause))
      died.forEach((cause, seat) => {
        causes.add(cause)
        ok(foretold[seat] === (cause === 'head' ? null : cause) || (foretold[seat] === 'rival' && hasOneLeft))
      })
    }
  })
  expect(causes).toEqual(new Set([null, 'wall', 'body', 'rival', 'head', 'hunger', 'hazard']))
})

test('food falls where the documented use of the seed puts it', () => forAllMatches((match) => {
  const { cols, rows, seed, wrap } = match
  const { minFood = 0, foodChance = 0 } = match.alwaysGrow ? {} : match
  const [places, chances] = [seedrandom(`${seed}\0`), seedrandom(`chance\0${seed}\0`)]
  const beside = ([x, y]) => Object.values(STEPS).map(([right, down]) => [x + right, y + down])
    .map(([x, y]) => wrap ? [(x + cols) % cols, (y + rows) % rows] : [x, y])
  const withMore = (food, count) => {
    const spared = living(match).flatMap(({ body }) => [...body, ...beside(body[0])])
    for (; count > 0; count--) {
      const taken = new Set([...spared, ...match.walls, ...food].map(String))
      const free = cellsOf(cols, rows).filter(cell => !taken.has(String(cell)))
      const [first, second] = [Math.floor(places() * (cols * rows)), places()]
      if (free.length === 0)
        break
      food.push(free.find(([x, y]) => y * cols + x === first) ?? free[Math.floor(second * free.length)])
    }
    return food
  }
  same(match.food, withMore([], minFood))
  for (const moves of movesFor(match)) {
    const before = match.food
    match.tick(moves)
    if (match.status === 'finished')
      break
    const eaten = match.snakes.filter(({ death }) => (death?.tick ?? match.ticks) === match.ticks)
      .map(({ head, death }) => String(death?.cell ?? head))
    const left = before.filter(cell => !eaten.includes(String(cell)))
    const isLucky = () => foodChance > 0 && chances() * 100 < foodChance
    same(match.food, withMore(left, left.length < minFood ? minFood - left.length : Number(isLucky())))
  }
}))
