import { describe, expect, test } from 'vitest'
import { BUILT_IN_MAZES, builtInMaze, createMatchSetup, createRival, Match } from '../../dist/index.js'
import { has } from '../../src/bots/rivals/bits.ts'
import { LongestPath } from '../../src/bots/rivals/longest-path.ts'
import { mazePlanFor } from '../../src/bots/rivals/maze-plan.ts'
import { SearchState } from '../../src/bots/rivals/search-state.ts'
import { TailRoute } from '../../src/bots/rivals/tail-route.ts'
import { hasty } from './hasty.ts'

const WAYS = ['up', 'right', 'down', 'left']
const [easy, normal, hard] = [1, 2, 3].map(createRival)

function start(choice) {
  const { options, position } = createMatchSetup(choice)
  return new Match(options, position)
}

function play(match, rivals, ticks = 10_000) {
  while (match.status !== 'finished' && match.ticks < ticks)
    match.tick(rivals.map((rival, seat) => rival(match, seat)))
  return match
}

function winsOf(first, second, choice, count) {
  return Array.from({ length: count }, (_, game) => {
    const seat = game % 2
    const match = start({ ...choice, seed: `test-${game >> 1}` })
    return play(match, seat === 0 ? [first, second] : [second, first]).winner === seat
  }).filter(Boolean).length
}

/** A body through these corners, head first. */
function through(...corners) {
  const body = [corners[0]]
  for (const [toX, toY] of corners) {
    for (let [x, y] = body.at(-1); x !== toX || y !== toY; [x, y] = body.at(-1))
      body.push([x + Math.sign(toX - x), y + Math.sign(toY - y)])
  }
  return { body }
}

function position(snakes, food, options = {}) {
  return new Match({ cols: 11, rows: 11, minFood: 0, ...options }, { snakes, food })
}

/** Chases its own tail. */
function circler(match, seat) {
  const { body, head: [x, y] } = match.snakes[seat]
  const [tailX, tailY] = body.at(-1)
  return tailX === x ? WAYS[tailY < y ? 0 : 2] : WAYS[tailX > x ? 1 : 3]
}
const ringAt = (x, y) => through([x, y], [x + 1, y], [x + 1, y + 1], [x, y + 1])

test('a bad level or seat is refused', () => {
  expect(() => createRival(5)).toThrow('level must be 1, 2, 3 or 4, not 5')
  expect(() => createRival('3')).toThrow('not \'3\'')
  for (const seat of [2, -1, undefined, '0'])
    expect(() => easy(new Match(), seat)).toThrow('seat must be')
})

test('a snake that is dead, or has no way to go, keeps its heading', () => {
  const boxedIn = through([0, 0], [1, 0], [1, 1], [0, 1], [0, 3])
  const match = position([boxedIn, ringAt(5, 5), ringAt(8, 8)], [])
  expect([easy, normal, hard].map(rival => rival(match, 0))).toEqual(['left', 'left', 'left'])
  match.tick(['left', 'down', 'down'])
  expect([easy, normal, hard].map(rival => rival(match, 0))).toEqual(['left', 'left', 'left'])
})

test.each([['easy', easy], ['normal', normal], ['hard', hasty]])('%s goes by the position alone', (_, rival) => {
  const match = start({ cols: 14, rows: 12, players: 3, seed: 'alone' })
  while (match.status !== 'finished' && match.ticks < 50) {
    const { snakes, food } = match.position()
    const fresh = new Match({ ...match.options, seed: `other-${match.ticks}` }, { snakes, food })
    const moves = [0, 1, 2].map(seat => rival(match, seat))
    expect([0, 1, 2].map(seat => rival(fresh, seat))).toEqual(moves)
    match.tick(moves)
  }
  expect(match.ticks).toBeGreaterThan(20)
})

const BOARDS = [[6, 6], [15, 7], [16, 9], [7, 40], [32, 32], [33, 12], [78, 21]]
  .flatMap(([cols, rows]) => [{ cols, rows }, { cols, rows, wrap: true, players: 4 }])

const BATTLESNAKE_BOARDS = [
  { mode: 'battlesnake', players: 4 },
  { mode: 'royale', cols: 7, rows: 7, players: 3 },
  { mode: 'royale', cols: 25, rows: 25, wrap: true },
  { mode: 'constrictor', cols: 7, rows: 7, wrap: true },
  { mode: 'constrictor', cols: 25, rows: 25, players: 4 },
]

test('levels 2 and 3 never crash while they have a choice, on any board', () => {
  const mazes = BUILT_IN_MAZES.map(name => ({ maze: builtInMaze(name), players: 3 }))
  for (const choice of [...BOARDS, ...mazes, ...BATTLESNAKE_BOARDS]) {
    const match = start({ ...choice, seed: 'boards' })
    const checked = rival => (match, seat) => {
      const move = rival(match, seat)
      if (WAYS.some(way => match.peek(seat, way) === null))
        expect(match.peek(seat, move), `${match.cols}x${match.rows}, tick ${match.ticks}`).toBeNull()
      return move
    }
    play(match, [hasty, normal, normal, normal].slice(0, match.players).map(checked), 30)
  }
})

