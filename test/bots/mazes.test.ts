import { expect, test } from 'vitest'
import { MAZE_KINDS, randomMaze } from '../../bench/random-mazes.js'
import { createBot, createSetup, parseMaze, SnakeGame } from '../../dist/index.js'
import { play } from './play.ts'

const SEEDS = ['one', 'two', 'three', 'four', 'five']

function gameIn({ text, wrap = false }, rules, position) {
  const maze = parseMaze(text.trim().replaceAll(/\n +/g, '\n'), 'test', { wrap })
  return new SnakeGame({ ...createSetup({ mode: 'maze', maze, seed: 'maze' }).options, ...rules }, position)
}

const shareFilled = game => game.length / (game.cols * game.rows - game.walls.length)

// No loop passes more than about two thirds of a maze of alleys.
test.each(MAZE_KINDS)('level 3 fills most of a maze of %s', (kind) => {
  for (const number of [2, 3]) {
    const game = gameIn(randomMaze(kind, number, 19, 13))
    play(game, createBot(3))
    expect(shareFilled(game)).toBeGreaterThan(kind === 'alleys' ? 0.55 : 0.85)
  }
})

test.each(MAZE_KINDS)('level 3 eats 25 digits, with the bonus about, in a maze of %s', (kind) => {
  for (const number of [5, 6]) {
    const game = gameIn(randomMaze(kind, number, 31, 21), { digits: true, bonus: true })
    let meals = 0
    play(game, createBot(3), { onMeal: () => meals++, until: () => meals === 25 })
    expect(game.result).toBeNull()
  }
})

test('level 3 plays on in a maze from any of its own positions, and plays it the same way twice', () => {
  const maze = randomMaze('pillars', 1, 14, 11)
  const game = gameIn(maze)
  const bot = createBot(3)
  for (const length of [20, 60, 100]) {
    play(game, bot, { until: () => game.length === length })
    const [first, second] = [gameIn(maze, {}, game.position()), gameIn(maze, {}, game.position())]
    expect(play(first, createBot(3))).toEqual(play(second, createBot(3)))
    expect(shareFilled(first)).toBeGreaterThan(0.9)
  }
})

const ROOMS_ON_A_PASSAGE = `
  ......###.....
  ......###.....
  ......###.....
  ..............
  ......###.....
  ......###.....`

test('level 3 goes to and fro through a lone passage for as long as it can turn round in the smaller room', () => {
  for (const seed of SEEDS) {
    const game = gameIn({ text: ROOMS_ON_A_PASSAGE }, { seed })
    expect(play(game, createBot(3)).length).toBeGreaterThanOrEqual(30)
  }
})

const DEAD_END = `
  .......###
  .......###
  ..........
  .......###
  .......###
  .......###`

test('level 3 takes food in a dead end at once', () => {
  const game = gameIn({ text: DEAD_END }, {}, { body: [[2, 2], [1, 2], [0, 2]], food: [9, 2] })
  expect(play(game, createBot(3))).toMatchObject({ cause: 'wall', ticks: 8, score: 10 })
})

test('level 3 takes food in a room that it cannot leave, when it has found no better way', () => {
  const text = '......#..\n.........\n......###\n......###\n......###\n......###'
  const body = [0, 1, 2, 3, 4, 5].map(y => [0, y])
  const game = gameIn({ text }, {}, { body, food: [8, 0] })
  expect(play(game, createBot(3)).score).toBeGreaterThan(0)
})
