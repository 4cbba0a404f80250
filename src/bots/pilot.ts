import { DIRECTIONS, NO_WAY } from '../engine/directions.ts'
import type { SnakeGame } from '../engine/game.ts'
import { Graph } from './graph.ts'
import type { Bot } from './level.ts'
import { Tracker } from './tracker.ts'

/** A bot's strategy. Returns the cell to step onto, or `NO_CELL` when every step is fatal. */
export type Pilot = () => number

/**
 * Wraps a pilot as a bot. The pilot is called exactly once for each tick of one game. If the game is reset or a tick is
 * skipped, a new pilot is created.
 */
export function botFrom(createPilot: (snake: Tracker) => Pilot): Bot {
  let current: { game: SnakeGame, snake: Tracker, pilot: Pilot } | null = null
  let way = NO_WAY

  return (game) => {
    if (game.status === 'finished')
      return game.heading
    const ticksBefore = current?.snake.ticks
    if (current?.game !== game) {
      const snake = new Tracker(new Graph(game))
      snake.read(game)
      current = { game, snake, pilot: createPilot(snake) }
    }
    else if (!current.snake.follow(game)) {
      current.pilot = createPilot(current.snake)
    }
    else if (game.ticks === ticksBefore) {
      return DIRECTIONS[way] ?? game.heading
    }
    const cell = current.pilot()
    way = cell < 0 ? NO_WAY : current.snake.graph.wayBetween(current.snake.head, cell)
    return DIRECTIONS[way] ?? game.heading
  }
}
