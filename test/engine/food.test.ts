import { deepStrictEqual as same } from 'node:assert'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { SnakeGame } from '../../src/index.ts'
import { cellsOf, Model } from './model.ts'

/** On a board with open edges and an even number of rows, this visits every cell: right, down, left, down. */
function sweep(game, width = game.cols) {
  const [x, y] = game.head
  game.turn(y % 2 === 0 ? (x === width - 1 ? 'down' : 'right') : (x === 0 ? 'down' : 'left'))
}

const start = { x: 2, y: 0, heading: 'right' }
const swept = options => new SnakeGame({ cols: 6, rows: 6, wrap: true, start, ...options })

function foodsOf(options, count) {
  const game = swept({ cols: 40, rows: 40, ...options })
  const foods = [game.food]
  while (foods.length < count) {
    sweep(game)
    if (game.tick().ate)
      foods.push(game.food)
  }
  return foods
}

test('on boards of several thousand cells, food falls where the plain model puts it, up to the win', () => {
  const side = fc.integer({ min: 17, max: 30 }).map(half => 2 * half)
  fc.assert(fc.property(side, side, fc.string({ minLength: 1 }), (cols, rows, seed) => {
    // With all but three columns walled, nearly every placement needs its second draw.
    const walls = cellsOf(cols, rows).filter(([x]) => x >= 3)
    const game = swept({ cols, rows, seed, walls, digits: true })
    const model = new Model(game.options)
    while (game.result === null) {
      same(game.food, model.food)
      const growth = game.foodValue
      sweep(game, 3)
      game.tick()
      model.tick(game.heading, growth)
    }
    expect(game.result).toMatchObject({ cause: 'full', length: 3 * rows })
  }), { seed: 1, numRuns: 3 })
})

test.each([['1', '11'], ['中', '-'], ['7', '007'], ['a', 'a\0']])('the seeds %j and %j differ', (one, other) => {
  expect(foodsOf({ seed: one }, 3)).not.toEqual(foodsOf({ seed: other }, 3))
})

test('digits and bonuses leave the food where it is in a plain game', () => {
  expect(foodsOf({ digits: true, bonus: true }, 7)).toEqual(foodsOf({}, 7))
})

test('digits run from 1 to 9, and each is scored at once and grown a cell a tick', () => {
  const game = swept({ cols: 20, rows: 20, digits: true })
  const digits = new Set()
  while (game.result === null) {
    const { foodValue, score, length, growing } = game
    sweep(game)
    if (game.tick().ate)
      digits.add(foodValue)
    same(game.length + game.growing, 3 + game.score)
    same(game.length, growing > 0 ? length + 1 : length)
    same([0, foodValue].includes(game.score - score), true)
  }
  expect([...digits].sort()).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9])
})

test('a bonus that is left lying expires or gives way to food, and never stops a win', () => {
  const fates = new Set()
  for (let seed = 0; seed < 40; seed++) {
    const game = swept({ seed: String(seed), bonus: true })
    while (game.result === null) {
      const before = game.bonusFood
      sweep(game)
      game.tick()
      if (before !== null && game.bonusFood === null)
        fates.add(game.at(before.x, before.y) ?? before.ticksLeft)
    }
    expect(game).toMatchObject({ result: { cause: 'full', length: 36 }, bonusFood: null })
  }
  expect(fates).toEqual(new Set(['head', 'food', 1]))
})
