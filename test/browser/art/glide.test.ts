import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { snapshotOf } from '../../../src/app/board/snapshot.ts'
import { Glide } from '../../../src/browser/art/glide.ts'
import { pointAt } from '../../../src/browser/art/spine.ts'
import { DIRECTIONS } from '../../../src/engine/directions.ts'
import { SnakeGame } from '../../../src/engine/game.ts'

const SIDE = 8
const STEP_MS = 100

const snakeIn = engine => snapshotOf({ engine, ghost: null }).snakes[0]

/** On a board that wraps. */
function distance(a, b) {
  const along = (from, to) => Math.min(Math.abs(from - to), SIDE - Math.abs(from - to))
  return Math.hypot(along(a.x, b.x), along(a.y, b.y))
}

function endsAt(glide, now) {
  const { spine } = glide.poseAt(now)
  return [pointAt(spine, spine.head), pointAt(spine, spine.tail)]
}

/** Calls `check` after each tick of random games on a small board that wraps. */
function forEachTick(check) {
  const route = fc.array(fc.constantFrom(...DIRECTIONS), { minLength: 60, maxLength: 60 })
  fc.assert(fc.property(fc.nat(), route, (seed, turns) => {
    const game = new SnakeGame({ cols: SIDE, rows: SIDE, wrap: true, digits: true, seed: String(seed) })
    let glide = new Glide(snakeIn(game), null, 0, STEP_MS)
    for (const turn of turns) {
      if (game.result)
        break
      game.turn(turn)
      game.tick()
      const [before, now] = [glide, game.ticks * STEP_MS]
      glide = new Glide(snakeIn(game), before, now, STEP_MS)
      check({ game, before, glide, now })
    }
  }), { seed: 7, numRuns: 60 })
}

describe('a glide', () => {
  it('moves the head and the tail without a jump, through bends, edges, growth and a crash', () => {
    forEachTick(({ before, glide, now }) => {
      let last = endsAt(before, now)
      for (let ms = 0; ms <= STEP_MS; ms += 10) {
        const ends = endsAt(glide, now + ms)
        expect(Math.max(distance(ends[0], last[0]), distance(ends[1], last[1]))).toBeLessThan(ms === 0 ? 1e-9 : 0.101)
        last = ends
      }
    })
  })

  it('ends on the engine\'s cells as the next tick falls due', () => {
    forEachTick(({ game, glide, now }) => {
      const [head, tail] = endsAt(glide, now + STEP_MS)
      expect(distance(head, game.segments()[0]) + distance(tail, game.segments().at(-1))).toBe(0)
    })
  })

  it('turns the head the short way round', () => {
    const game = new SnakeGame()
    const before = new Glide(snakeIn(game), null, 0, STEP_MS)
    game.turn('up')
    game.tick()
    const glide = new Glide(snakeIn(game), before, 0, STEP_MS)
    expect(glide.poseAt(STEP_MS).angle - glide.poseAt(0).angle).toBeCloseTo(Math.PI / 2)
  })

  it('with no glide before it, as after several ticks at once, shows where they end', () => {
    const game = new SnakeGame()
    game.tick()
    game.tick()
    expect(endsAt(new Glide(snakeIn(game), null, 0, STEP_MS), 0)[0]).toEqual({ x: game.head[0], y: game.head[1] })
  })
})
