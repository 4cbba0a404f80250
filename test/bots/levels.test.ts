import { expect, test } from 'vitest'
import { createBot, SnakeGame } from '../../src/index.ts'
import { play } from './play.ts'

const LEVELS = [1, 2, 3]

/** A game from a picture: `a` is the head, the following letters are the body, and `*` is the food. */
function gameFrom(picture) {
  const lines = picture.trim().split(/\s+/)
  const [cols, rows] = [Math.max(6, lines[0].length), Math.max(6, lines.length)]
  const cells = Array.from({ length: cols * rows }, (_, cell) => [cell % cols, Math.floor(cell / cols)])
  const find = mark => cells.filter(([x, y]) => lines[y]?.[x] === mark)
  const body = [...'abcdefghijklmnopqrstuvwxyz'].flatMap(find)
  // A picture that is smaller than a board can be is walled in.
  return new SnakeGame({ cols, rows, walls: find(undefined) }, { body, food: find('*')[0] })
}

test.each([
  [0, '0'], [4, '4'], [1.5, '1.5'], [null, 'null'], ['2', '\'2\''],
])('refuses the level %j by name', (level, named) => {
  expect(() => createBot(level)).toThrow(`level must be 1, 2 or 3, not ${named}`)
})

test('the default level wins', () => {
  expect(play(new SnakeGame({ cols: 8, rows: 6 }), createBot()).cause).toBe('full')
})

test('level 1 takes the safe step that comes closest to the food', () => {
  expect(createBot(1)(gameFrom(`
    ......
    .fed..
    *.bc..
    ..a...`))).toBe('left')
})

test('level 1 goes over an open edge when that is shorter', () => {
  const start = { x: 0, y: 2, heading: 'up' }
  const options = { cols: 12, rows: 6, wrap: true, start }
  const games = Array.from({ length: 200 }, (_, seed) => new SnakeGame({ ...options, seed: String(seed) }))
  expect(createBot(1)(games.find(({ food }) => food[0] === 10 && food[1] === 2))).toBe('left')
})

const FOOD_IN_A_POCKET = `
  *.a...
  dcb...
  e.....
  fg....`

test('level 1 walks into a pocket, and level 2 keeps out', () => {
  expect(createBot(1)(gameFrom(FOOD_IN_A_POCKET))).toBe('left')
  expect(createBot(2)(gameFrom(FOOD_IN_A_POCKET))).toBe('right')
})

test('level 2 enters a pocket that it fits in', () => {
  expect(createBot(2)(gameFrom(`
    *...a....
    ....b....
    ....c....
    ....de...`))).toBe('left')
})

test('level 2 takes the larger of two pockets that are both too small', () => {
  expect(createBot(2)(gameFrom(`
    *a...
    .b...
    dc...
    efghi
    nmlkj`))).toBe('right')
})

test.each(LEVELS)('level %i steps onto the cell that the tail is leaving, when it must', (level) => {
  expect(createBot(level)(gameFrom(`
    ab...*
    dc....
    ......
    ......`))).toBe('down')
})

test.each(LEVELS)('level %i still answers when it is trapped, and when the game is over', (level) => {
  expect(createBot(level)(gameFrom(`
    ab...*
    dc....
    e.....
    f.....`))).toBe('left')
  const game = new SnakeGame()
  game.quit()
  expect(createBot(level)(game)).toBe(game.heading)
})

test.each(LEVELS)('level %i plays alike when asked once a tick or twice, and never learns the seed', (level) => {
  const options = { cols: 10, rows: 8, seed: 'alike' }
  const hidden = ['seed', 'options', 'clone', 'meal', 'tally', 'turn', 'tick']
  const asSeen = game => new Proxy({}, {
    get(_, name) {
      if (hidden.includes(name))
        expect.unreachable(`it read ${name}`)
      return typeof game[name] === 'function' ? game[name].bind(game) : game[name]
    },
  })
  const [first, second] = [new SnakeGame(options), new SnakeGame(options)]
  const [bot, view] = [createBot(level), asSeen(second)]
  play(first, createBot(level))
  play(second, () => bot(view) && bot(view))
  expect([second.ticks, second.segments()]).toEqual([first.ticks, first.segments()])
})
