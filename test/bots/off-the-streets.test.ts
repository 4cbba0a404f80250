import fc from 'fast-check'
import { expect, test } from 'vitest'
import { createBot, SnakeGame } from '../../dist/index.js'
import { play, STEPS } from './play.ts'

const SEEDS = Array.from({ length: 10 }, (_, number) => `seed-${number}`)

test.each([[7, 7], [9, 7]])('on %i by %i, level 3 fills all but one cell at least', (cols, rows) => {
  for (const seed of SEEDS)
    expect(play(new SnakeGame({ cols, rows, seed }), createBot(3)).length).toBeGreaterThanOrEqual(cols * rows - 1)
})

test('level 3 brings any game to an end, even with food walled in', () => {
  const side = fc.integer({ min: 6, max: 9 })
  const seed = fc.string({ minLength: 1 })
  const options = fc.record({ cols: side, rows: side, seed, wrap: fc.boolean(), digits: fc.boolean() })
  const walls = fc.array(fc.tuple(fc.nat(5), fc.integer({ min: 1, max: 5 })), { maxLength: 25 })
  fc.assert(fc.property(options, walls, (options, walls) => {
    const game = new SnakeGame({ ...options, walls, start: { x: 1, y: 0, heading: 'left' } })
    expect(play(game, createBot(3))).not.toBeNull()
  }), { seed: 1, numRuns: 50 })
})

test('level 3 wins from a start that splits the board, or that shuts off a side passage', () => {
  const splitting = { cols: 8, rows: 8, startLength: 8, start: { x: 0, y: 3, heading: 'left' } }
  const walls = [0, 1, 4, 5, 6, 7].flatMap(x => [[x, 2], [x, 3]])
  const shutting = { cols: 8, rows: 6, start: { x: 4, y: 1, heading: 'right' }, walls }
  for (const seed of SEEDS) {
    for (const options of [splitting, shutting])
      expect(play(new SnakeGame({ ...options, seed }), createBot(3)).cause).toBe('full')
  }
})

test('level 3 takes over a game that level 2 began, and wins', () => {
  for (const seed of SEEDS) {
    const game = new SnakeGame({ cols: 12, rows: 10, seed })
    play(game, createBot(2), { until: () => game.length === 12 })
    expect(play(game, createBot(3)).cause).toBe('full')
  }
})

test('level 3 takes over its own game after any meal, and wins', () => {
  const game = new SnakeGame({ cols: 10, rows: 8 })
  let bot = createBot(3)
  expect(play(game, () => bot(game), { onMeal: () => bot = createBot(3) }).cause).toBe('full')
})

test('level 3 recovers when its advice is ignored for a while', () => {
  for (const seed of SEEDS) {
    const game = new SnakeGame({ cols: 12, rows: 10, seed })
    const [bot, meddler] = [createBot(3), createBot(2)]
    const overruled = () => {
      const advice = bot(game)
      return game.ticks < 60 && game.ticks % 7 > 3 ? meddler(game) : advice
    }
    expect(play(game, overruled).cause).toBe('full')
  }
})

test('level 3 answers with a direction however it is overruled or skipped', () => {
  const move = fc.constantFrom('obey', 'obey', 'obey', 'skip', 'reset', ...Object.keys(STEPS))
  const meddling = fc.array(move, { minLength: 60, maxLength: 120 })
  fc.assert(fc.property(fc.integer({ min: 6, max: 7 }), fc.boolean(), meddling, (side, wrap, moves) => {
    const game = new SnakeGame({ cols: side, rows: side, wrap, digits: true })
    const bot = createBot(3)
    for (const move of moves) {
      if (move === 'reset' || game.status === 'finished')
        game.reset()
      if (move !== 'skip') {
        const advice = bot(game)
        expect(STEPS).toHaveProperty(advice)
        game.turn(move in STEPS ? move : advice)
      }
      game.tick()
    }
  }), { seed: 1, numRuns: 50 })
})

test('after a reset, or given another game, level 3 plays as a new bot would', () => {
  const options = { cols: 8, rows: 8 }
  const fresh = play(new SnakeGame(options), createBot(3))
  const bot = createBot(3)
  play(new SnakeGame({ cols: 6, rows: 7 }), bot)
  const game = new SnakeGame(options)
  play(game, bot, { until: () => game.ticks === 100 })
  game.reset()
  expect(play(game, bot)).toEqual(fresh)
})
