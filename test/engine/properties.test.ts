import { deepStrictEqual as same, ok } from 'node:assert'
import { describe, expect, test } from 'vitest'
import { SnakeGame } from '../../src/index.ts'
import { view } from '../records/games.ts'
import { forAllGames, mixedOptions, RULE_SETS, STEPS } from './arbitraries.ts'
import { Model } from './model.ts'

// Checks that run on every tick use node:assert, which is many times quicker than expect.

describe.each(RULE_SETS)('%s', (_, options) => {
  test('every tick agrees with the plain model, and with peek', () => forAllGames(options, (game, turns) => {
    const model = new Model(game.options)
    while (!turns.next().done) {
      const [foreseen, growth] = [game.peek(), game.digits ? game.foodValue : 1]
      const step = game.tick()
      same(step, model.tick(game.heading, growth))
      same(foreseen, step.moved ? null : step.died)
      same([game.position().body, game.food, game.growing], [model.snake, model.food, model.growing])
    }
    same(game.freeCells(), model.freeCells())
  }))

  test('no two things overlap, and at() tells them apart', () => forAllGames(options, (game, turns) => {
    const walls = new Set(game.walls.map(String))
    while (!turns.next().done) {
      game.tick()
      const things = game.segments().map(({ x, y, last }) => [[x, y], last ? 'tail' : 'body'])
      things[0][1] = 'head'
      if (game.food)
        things.push([game.food, 'food'])
      if (game.bonusFood)
        things.push([[game.bonusFood.x, game.bonusFood.y], 'bonus'])
      same(new Set(things.map(([cell]) => String(cell))).size, things.length)
      ok(things.every(([cell, name]) => game.at(...cell) === name && !walls.has(String(cell))))
    }
    ok(game.walls.every(cell => game.at(...cell) === 'wall'))
  }))

  test('each segment leads to the one in front, across the edges too', () => forAllGames(options, (game, turns) => {
    while (!turns.next().done && game.tick().moved) {
      game.segments().reduce((inFront, segment) => {
        const [right, down] = STEPS[segment.bend ?? segment.dir]
        same((segment.x + right + game.cols) % game.cols, inFront.x)
        same((segment.y + down + game.rows) % game.rows, inFront.y)
        same(segment.bend ?? segment.dir, inFront.dir)
        ok(segment.bend !== segment.dir)
        return segment
      })
    }
  }))

  test('the same keys give the same game, anew and after reset()', () => forAllGames(options, (game, turns) => {
    const history = Array.from(turns, keys => ({ keys, step: game.tick(), state: view(game) }))
    game.reset()
    same(view(game), view(new SnakeGame(game.options)))
    for (const again of [game, new SnakeGame(game.options)]) {
      for (const { keys, step, state } of history) {
        keys.forEach(key => again.turn(key))
        same([again.tick(), view(again)], [step, state])
      }
    }
  }, 10))
})

test('a bonus changes nothing but the score and the speed', () => {
  let bonusPoints = 0
  forAllGames(mixedOptions.map(options => ({ ...options, bonus: true })), (game, turns) => {
    const plain = new SnakeGame({ ...game.options, bonus: false })
    for (const keys of turns) {
      keys.forEach(key => plain.turn(key))
      same(...[game, plain].map(each => [each.tick(), each.food, each.foodValue, each.length]))
    }
    bonusPoints += game.score - plain.score
  }, 50)
  expect(bonusPoints).toBeGreaterThan(0)
})

test('a bonus comes with every fifth meal, fades by the tick, and pays what it shows', () => {
  const fates = new Set()
  forAllGames(mixedOptions.map(options => ({ ...options, bonus: true })), (game, turns) => {
    let meals = 0
    while (!turns.next().done) {
      const { bonusFood: before, foodValue, score } = game
      const { moved, ate } = game.tick()
      const isOnBonus = cell => before !== null && String(cell) === String([before.x, before.y])
      same(game.score - score, (ate ? foodValue : 0) + (isOnBonus(game.head) ? before.value : 0))
      if (ate && ++meals % 5 === 0) {
        same(game.bonusFood?.ticksLeft, game.freeCells().length > 1 ? game.cols + game.rows : undefined)
      }
      else if (before === null || !moved) {
        same(game.bonusFood, before)
      }
      else if (isOnBonus(game.head) || isOnBonus(game.food) || before.ticksLeft === 1) {
        same(game.bonusFood, null)
        fates.add(isOnBonus(game.head) ? 'eaten' : isOnBonus(game.food) ? 'displaced' : 'expired')
      }
      else {
        same({ ...game.bonusFood, value: before.value }, { ...before, ticksLeft: before.ticksLeft - 1 })
        ok(game.bonusFood.value > 0 && game.bonusFood.value < before.value)
      }
    }
  }, 100)
  expect([...fates]).toContain('eaten')
})
