import fc from 'fast-check'
import { expect, test } from 'vitest'
import { botFrom } from '../../src/bots/pilot.ts'
import { createStreetPilot } from '../../src/bots/solver/streets/pilot.ts'
import { SnakeGame } from '../../src/index.ts'
import { BUILT_IN_MAZES, builtInMaze, createSetup } from '../../src/modes/index.ts'
import { expectOnCycle, play, STEPS } from './play.ts'

const side = fc.integer({ min: 6, max: 11 })
const sizeWithEvenSide = fc.record({ cols: side, rows: side }).filter(({ cols, rows }) => cols * rows % 2 === 0)
const seed = fc.string({ minLength: 1 })
const anyRules = fc.record({ seed, wrap: fc.boolean(), digits: fc.boolean() })

function check(numRuns, ...property) {
  fc.assert(fc.property(...property), { seed: 1, numRuns })
}

/** Level 3, but it fails if it is ever left without a safe route. */
function createStreetBot() {
  return botFrom(snake => createStreetPilot(snake, () => expect.unreachable(`no route at tick ${snake.ticks}`)))
}

function expectSafeWin(game) {
  expect(play(game, createStreetBot()).cause).toBe('full')
}

/** Every straight start that fits. */
function startsOn(cols, rows) {
  const starts = []
  for (const [heading, [dx, dy]] of Object.entries(STEPS)) {
    for (let cell = 0; cell < cols * rows; cell++) {
      const [x, y] = [cell % cols, Math.floor(cell / cols)]
      const room = dx === 0 ? (dy < 0 ? rows - y : y + 1) : (dx < 0 ? cols - x : x + 1)
      for (let startLength = 2; startLength <= room; startLength++)
        starts.push({ start: { x, y, heading }, startLength })
    }
  }
  return starts
}

/** A body from wall to wall with floor on both sides lies on no cycle. */
function splitsBoard({ cols, rows, wrap, startLength, start: { x, y, heading } }) {
  const [span, place, places] = STEPS[heading][0] === 0 ? [rows, x, cols] : [cols, y, rows]
  return !wrap && startLength === span && place > 0 && place < places - 1
}

test('every start on an open board with an even side lies on a cycle, unless it splits the board', () => {
  for (const [cols, rows] of [[6, 6], [7, 6], [6, 7], [9, 8]]) {
    for (const wrap of [false, true]) {
      const checks = startsOn(cols, rows).map(start => ({ cols, rows, wrap, ...start }))
        .filter(options => !splitsBoard(options))
      checks.forEach(options => expectOnCycle(new SnakeGame(options)))
    }
  }
})

test.each(['classic', 'digits', 'arcade'])('in %s, level 3 always has a safe route, and fills the board', (mode) => {
  check(15, sizeWithEvenSide, seed, (size, seed) => {
    expectSafeWin(new SnakeGame(createSetup({ mode, seed, ...size }).options))
  })
})

test('so it does from any start, under any rules', () => {
  const options = sizeWithEvenSide
    .chain(size => fc.tuple(fc.constantFrom(...startsOn(size.cols, size.rows)), anyRules)
      .map(([start, rules]) => ({ ...size, ...start, ...rules })))
    .filter(options => !splitsBoard(options))
  check(40, options, options => expectSafeWin(new SnakeGame(options)))
})

/** Food that lands right before the head holds the tail still. `where` picks a free cell, the nearest being 0. */
function expectWinAgainst(options, servings) {
  const bot = createStreetBot()
  const game = new SnakeGame(options, { body: [[2, 3], [3, 3]] })
  for (let meals = 0; game.result === null; meals++) {
    const { where, growth } = servings[meals % servings.length]
    const distance = ([x, y]) => Math.abs(x - game.head[0]) + Math.abs(y - game.head[1])
    const cells = game.freeCells().sort((one, other) => distance(one) - distance(other))
    const serving = { food: cells[where % cells.length], ...(options.digits && { foodValue: growth }) }
    // In place, since the bot would begin afresh with another game object.
    Object.assign(game, new SnakeGame(game.options, { ...game.position(), ...serving }))
    const { score } = game
    play(game, bot, { until: () => game.score > score })
  }
  expect(game.result.cause).toBe('full')
}

test('so it does when food keeps landing beside the head', () => {
  const serving = fc.record({ where: fc.oneof(fc.nat(1), fc.nat(120)), growth: fc.integer({ min: 1, max: 9 }) })
  const servings = fc.array(serving, { minLength: 1, maxLength: 12 })
  check(40, sizeWithEvenSide, anyRules, servings, (size, rules, servings) => {
    expectWinAgainst({ ...size, ...rules }, servings)
  })
})

/** Grows a connected floor of 2×2 blocks from the top left, where the snake starts, in either sense of the streets. */
function growBlockMaze([choices, isClockwise]) {
  const floor = [[0, 0], [1, 0]]
  const isFloor = (x, y) => floor.some(block => block[0] === x && block[1] === y)
  for (const choice of choices) {
    const frontier = floor.flatMap(([x, y]) => Object.values(STEPS).map(([dx, dy]) => [x + dx, y + dy]))
      .filter(([x, y]) => x >= 0 && x < 6 && y >= 0 && y < 5 && !isFloor(x, y))
    floor.push(frontier[choice % frontier.length])
  }
  const walls = Array.from({ length: 120 }, (_, cell) => [cell % 12, Math.floor(cell / 12)])
    .filter(([x, y]) => !isFloor(x >> 1, y >> 1))
  const start = isClockwise ? { x: 2, y: 0, heading: 'right' } : { x: 0, y: 0, heading: 'left' }
  return { cols: 12, rows: 10, walls, start }
}

test('so it does in any connected maze of blocks', () => {
  const blockMaze = fc.tuple(fc.array(fc.nat(), { minLength: 4, maxLength: 22 }), fc.boolean()).map(growBlockMaze)
  check(40, blockMaze, anyRules, (maze, rules) => expectSafeWin(new SnakeGame({ ...maze, ...rules })))
})

test.each(BUILT_IN_MAZES)('it fills the %s maze', (name) => {
  const game = new SnakeGame(createSetup({ mode: 'maze', maze: builtInMaze(name), seed: name }).options)
  expectSafeWin(game)
})

test('every daily maze of a year starts on a cycle, and it fills a sample', () => {
  for (let days = 0; days < 365; days++) {
    const day = new Date(Date.UTC(2027, 0, 1 + days)).toISOString().slice(0, 10)
    const game = new SnakeGame(createSetup({ mode: 'daily', day, seed: day }).options)
    expectOnCycle(game)
    if (days === 0)
      expectSafeWin(game)
  }
})