describe.each([['easy', easy], ['normal', normal], ['hard', hasty]])('%s', (_, rival) => {
  function eats(options, snake, food, ticks) {
    const match = position([snake, ringAt(0, 0)], [food], options)
    return play(match, [rival, circler], ticks).food.length === 0
  }

  test('finds food far out of view, and over an open edge', () => {
    expect(eats({ cols: 300, rows: 200 }, through([40, 40], [38, 40]), [160, 120], 220)).toBe(true)
    expect(eats({ cols: 90, rows: 20, wrap: true }, through([70, 10], [72, 10]), [25, 10], 55)).toBe(true)
  })

  test('goes a long way round a wall to food that is close by', () => {
    const walls = through([0, 10], [60, 10]).body
    expect(eats({ cols: 78, rows: 21, walls }, through([25, 12], [27, 12]), [25, 8], 100)).toBe(true)
  })
})

test('level 1 does not crash by itself while it is small, and never circles its food', () => {
  for (let game = 0; game < 30; game++) {
    const match = position([through([8, 8], [6, 8]), ringAt(0, 0)], undefined, { minFood: 1, seed: `easy-${game}` })
    while (match.status !== 'finished' && match.snakes[0].size < 10 && match.ticks < 300)
      match.tick([easy(match, 0), circler(match, 1)])
    expect(match.ticks).toBeLessThan(300)
    expect([null, 'head']).toContain(match.snakes[0].died)
  }
})

test('only level 1 takes food that a larger head can reach too', () => {
  const match = position([through([4, 5], [2, 5]), through([6, 5], [10, 5])], [[5, 5]])
  expect([easy, normal, hard].map(rival => rival(match, 0) === 'right')).toEqual([true, false, false])
})

test('only level 1 follows food into a dead end', () => {
  const walls = through([6, 4], [8, 4], [8, 6], [6, 6]).body
  const match = position([through([5, 5], [1, 5], [1, 10], [5, 10]), ringAt(9, 0)], [[6, 5]], { walls })
  expect([easy, normal, hard].map(rival => rival(match, 0) === 'right')).toEqual([true, false, false])
})

test('level 3 leaves food to shut in a snake that runs along the wall', () => {
  const match = position([through([5, 1], [0, 1]), through([3, 0], [0, 0])], [[5, 2]])
  expect(play(match, [hard, normal], 9).winner).toBe(0)
})

test('level 3 eats in time, even when it is far ahead', () => {
  const starving = { ...through([5, 5], [5, 10], [10, 10]), health: 9 }
  const match = position([starving, ringAt(0, 0)], [[10, 1]], { hunger: true })
  expect(play(match, [hard, circler], 12).snakes[0].died).toBeNull()
})

describe('among hazards', () => {
  /** The snake heads right, and the food is four cells ahead of it. */
  function amongHazards(hazards, health = 100, food = [[8, 5]]) {
    const snakes = [{ ...through([4, 5], [1, 5]), health }, ringAt(0, 0)]
    return new Match({ cols: 11, rows: 11, minFood: 0, hunger: true, hazardDamage: 14 }, { snakes, food, hazards })
  }
  const goesRight = match => [easy, normal, hard].map(rival => rival(match, 0) === 'right')
  const stacked = (cell, times) => Array(times).fill(cell)

  test('only level 1 takes the straight path through them, when only a path around gets to the food', () => {
    expect(goesRight(amongHazards([], 40))).toEqual([true, true, true])
    expect(goesRight(amongHazards(through([5, 5], [7, 5]).body, 40))).toEqual([true, false, false])
  })

  test('no level steps onto a stack that would kill it', () => {
    expect(goesRight(amongHazards(stacked([5, 5], 3), 44))[0]).toBe(true)
    expect(goesRight(amongHazards(stacked([5, 5], 3), 43))).toEqual([false, false, false])
    expect(goesRight(amongHazards(stacked([5, 5], 20)))).toEqual([false, false, false])
  })

  test('every level knows that food protects it', () => {
    expect(goesRight(amongHazards(stacked([5, 5], 20), 2, [[5, 5]]))).toEqual([true, true, true])
  })

  test.each([['normal', normal], ['hard', hard]])('%s goes in for food only if it can get there alive', (_, rival) => {
    const rightSide = [5, 6, 7, 8, 9, 10].flatMap(x => through([x, 0], [x, 10]).body)
    const after = health => play(amongHazards(rightSide, health), [rival, circler], 20)
    expect(after(46).food).toEqual([])
    expect(after(45).snakes[0]).toMatchObject({ died: null, health: 25 })
  })
})

