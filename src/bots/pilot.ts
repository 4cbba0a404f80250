import { DIRECTIONS, NO_WAY } from '../engine/directions.ts'
import type { SnakeGame } from '../engine/game.ts'
import { Graph } from './graph.ts'
import { Tracker } from './tracker.ts'
import type { Bot } from './level.ts'

/** A bot's strategy. Returns the cell to step onto, or `NO_CELL` when every step is fatal. */
export type Pilot = () => number

/**
 * Wraps a pilot as a bot. The pilot is called exactly once for each tick of one game. If the game is reset or a tick is
 * skipped, a new pilot is created.
 */
export function botFrom(createPilot: (snake: Tracker) => Pilot): Bot {
  let seat: { game: SnakeGame, snake: Tracker, pilot: Pilot } | null = null
  let way = NO_WAY

  return (game) => {
    if (game.status === 'finished')
      return game.heading
    const ticksBefore = seat?.snake.ticks
    if (seat?.game !== game) {
      const snake = new Tracker(new Graph(game))
      snake.read(game)
      seat = { game, snake, pilot: createPilot(snake) }
    }
    else if (!seat.snake.follow(game)) {
      seat.pilot = createPilot(seat.snake)
    }
    else if (game.ticks === ticksBefore) {
      return DIRECTIONS[way] ?? game.heading
    }
    const cell = seat.pilot()
    way = cell < 0 ? NO_WAY : seat.snake.graph.wayBetween(seat.snake.head, cell)
    return DIRECTIONS[way] ?? game.heading
  }
}
