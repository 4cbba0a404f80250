import { type Board, FOOD, NO_CELL } from '../board.ts'
import { MEAL_GROWTH } from '../growth.ts'
import { seatOf, type Snake } from '../snake.ts'
import type { Death, MatchCause, MatchSnake, SnakePosition } from './types.ts'

export const FULL_HEALTH = 100

/** One seat of a match: its snake, its health, and how it died. */
export class Contestant {
  died: MatchCause | null = null
  death: Death | null = null

  /** These describe the snake's step during the current tick. */
  way = 0
  target = NO_CELL
  eats = false
  /** It ran out of health or hit a wall on this tick, so other snakes cannot collide with it. */
  isGone = false
  private struck: number | null = null

  /** When the snake dies, it is moved to a copy of the board, which never changes again. */
  constructor(public snake: Snake, public health: number) {}

  cloneOn(board: Board): Contestant {
    if (this.died !== null)
      return this
    return new Contestant(this.snake.cloneOn(board), this.health)
  }

  get size(): number {
    return this.snake.length + this.snake.growing
  }

  /** Turns the snake towards its step, and subtracts the health that a tick costs. */
  turn(appetite: number): void {
    if (this.way !== this.snake.way)
      this.snake.face(this.way)
    this.health -= appetite
  }

  /** What kills the snake if it reaches a cell with this health and takes this damage, whatever the others do. */
  deathAt(cell: number, health: number, damage: number): 'hazard' | 'hunger' | 'wall' | null {
    if (damage > 0 && damage >= health)
      return 'hazard'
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

  /** Whether the step hits a snake. Heads that meet on food both eat it, so their earlier sizes decide who wins. */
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

  /** Removes the snake from the board. `died` must be set first. */
  leave(tick: number): void {
    const { board, head } = this.snake
    const cell = board.coordinates(this.died === 'hunger' ? head : this.target)
    this.death = Object.freeze({ tick, cell: Object.freeze(cell), by: this.struck })
    this.snake = this.snake.cloneOn(board.clone())
    this.snake.growing += this.eats ? MEAL_GROWTH : 0
    for (const cell of this.snake.cells())
      board.release(cell)
  }

  position(): SnakePosition {
    const { snake, health, died, death } = this
    const position = { body: snake.body(), heading: snake.heading, growing: snake.growing, health }
    return died === null ? position : { ...position, died, death }
  }
}

/** The public view of a snake. The getters are own properties, so it can be spread, logged and written as JSON. */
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