test('levels 2 and 3 wait for their tail in a small room only if tails move', () => {
  // The snake's body closes the top left corner, and its head is at the door.
  const body = through([2, 1], [2, 2], [0, 2], [0, 3])
  const walls = through([2, 0], [3, 0]).body
  const moves = (options, food) => [normal, hard]
    .map(rival => rival(position([{ ...body, growing: 1 }, ringAt(8, 8)], food, { walls, ...options }), 0))
  expect(moves({}, [[1, 1]])).toEqual(['left', 'left'])
  expect(moves({ alwaysGrow: true }, [[1, 1]])).toEqual(['right', 'right'])
})

test('a search has the three nearest snakes, and takes the others for walls', () => {
  const heads = [[0, 0], [9, 9], [3, 0], [9, 0], [0, 4], [6, 6], [3, 3], [0, 9]]
  const match = position(heads.map(head => ringAt(...head)), [])
  const state = SearchState.of(match, 0)
  const { arena } = state
  expect(state.snakes.map(({ head }) => head)).toEqual([0, 2, 4, 6].map(seat => arena.cellOf(heads[seat])))
  const isTailOpen = ({ body }) => has(state.open, arena.cellOf(body.at(-1)))
  expect(match.snakes.map(isTailOpen)).toEqual([true, false, true, false, true, false, true, false])
  expect(state.hasAll).toBe(false)
})

test('the longest path fills only one of two chambers, and alternates between colours', () => {
  const lengthFrom = (head, walls) => {
    const match = position([{ body: [head] }, { body: [[5, 5]] }], [], { cols: 6, rows: 6, walls })
    const { arena, snakes: [me] } = SearchState.of(match, 0)
    return new LongestPath(arena).from(me.head, arena.floor)
  }
  // A room of 3 by 3. A path from the middle of a side must leave out one cell.
  const room = through([3, 0], [3, 3], [0, 3]).body
  expect([lengthFrom([0, 0], room), lengthFrom([1, 0], room)]).toEqual([8, 7])
  // A corridor along the top, with 2 cells to the left and 3 to the right.
  expect(lengthFrom([2, 0], through([0, 1], [5, 1]).body)).toBe(3)
})

describe('in a corridor two cells wide', () => {
  const corridor = { cols: 30, walls: through([0, 2], [29, 2]).body }

  test('a snake has a route to its tail until it changes lanes', () => {
    const hasRoute = (snake, options) => {
      const state = SearchState.of(position([snake, ringAt(8, 8)], [], { ...corridor, ...options }), 0)
      return new TailRoute(state.arena).exists(state.snakes[0], state.open)
    }
    const changedLanes = through([16, 1], [12, 1], [12, 0], [4, 0])
    expect(hasRoute(through([16, 0], [4, 0]))).toBe(true)
    expect(hasRoute(through([12, 1], [16, 1], [16, 0], [4, 0]))).toBe(true)
    expect(hasRoute(changedLanes)).toBe(false)
    expect(hasRoute(changedLanes, { wrap: true })).toBe(true)
  })

  test('level 3 does not close its way back for a meal', () => {
    const match = position([through([10, 0], [0, 0]), ringAt(8, 8)], [[12, 1], [20, 1], [26, 0]], corridor)
    const routes = Array.from({ length: 20 }, () => {
      match.tick([hard(match, 0), circler(match, 1)])
      const state = SearchState.of(match, 0)
      return new TailRoute(state.arena).exists(state.snakes[0], state.open)
    })
    expect(routes).not.toContain(false)
    expect(match.snakes[0].size).toBeGreaterThan(11)
  })
})

test('level 3 roams in a maze only if it cannot starve', () => {
  const isRoaming = (hunger) => {
    const given = { snakes: [ringAt(0, 0), ringAt(8, 8)], food: [], ticks: 420 }
    return mazePlanFor(SearchState.of(new Match({ cols: 11, rows: 11, walls: [[5, 5]], hunger }, given), 0)).isRoaming
  }
  expect([isRoaming(false), isRoaming(true)]).toEqual([true, false])
})

test('level 3 beats level 2 in a maze too', () => {
  expect(winsOf(hasty, normal, { maze: builtInMaze('rooms') }, 4)).toBeGreaterThanOrEqual(3)
})

test('each level beats the one below', () => {
  expect(winsOf(normal, easy, { mode: 'battlesnake' }, 60)).toBeGreaterThanOrEqual(51)
  expect(winsOf(normal, easy, { cols: 28, rows: 18 }, 10)).toBeGreaterThanOrEqual(8)
  expect(winsOf(hasty, normal, { mode: 'battlesnake' }, 10)).toBeGreaterThanOrEqual(9)
  expect(winsOf(hasty, normal, { cols: 16, rows: 12 }, 4)).toBe(4)
})

test.each([
  ['royale', { mode: 'royale' }, hasty],
  ['wrapped', { mode: 'battlesnake', wrap: true }, hasty],
  ['constrictor', { mode: 'constrictor', cols: 7, rows: 7 }, hard],
])('each level beats the one below in %s', (_, choice, third) => {
  expect(winsOf(normal, easy, choice, 20)).toBeGreaterThanOrEqual(16)
  expect(winsOf(third, normal, choice, 4)).toBeGreaterThanOrEqual(3)
})
