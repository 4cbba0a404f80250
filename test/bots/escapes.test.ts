import { expect, test } from 'vitest'
import { createBot, SnakeGame } from '../../dist/index.js'
import { EscapeFinder } from '../../src/bots/solver/streets/escapes.ts'
import { streetLayouts } from '../../src/bots/solver/streets/layouts.ts'
import { Tour } from '../../src/bots/solver/streets/tour.ts'
import { Trail } from '../../src/bots/solver/streets/trail.ts'
import { DIRECTIONS } from '../../src/engine/directions.ts'
import { expectOnCycle, play, trackerOf } from './play.ts'

/** The escapes of a snake that cuts cells off, or `null`. */
function escapesOf(game) {
  const snake = trackerOf(game)
  const trail = [...streetLayouts(snake)].map(streets => new Trail(streets, snake)).find(one => one.followsStreets())
  const tour = new Tour(trail)
  return tour.closesCycle() ? null : new EscapeFinder(trail, tour, snake.maxGrowth).find()
}

/** Walks an escape in the engine. The worst food lies on each cell that it shares, and then on the other escape. */
function walkPastFood(start, escape, other) {
  const { graph } = trackerOf(start)
  let game = start
  for (const [index, cell] of escape.entries()) {
    const bait = cell === other[index] ? cell : other.at(-1)
    const serving = { food: [graph.xOf(bait), graph.yOf(bait)], ...(game.digits && { foodValue: 9 }) }
    game = new SnakeGame(game.options, { ...game.position(), ...serving })
    game.turn(DIRECTIONS[graph.wayBetween(graph.cellAt(game.head), cell)])
    expect(game.tick()).toMatchObject({ ate: cell === other[index], died: null })
  }
  return game
}

test.each([false, true])('either escape leads back onto a cycle, however food lands (digits: %s)', (digits) => {
  let checked = 0
  for (const seed of ['one', 'two', 'three']) {
    const game = new SnakeGame({ cols: 14, rows: 12, digits, seed })
    const onMeal = () => {
      const escapes = game.result === null && escapesOf(game)
      if (escapes) {
        expectOnCycle(walkPastFood(game, escapes[0], escapes[1]))
        expectOnCycle(walkPastFood(game, escapes[1], escapes[0]))
        checked++
      }
    }
    play(game, createBot(3), { onMeal })
  }
  expect(checked).toBeGreaterThan(digits ? 2 : 20)
})
