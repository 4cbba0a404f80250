import seedrandom from 'seedrandom'
import { STEPS } from './arbitraries.ts'

const same = (a, b) => a[0] === b[0] && a[1] === b[1]

/** The rules of moving, growing and placing food, written as plainly as can be. It knows nothing of bonuses. */
export class Model {
  growing = 0
  cause = null

  constructor({ cols, rows, seed, wrap, walls, start, startLength }) {
    Object.assign(this, { cols, rows, wrap, walls })
    const { x, y, heading } = start ?? { x: Math.floor(cols * 0.375), y: Math.floor(rows * 0.643), heading: 'left' }
    this.snake = Array.from({ length: startLength }, (_, behind) => [x - behind * STEPS[heading][0], y - behind * STEPS[heading][1]])
    this.random = seedrandom(`${Buffer.from(seed).toString('latin1')}\0`)
    this.placeFood()
  }

  freeCells() {
    const taken = new Set([...this.snake, ...this.walls].map(([x, y]) => y * this.cols + x))
    return [...Array(this.cols * this.rows).keys()].filter(cell => !taken.has(cell)).map(cell => [cell % this.cols, Math.floor(cell / this.cols)])
  }

  placeFood() {
    const free = this.freeCells()
    const [first, second] = [Math.floor(this.random() * this.cols * this.rows), this.random()]
    this.food = free.find(([x, y]) => y * this.cols + x === first) ?? free[Math.floor(second * free.length)] ?? null
  }

  tick(heading, growthOfMeal) {
    const sides = [this.cols, this.rows]
    const head = this.snake[0].map((along, axis) => along + STEPS[heading][axis]).map((along, axis) => this.wrap ? (along + sides[axis]) % sides[axis] : along)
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
