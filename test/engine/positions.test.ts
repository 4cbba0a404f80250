import { deepStrictEqual as same } from 'node:assert'
import { describe, expect, test } from 'vitest'
import { SnakeGame } from '../../src/index.ts'
import { view } from '../records/games.ts'
import { DIRECTIONS, forAllGames, RULE_SETS } from './arbitraries.ts'

const SMALL = { cols: 6, rows: 6 }
const body = [[2, 2], [3, 2], [3, 3]]

/** Sweeps a board with open edges, and returns all that is seen on the way. */
function future(game, ticks = 100) {
  return Array.from({ length: ticks }, () => {
    game.turn(game.ticks % game.cols === 0 ? 'down' : 'left')
    game.tick()
    return view(game)
  })
}

describe.each(RULE_SETS)('%s', (_, options) => {
  test('a position goes through JSON, and its game plays alike up to new food', () => {
    forAllGames(options, (game, turns) => {
      const restaged = () => new SnakeGame(game.options, JSON.parse(JSON.stringify(game.position())))
      while (!turns.next().done) {
        const staged = restaged()
        same([staged.position(), view(staged), staged.status], [game.position(), view(game), game.status])
        const step = game.tick()
        same([staged.tick(), staged.score, staged.speed], [step, game.score, game.speed])
        if (!step.ate)
          same(staged.position(), game.position())
      }
      same(view(restaged()), view(game))
    }, 6)
  })

  test('a clone has the same future, and what it does leaves the game alone', () => {
    forAllGames(options, (game, turns) => {
      const untouched = new SnakeGame(game.options)
      let heir = game.clone()
      for (const keys of turns) {
        future(game.clone(), 3)
        for (const other of [heir, untouched]) {
          keys.forEach(key => other.turn(key))
          other.tick()
        }
        game.tick()
        same([game.position(), heir.position()], [untouched.position(), untouched.position()])
        heir = heir.clone()
      }
    }, 6)
  })

  test('peek(direction) tells what that step does, whatever turns wait', () => {
    forAllGames(options, (game, turns) => {
      while (!turns.next().done) {
        for (const direction of DIRECTIONS) {
          const trial = game.clone()
          trial.cancelTurns()
          trial.turn(direction)
          const isReverse = trial.error?.code === 'reverse'
          const { moved, died } = trial.tick()
          same(game.peek(direction), isReverse ? 'body' : moved ? null : died)
        }
        game.tick()
      }
    }, 6)
  })
})

test('only the body is needed, and the options\' own start need not fit', () => {
  const game = new SnakeGame({ ...SMALL, startLength: 9 }, { body })
  expect(game.position()).toMatchObject({ body, heading: 'left', growing: 0, score: 0, speed: 2, ticks: 0 })
  expect([game.at(...game.food), game.status]).toEqual(['food', 'ready'])
})

test('a position does not give the seed away', () => {
  expect(JSON.stringify(new SnakeGame({ seed: 'secret' }).position())).not.toContain('secret')
})

test('a score without a speed brings the speed that plain meals would have', () => {
  const speeds = [0, 10, 20, 30, 40, 150, 160].map(score => new SnakeGame(SMALL, { body, score }).speed)
  expect(speeds).toEqual([2, 2, 3, 3, 4, 5, 6])
})

test('a body may cross an open edge, and one that fills the board has won', () => {
  expect(new SnakeGame({ ...SMALL, wrap: true }, { body: [[0, 0], [5, 0]] }).heading).toBe('right')
  const everywhere = Array.from({ length: 36 }, (_, cell) => [cell % 6, Math.floor(cell / 6)])
    .map(([x, y]) => [y % 2 === 0 ? x : 5 - x, y])
  expect(new SnakeGame(SMALL, { body: everywhere })).toMatchObject({ food: null, result: { cause: 'full' } })
})

test('reset() goes back to the position, whatever became of the caller\'s object', () => {
  const position = { body: structuredClone(body), score: 30 }
  const game = new SnakeGame({ ...SMALL, wrap: true }, position)
  const first = future(game)
  position.body[0][0] = 0
  game.reset()
  expect(future(game)).toEqual(first)
})

test('a clone with a seed is that seed\'s game from the same position', () => {
  const game = new SnakeGame({ cols: 8, rows: 8, wrap: true, digits: true, bonus: true })
  future(game, 50)
  const other = game.clone({ seed: 'other' })
  expect([other.seed, game.seed, other.position()]).toEqual(['other', 'temir-sg', game.position()])
  const seen = future(other)
  expect(seen).toEqual(future(new SnakeGame(other.options, game.position())))
  expect(seen).not.toEqual(future(game))
  expect(() => game.clone({ seed: '' })).toThrow('seed must be')
  expect(() => game.clone({ cols: 9 })).toThrow('cols is unknown')
})

test('the reverse is the body even for a snake of two, and what is no direction throws', () => {
  const game = new SnakeGame({ startLength: 2 })
  expect(game.peek('right')).toBe('body')
  expect(() => game.peek('north')).toThrow('north')
})

test.each([
  [null, 'a position must be an object'],
  [{}, 'body must be a list of 2 or more'],
  [{ body: [[1, 1]] }, 'body must be a list of 2 or more'],
  [{ body: [[1, 1], { x: 2, y: 1 }] }, 'body has {"x":2,"y":1} for a cell'],
  [{ body: [[1, 1], [1.5, 1]] }, 'body has [1.5,1] for a cell'],
  [{ body: [[6, 1], [5, 1]] }, 'body is off the board at [6, 1]'],
  [{ body: [[1, 1], [3, 1]] }, 'body has a gap between [1, 1] and [3, 1]'],
  [{ body: [[0, 1], [5, 1]] }, 'body has a gap between [0, 1] and [5, 1]'],
  [{ body: [[1, 1], [2, 1], [1, 1]] }, 'body overlaps itself at [1, 1]'],
  [{ body: [[0, 0], [1, 0]] }, 'body overlaps a wall at [0, 0]'],
  [{ body, heading: 'right' }, 'heading must be left'],
  [{ body, heading: 'north' }, 'heading must be up, down, left or right'],
  [{ body, growing: -1 }, 'growing must be'],
  [{ body, turns: ['right'] }, 'turns must be'],
  [{ body, turns: ['up', 'left', 'down'] }, 'turns must be'],
  [{ body, food: [3, 2] }, 'food overlaps a snake\'s body at [3, 2]'],
  [{ body, food: [0, 0] }, 'food overlaps a wall at [0, 0]'],
  [{ body, food: [0, -1] }, 'food is off the board'],
  [{ body, foodValue: 3 }, 'foodValue must be the foodScore'],
  [{ body, food: [1, 1], bonusFood: { x: 1, y: 1, ticksLeft: 3 } }, 'bonusFood overlaps food at [1, 1]'],
  [{ body, bonusFood: { x: 1, y: 1, ticksLeft: 0 } }, 'bonusFood.ticksLeft must be'],
  [{ body, score: -1 }, 'score must be'],
  [{ body, speed: '3' }, 'speed must be'],
  [{ body, ticks: 0.5 }, 'ticks must be'],
  [{ body, cause: 'full' }, 'cause must be full when the board is'],
  [{ body, seed: 'x' }, 'seed is unknown'],
])('the position %j is refused: %s', (position, message) => {
  expect(() => new SnakeGame({ ...SMALL, bonus: true, walls: [[0, 0]] }, position)).toThrow(message)
})
