import { NO_CELL } from '../../engine/board.ts'
import type { Tracker } from '../tracker.ts'

/** A search for the tail stops after this many cells more than the snake has: that much room is as good. */
const AMPLE_ROOM = 2000

/** Breadth-first searches over the whole floor, which count a body cell as free from when the tail will have left it. */
export class Paths {
  private readonly snake: Tracker
  private readonly queue: Int32Array
  private readonly cameFrom: Int32Array
  /** The step at which the search reached each cell, or 0. */
  private readonly reachedAt: Int32Array
  /** The step at which the path on trial enters each cell, or 0. */
  private readonly enteredAt: Int32Array

  constructor(snake: Tracker) {
    const { size } = snake.graph
    this.snake = snake
    this.queue = new Int32Array(size)
    this.cameFrom = new Int32Array(size)
    this.reachedAt = new Int32Array(size)
    this.enteredAt = new Int32Array(size)
  }

  toFood(): number[] | null {
    const { snake, cameFrom } = this
    const steps = this.search(snake.head, snake.cellAt(1), cell => snake.opensAt(cell), cell => cell === snake.food)
    if (steps === 0)
      return null
    const path = [snake.food]
    while (path.length < steps)
      path.push(cameFrom[path[path.length - 1]])
    return path.reverse()
  }

  /** How many steps from the end of a path the head could be where the body was, or 0 if it would be shut in. */
  stepsToTailAfter(path: readonly number[]): number {
    const { snake, enteredAt } = this
    const end = path[path.length - 1]
    // The margin allows for a meal that turns up on the way.
    const delay = end === snake.food ? snake.foodGrowth + 1 : 0
    const opensAt = (cell: number): number => {
      const fromNow = enteredAt[cell] > 0 ? enteredAt[cell] + snake.length + snake.growing : snake.opensAt(cell)
      return fromNow > path.length ? fromNow - path.length + delay : 0
    }
    path.forEach((cell, index) => enteredAt[cell] = index + 1)
    const steps = this.search(end, path.at(-2) ?? snake.head, opensAt, (cell, count) => opensAt(cell) > 0 || count > snake.length + AMPLE_ROOM)
    path.forEach(cell => enteredAt[cell] = 0)
    return steps
  }

  /** Returns the steps to the nearest goal, or 0 if there is none in reach. */
  private search(head: number, neck: number, opensAt: (cell: number) => number, isGoal: (cell: number, count: number) => boolean): number {
    const { queue, cameFrom, reachedAt, snake: { graph } } = this
    let count = 0
    let stepsToGoal = 0
    queue[count++] = head
    for (let index = 0; index < count && stepsToGoal === 0; index++) {
      const from = queue[index]
      const steps = reachedAt[from] + 1
      for (let way = 0; way < 4; way++) {
        const cell = graph.beside(from, way)
        const isReverse = from === head && cell === neck
        if (cell === NO_CELL || cell === head || isReverse || reachedAt[cell] > 0 || opensAt(cell) > steps)
          continue
        reachedAt[cell] = steps
        cameFrom[cell] = from
        queue[count++] = cell
        if (isGoal(cell, count))
          stepsToGoal = steps
      }
    }
    for (let index = 0; index < count; index++)
      reachedAt[queue[index]] = 0
    return stepsToGoal
  }
}
