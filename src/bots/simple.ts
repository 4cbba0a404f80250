import { NO_CELL } from '../engine/board.ts'
import type { Pilot } from './pilot.ts'
import type { Tracker } from './tracker.ts'

/** The cells that the head can safely step onto, closest to the food first. */
export function safeSteps(snake: Tracker): number[] {
  const { graph, head, food } = snake
  return [0, 1, 2, 3]
    .map(way => graph.beside(head, way))
    .filter(cell => cell !== NO_CELL && snake.canEnter(cell))
    .sort((one, other) => graph.distance(one, food) - graph.distance(other, food))
}

export function createGreedyPilot(snake: Tracker): Pilot {
  return () => safeSteps(snake)[0] ?? NO_CELL
}

export function createCautiousPilot(snake: Tracker): Pilot {
  const { graph } = snake
  const queue = new Int32Array(graph.size)
  const isQueued = new Uint8Array(graph.size)

  /** Counts the free cells that are reachable after a step. It stops once there are enough for the snake. */
  function roomBehind(step: number): number {
    let count = 0
    queue[count++] = step
    isQueued[step] = 1
    for (let index = 0; index < count && count < snake.length; index++) {
      for (let way = 0; way < 4; way++) {
        const cell = graph.beside(queue[index], way)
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
