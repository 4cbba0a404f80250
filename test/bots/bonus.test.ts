import { expect, test } from 'vitest'
import { createBot, createSetup, SnakeGame } from '../../dist/index.js'
import { play } from './play.ts'

test.each([
  ['an open board', []],
  ['a maze that takes no streets', [[3, 1], [8, 8], [10, 2]]],
])('on %s, level 3 leaves the food until it has the bonus', (_, walls) => {
  const bonusFood = { x: 4, y: 9, ticksLeft: 12 }
  const position = { body: [[4, 4], [3, 4], [2, 4]], food: [7, 4], bonusFood }
  const game = new SnakeGame({ cols: 12, rows: 10, bonus: true, walls }, position)
  play(game, createBot(3), { until: () => game.score > 0 })
  expect([game.head, game.food]).toEqual([[4, 9], [7, 4]])
})

test('level 3 goes for the food when the bonus is too far off', () => {
  const position = { body: [[4, 4], [3, 4], [2, 4]], food: [7, 4], bonusFood: { x: 4, y: 9, ticksLeft: 4 } }
  const game = new SnakeGame({ cols: 12, rows: 10, bonus: true }, position)
  expect(play(game, createBot(3), { until: () => game.ticks === 3 }) ?? game.head).toEqual([7, 4])
})

test('in arcade, level 3 wins over half of what the bonuses begin at', () => {
  const game = new SnakeGame(createSetup({ mode: 'arcade', cols: 14, rows: 12, seed: 'bonus' }).options)
  let meals = 0
  play(game, createBot(3), { onMeal: () => meals++ })
  expect(game.score - 10 * meals).toBeGreaterThan(Math.floor(meals / 5) * (14 + 12) / 2)
})
