// Tests that play many whole games import the built library, which runs several times faster than the source does here.
import { expect } from 'vitest'
import { Graph } from '../../src/bots/graph.ts'
import { streetLayouts } from '../../src/bots/solver/streets/layouts.ts'
import { ACROSS } from '../../src/bots/solver/streets/streets.ts'
import { Tour } from '../../src/bots/solver/streets/tour.ts'
import { Trail } from '../../src/bots/solver/streets/trail.ts'
import { Tracker } from '../../src/bots/tracker.ts'

export const STEPS = { up: [0, -1], right: [1, 0], down: [0, 1], left: [-1, 0] }

/** Plays until the game ends or `until` holds, and fails if the bot circles for ever. */
export function play(game, bot, { onMeal = () => {}, until = () => false } = {}) {
  let lastMealAt = game.ticks
  while (game.status !== 'finished' && !until()) {
    game.turn(bot(game))
    if (game.tick().ate) {
      lastMealAt = game.ticks
      onMeal()
    }
    if (game.ticks - lastMealAt > 4 * game.cols * game.rows)
      throw new Error(`no meal since tick ${lastMealAt}`)
  }
  return game.result
}

/** Whether the body, followed by these cells, is a closed path that takes in the whole floor once. */
function formsCycle(game, cells) {
  const cycle = [...game.segments().reverse().map(({ x, y }) => [x, y]), ...cells]
  const gap = (from, to, side) => Math.min(Math.abs(from - to), game.wrap ? side - Math.abs(from - to) : side)
  return cycle.length === game.cols * game.rows - game.walls.length
    && new Set(cycle.map(([x, y]) => y * game.cols + x)).size === cycle.length
    && cycle.every(([x, y], index) => {
      const [lastX, lastY] = cycle.at(index - 1)
      return game.at(x, y) !== 'wall' && gap(x, lastX, game.cols) + gap(y, lastY, game.rows) === 1
    })
}

export function trackerOf(game) {
  const snake = new Tracker(new Graph(game))
  snake.read(game)
  return snake
}

/** The solver only proposes a cycle through every cell, and `formsCycle` judges it from the game. */
export function expectOnCycle(game) {
  const snake = trackerOf(game)
  const { graph } = snake
  const liesOnCycle = [...streetLayouts(snake)].some((streets) => {
    const free = new Tour(new Trail(streets, snake)).walk(ACROSS, Infinity)
    return formsCycle(game, free.map(cell => [graph.xOf(cell), graph.yOf(cell)]))
  })
  expect(liesOnCycle, `on a cycle at tick ${game.ticks}`).toBe(true)
}
