import { STEPS } from './play.ts'

/**
 * A walled game with any body, in which the test chooses where each food lands and how much it makes the snake grow.
 * It shows only what a player sees, and has no seed.
 */
export class StagedGame {
  wrap = false
  walls = []
  digits = true
  ticks = 0
  growing = 0
  result = null

  /** `body` is head first. `serve` is given the game and returns `{ cell, growth }`. */
  constructor({ cols, rows, body, serve }) {
    Object.assign(this, { cols, rows, body, serve })
    this.heading = Object.keys(STEPS).find(direction => String(this.beside(body[1], direction)) === String(body[0]))
    this.restock()
  }

  get head() { return this.body[0] }
  get length() { return this.body.length }
  get status() { return this.result ? 'finished' : 'active' }

  segments() {
    return this.body.map(([x, y]) => ({ x, y }))
  }

  at(x, y) {
    const index = this.body.findIndex(cell => cell[0] === x && cell[1] === y)
    return index < 0 ? null : index === 0 ? 'head' : index === this.length - 1 ? 'tail' : 'body'
  }

  freeCells() {
    const cells = Array.from({ length: this.cols * this.rows }, (_, index) => [index % this.cols, Math.floor(index / this.cols)])
    return cells.filter(([x, y]) => this.at(x, y) === null)
  }

  turn(direction) {
    if (String(this.beside(this.head, direction)) !== String(this.body[1]))
      this.heading = direction
  }

  tick() {
    const [x, y] = this.beside(this.head, this.heading)
    this.ticks++
    if (this.growing > 0)
      this.growing--
    else
      this.body.pop()
    if (x < 0 || y < 0 || x >= this.cols || y >= this.rows || this.at(x, y) !== null) {
      this.result = { cause: 'crash' }
      return { ate: false }
    }
    this.body.unshift([x, y])
    const ate = String(this.head) === String(this.food)
    if (ate) {
      this.growing += this.foodValue
      this.restock()
    }
    return { ate }
  }

  beside([x, y], direction) {
    return [x + STEPS[direction][0], y + STEPS[direction][1]]
  }

  restock() {
    if (this.length === this.cols * this.rows) {
      this.result = { cause: 'full' }
      return
    }
    const { cell, growth } = this.serve(this)
    this.food = cell
    this.foodValue = growth
  }
}

/** A game from a picture: `a` is the head, the following letters are the body, and `*` is the food. */
export function gameFrom(picture) {
  const lines = picture.trim().split(/\s+/)
  const find = mark => lines.flatMap((line, y) => line.includes(mark) ? [[line.indexOf(mark), y]] : [])
  const body = [...'abcdefghijklmnopqrstuvwxyz'].flatMap(find)
  return new StagedGame({ cols: lines[0].length, rows: lines.length, body, serve: () => ({ cell: find('*')[0], growth: 1 }) })
}
