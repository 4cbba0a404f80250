import seedrandom from 'seedrandom'
import { STEPS } from './arbitraries.ts'

const same = (a, b) => a[0] === b[0] && a[1] === b[1]

export function cellsOf(cols, rows) {
  return Array.from({ length: cols * rows }, (_, cell) => [cell % cols, Math.floor(cell / cols)])
}

/** The rules of moving, growing and placing food, written as plainly as can be. It knows nothing of bonuses. */
export class Model {
  growing = 0
  cause = null

  constructor({ cols, rows, seed, wrap, walls, start, startLength }) {
    Object.assign(this, { cols, rows, wrap, walls })
    const { x, y, heading } = start ?? { x: Math.floor(cols * 0.375), y: Math.floor(rows * 0.643), heading: 'left' }
    const [right, down] = STEPS[heading]
    this.snake = Array.from({ length: startLength }, (_, behind) => [x - behind * right, y - behind * down])
    this.random = seedrandom(`${Buffer.from(seed).toString('latin1')}\0`)
    this.placeFood()
  }

  freeCells() {
    const taken = new Set([...this.snake, ...this.walls].map(([x, y]) => y * this.cols + x))
    return cellsOf(this.cols, this.rows).filter((_, cell) => !taken.has(cell))
  }

  placeFood() {
    const free = this.freeCells()
    const [first, second] = [Math.floor(this.random() * this.cols * this.rows), this.random()]
    this.food = free.find(([x, y]) => y * this.cols + x === first) ?? free[Math.floor(second * free.length)] ?? null
  }

  tick(heading, growthOfMeal) {
    const sides = [this.cols, this.rows]
    const ahead = this.snake[0].map((along, axis) => along + STEPS[heading][axis])
    const head = this.wrap ? ahead.map((along, axis) => (along + sides[axis]) % sides[axis]) : ahead
    const body = this.growing > 0 ? this.snake : this.snake.slice(0, -1)
    if (head.some((along, axis) => along < 0 || along >= sides[axis]) || this.walls.some(wall => same(wall, head)))
      this.cause = 'wall'
    else if (body.some(cell => same(cell, head)))
      this.cause = 'body'
    if (this.cause !== null)
      return { moved: false, ate: false, grew: false, died: this.cause }

    const [grew, ate] = [this.growing > 0, same(head, this.food)]
    this.snake = [head, ...body]
    this.growing += (ate ? growthOfMeal : 0) - Number(grew)
    if (ate)
      this.placeFood()
    this.cause = this.food === null ? 'full' : null
    return { moved: true, ate, grew, died: this.cause }
  }
}
