import { type Board, NO_CELL, WALL } from './board.ts'
import { DIRECTIONS } from './directions.ts'
import type { Cell, Crash, Direction, Segment } from './types.ts'

const SEAT_BITS = 2

/** Whose snake lies in a cell that holds `content`, or -1. */
export function seatOf(content: number): number {
  return content < 0 ? -1 : content % (1 << SEAT_BITS)
}

/**
 * One snake: how it moves and grows, and what stops it. Its body lies in the board, where each of its cells holds its
 * seat and the cell in front. So a step touches only the two ends, and a clone of the board has the body too.
 */
export class Snake {
  readonly board: Board
  readonly seat: number
  head = NO_CELL
  tail = NO_CELL
  length = 0
  way = 0
  /** What a step that way adds to the head, kept so that a tick looks nothing up. */
  stride = 0
  /** The cells still owed. */
  growing = 0

  constructor(board: Board, seat: number) {
    this.board = board
    this.seat = seat
  }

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

  /** What a head that steps onto a cell hits, of the walls and this snake. The tail is leaving, unless it grows. */
  crashAt(cell: number): Crash | null {
    const content = this.board.cells[cell]
    if (content === WALL)
      return 'wall'
    return seatOf(content) === this.seat && (cell !== this.tail || this.growing > 0) ? 'body' : null
  }

  /** The first half of a step. Returns `true` if the tail stayed, because growth was owed. */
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
