import { type Board, NO_CELL, WALL } from './board.ts'
import { DIRECTIONS } from './directions.ts'
import type { Cell, Crash, Direction, Segment } from './types.ts'

/** Enough for the eight seats of a match. */
const SEAT_BITS = 3

/** The seat of the snake in a cell with this content, or -1 if there is no snake. */
export function seatOf(content: number): number {
  return content < 0 ? -1 : content % (1 << SEAT_BITS)
}

/**
 * One snake: how it moves, grows and collides. Its body is stored in the board as a linked list: each cell holds the
 * seat and the index of the next cell towards the head. A step changes only the two ends, and cloning the board also
 * clones the body.
 */
export class Snake {
  head = NO_CELL
  tail = NO_CELL
  length = 0
  way = 0
  /** What a step adds to `head`. It is cached here to save a lookup on each tick. */
  stride = 0
  /** How many more cells the snake will grow, one on each tick. */
  growing = 0

  constructor(readonly board: Board, readonly seat: number) {}

  /** The same snake, on a clone of its board. */
  cloneOn(board: Board): Snake {
    const copy = new Snake(board, this.seat)
    copy.head = this.head
    copy.tail = this.tail
    copy.length = this.length
    copy.face(this.way)
    copy.growing = this.growing
    return copy
  }

  get heading(): Direction {
    return DIRECTIONS[this.way]
  }

  face(way: number): void {
    this.way = way
    this.stride = this.board.strides[way]
  }

  /** Whether a step onto a cell hits a wall or this snake. The tail's cell is safe unless the snake is growing. */
  crashAt(cell: number): Crash | null {
    const content = this.board.cells[cell]
    if (content === WALL)
      return 'wall'
    return seatOf(content) === this.seat && (cell !== this.tail || this.growing > 0) ? 'body' : null
  }

  /** The first half of a step. Returns `true` if the tail stayed, because the snake is growing. */
  moveTail(): boolean {
    if (this.growing > 0) {
      this.growing--
      return true
    }
    const { board, tail } = this
    this.tail = board.cells[tail] >> SEAT_BITS
    this.length--
    board.release(tail)
    return false
  }

  moveHead(cell: number): void {
    const link = cell << SEAT_BITS | this.seat
    if (this.length++ === 0)
      this.tail = cell
    else
      this.board.cells[this.head] = link
    this.board.take(cell, link)
    this.head = cell
  }

  partAt(cell: number): 'head' | 'body' | 'tail' {
    return cell === this.head ? 'head' : cell === this.tail ? 'tail' : 'body'
  }

  /** Head first. */
  cells(): number[] {
    const cells = [this.tail]
    while (cells.length < this.length)
      cells.push(this.board.cells[cells[cells.length - 1]] >> SEAT_BITS)
    return cells.reverse()
  }

  body(): Cell[] {
    return this.cells().map(cell => this.board.coordinates(cell))
  }

  segments(): Segment[] {
    const cells = this.cells()
    const entered = (index: number) => DIRECTIONS[this.board.wayBetween(cells[index + 1], cells[index])]
    let inFront = this.heading
    return cells.map((cell, index) => {
      const [x, y] = this.board.coordinates(cell)
      const last = index === cells.length - 1
      const dir = index === 0 ? inFront : entered(last ? index - 1 : index)
      const bend = last || inFront === dir ? null : inFront
      inFront = dir
      return { x, y, dir, bend, last }
    })
  }
}
