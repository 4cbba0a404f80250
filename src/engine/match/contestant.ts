import { type Board, FOOD, NO_CELL } from '../board.ts'
import { seatOf, type Snake } from '../snake.ts'
import type { Death, MatchCause, MatchSnake, SnakePosition } from './types.ts'

export const FULL_HEALTH = 100

/** A seat in a match: its snake, and what has become of it. */
export class Contestant {
  /** Once it is dead, it lies on a board of its own that no longer changes. */
  snake: Snake
  health: number
  died: MatchCause | null = null
  death: Death | null = null

  /** The step that it is making, while a tick is judged. */
  way = 0
  target = NO_CELL
  eats = false
  /** It starved or hit a wall, and so is in nobody's way. */
  isGone = false
  private struck: number | null = null

  constructor(snake: Snake, health: number) {
    this.snake = snake
    this.health = health
  }

  cloneOn(board: Board): Contestant {
    if (this.died !== null)
      return this
    return new Contestant(this.snake.cloneOn(board), this.health)
  }

  get size(): number {
    return this.snake.length + this.snake.growing
  }

  /** Faces its step, and pays the health that it costs. */
  turn(appetite: number): void {
    if (this.way !== this.snake.way)
      this.snake.face(this.way)
    this.health -= appetite
  }

  /** What kills it on a cell whatever the others do, if it gets there with this health. */
  hazardAt(cell: number, health: number): 'hunger' | 'wall' | null {
    if (health === 0 && this.snake.board.cells[cell] !== FOOD)
      return 'hunger'
    return this.snake.crashAt(cell) === 'wall' ? 'wall' : null
  }

  bodyAt(cell: number, seats: readonly Contestant[]): 'body' | 'rival' | null {
    const seat = seatOf(this.snake.board.cells[cell])
    if (seat < 0 || seats[seat].isGone || seats[seat].snake.crashAt(cell) === null)
      return null
    return seats[seat] === this ? 'body' : 'rival'
  }

  /** What its step runs into, of the snakes. Heads that meet eat alike, so their sizes before the meal decide. */
  collide(seats: readonly Contestant[], living: readonly Contestant[]): MatchCause | null {
    const crash = this.bodyAt(this.target, seats)
    if (crash === 'rival')
      this.struck = seatOf(this.snake.board.cells[this.target])
    if (crash !== null)
      return crash
    let largest = this.size - 1
    for (const other of living) {
      if (other !== this && other.target === this.target && !other.isGone && other.size > largest) {
        largest = other.size
        this.struck = other.snake.seat
      }
    }
    return this.struck === null ? null : 'head'
  }

  /** Leaves the board, when `died` has been judged. */
  leave(tick: number): void {
    const { board, head } = this.snake
    const cell = board.coordinates(this.died === 'hunger' ? head : this.target)
    this.death = Object.freeze({ tick, cell: Object.freeze(cell), by: this.struck })
    this.snake = this.snake.cloneOn(board.clone())
    this.snake.growing += Number(this.eats)
    for (const cell of this.snake.cells())
      board.release(cell)
  }

  position(): SnakePosition {
    const { snake, health, died, death } = this
    const position = { body: snake.body(), heading: snake.heading, growing: snake.growing, health }
    return died === null ? position : { ...position, died, death }
  }
}

/** What users see of it. The getters are its own properties, so it can be spread, logged and written as JSON. */
export function viewOf(contestant: Contestant): MatchSnake {
  return Object.freeze({
    get body() { return contestant.snake.body() },
    get head() { return contestant.snake.board.coordinates(contestant.snake.head) },
    get heading() { return contestant.snake.heading },
    get growing() { return contestant.snake.growing },
    get size() { return contestant.size },
    get health() { return contestant.health },
    get died() { return contestant.died },
    get death() { return contestant.death },
    segments: () => contestant.snake.segments(),
  })
}
