import { expect, test } from 'vitest'
import { createBot, createRival, Match, simulate, SnakeGame } from '../../src/index.ts'
import { createStandIn } from '../../src/sim/stand-in.ts'

/** Everything that can be reached from a value, private fields too. */
function reach(value, found = new Set()) {
  if (found.has(value))
    return found
  found.add(value)
  if (Object(value) === value && !ArrayBuffer.isView(value))
    Object.values(value).forEach(each => reach(each, found))
  return found
}

function playedGame() {
  const game = new SnakeGame({ seed: 'secret', digits: true, bonus: true, walls: [[0, 0]] })
  const bot = createBot(2)
  while (game.ticks < 200) {
    game.turn(bot(game))
    game.tick()
  }
  return game
}

function matchWithADeath() {
  const snakes = [{ body: [[0, 0]] }, { body: [[3, 3]] }, { body: [[5, 5]] }]
  const match = new Match({ seed: 'secret', foodChance: 50 }, { snakes })
  match.tick(['up', 'up', 'up'])
  return match
}

test.each([playedGame, matchWithADeath])('a stand-in has no seed, and shares nothing that changes', (make) => {
  const real = make()
  const standIn = createStandIn(real)(real)
  expect(standIn.position()).toEqual(real.position())
  const [its, reals] = [reach(standIn), reach(real)]
  expect([reals.has('secret'), its.has('secret')]).toEqual([true, false])
  expect([...its].filter(value => reals.has(value) && !Object.isFrozen(value))).toEqual([])
})

test.each(['abc', 'made-up'])('a stand-in does not foresee the food of the seed %s', (seed) => {
  const real = new SnakeGame({ seed }, { body: [[1, 1], [0, 1]], food: [2, 1] })
  const standIn = createStandIn(real)(real)
  for (const game of [standIn, real])
    game.tick()
  expect(standIn.food).not.toEqual(real.food)
})

test('a snake that a bot holds on to stays up to date', () => {
  const real = new Match()
  const standIn = createStandIn(real)
  const [snake] = standIn(real).snakes
  real.tick(['up', 'up'])
  standIn(real)
  expect(snake.body).toEqual(real.snakes[0].body)
})

test('a bot that keeps state plays as it does on the real game, whatever it does to its own', async () => {
  const choice = { seed: 'abc', mode: 'digits', cols: 8, rows: 8, games: 3 }
  const vandal = () => {
    const bot = createBot(3)
    return async (game) => {
      const move = bot(game)
      game.turn(game.ticks % 2 ? 'up' : 'left')
      game.tick()
      game.tally.points += 1000
      game.board.cells.fill(0)
      game.quit()
      return move
    }
  }
  const honest = await simulate({ ...choice, bot: 3 })
  expect(honest.wins).toBe(3)
  expect(await simulate({ ...choice, bot: vandal })).toEqual(honest)
})

test('and so does one in a match', async () => {
  const choice = { seed: 'abc', mode: 'battlesnake', games: 6, rivals: [1, 1] }
  const vandal = () => (match, seat) => {
    const move = createRival(2)(match, seat)
    match.tick(['up', 'up', 'up'])
    match.seats.forEach(player => Object.assign(player, { died: 'wall' }))
    return move
  }
  expect(await simulate({ ...choice, bot: vandal })).toEqual(await simulate({ ...choice, bot: 2 }))
})
