import { NO_CELL } from '../engine/board.ts'
import { botFrom, type Pilot } from './pilot.ts'
import type { Snake } from './snake.ts'
import type { Bot } from './types.ts'

export function createGreedyBot(): Bot {
  return botFrom(snake => () => safeSteps(snake)[0] ?? NO_CELL)
}

export function createCautiousBot(): Bot {
  return botFrom(createCautiousPilot)
}

/** The cells that the head survives stepping onto, the closest to the food first. */
export function safeSteps(snake: Snake): number[] {
  const { board, head, food } = snake
  return [0, 1, 2, 3]
    .map(way => board.beside(head, way))
    .filter(cell => cell !== NO_CELL && cell !== snake.cellAt(1) && snake.opensAt(cell) <= 1)
    .sort((one, other) => board.distance(one, food) - board.distance(other, food))
}

export function createCautiousPilot(snake: Snake): Pilot {
  const { board } = snake
  const queue = new Int32Array(board.size)
  const isQueued = new Uint8Array(board.size)

  /** The size of the pocket that a step leads into. Counting stops once the snake would fit. */
  function roomBehind(step: number): number {
    let count = 0
    queue[count++] = step
    isQueued[step] = 1
    for (let index = 0; index < count && count < snake.length; index++) {
      for (let way = 0; way < 4; way++) {
        const cell = board.beside(queue[index], way)
        if (cell !== NO_CELL && !isQueued[cell] && snake.opensAt(cell) <= 1) {
          queue[count++] = cell
          isQueued[cell] = 1
        }
      }
    }
    for (let index = 0; index < count; index++)
      isQueued[queue[index]] = 0
    return count
  }

  return () => {
    let best = NO_CELL
    let mostRoom = 0
    for (const step of safeSteps(snake)) {
      const room = roomBehind(step)
      if (room >= snake.length)
        return step
      if (room > mostRoom) {
        best = step
        mostRoom = room
      }
    }
    return best
  }
}
