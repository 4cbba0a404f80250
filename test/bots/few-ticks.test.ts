import { expect, test } from 'vitest'
import { createBot, SnakeGame } from '../../dist/index.js'
import { play } from './play.ts'

// Each limit is about three standard errors above the mean in docs/solver.md.
test.each([[10, 100, 913], [30, 1, 39_000]])('level 3 fills a board of side %i in few ticks', (side, games, limit) => {
  let ticks = 0
  for (let number = 0; number < games; number++) {
    const result = play(new SnakeGame({ cols: side, rows: side, seed: `few-${number}` }), createBot(3))
    expect(result.cause).toBe('full')
    ticks += result.ticks
  }
  expect(ticks / games).toBeLessThan(limit)
})

test('level 3 heads straight for the food on a huge board', () => {
  const game = new SnakeGame({ cols: 1000, rows: 1000 })
  const distanceToFood = () => Math.abs(game.food[0] - game.head[0]) + Math.abs(game.food[1] - game.head[1])
  let shortest = distanceToFood()
  const onMeal = () => shortest += game.score < 50 ? distanceToFood() : 0
  play(game, createBot(3), { onMeal, until: () => game.score === 50 })
  expect(game.score).toBe(50)
  expect(game.ticks).toBeLessThan(shortest + 50)
})
