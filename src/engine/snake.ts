import { type Board, WALL } from './board.ts'
import { Body } from './body.ts'
import { DIRECTIONS } from './directions.ts'
import type { Cell, Crash, Direction, Segment } from './types.ts'

/** One snake on a board: how it moves and grows, and what stops it. */
export class Snake {
  readonly board: Board
  readonly seat: number
  readonly body: Body
  head: number
  way = 0
  /** The cells still owed. */
  growing = 0

  constructor(board: Board, seat: number, body = new Body()) {
    this.board = board
    this.seat = seat
    this.body = body
    this.head = body.cellAt(0)
  }

  /** The same snake, on a clone of its board. */
  cloneOn(board: Board): Snake {
    const copy = new Snake(board, this.seat, this.body.clone())
    copy.way = this.way
    copy.growing = this.growing
    return copy
  }

  get heading(): Direction {
    return DIRECTIONS[this.way]
  }

  /** What a head that steps onto a cell hits, of the walls and this snake. The tail is leaving, unless it grows. */
  crashAt(cell: number): Crash | null {
    const content = this.board.contentOf(cell)
    if (content === WALL)
      return 'wall'
    return content === this.seat && (cell !== this.body.tail || this.growing > 0) ? 'body' : null
  }

  /** The first half of a step. Returns `true` if the tail stayed, because growth was owed. */
  moveTail(): boolean {
    if (this.growing > 0) {
      this.growing--
      return true
    }
    this.board.release(this.body.popTail())
    return false
  }

  moveHead(cell: number): void {
    this.board.take(cell, this.seat)
    this.body.pushHead(cell)
    this.head = cell
  }

  partAt(cell: number): 'head' | 'body' | 'tail' {
    return cell === this.head ? 'head' : cell === this.body.tail ? 'tail' : 'body'
  }

  /** Head first. */
  cells(): Cell[] {
    const cells: Cell[] = []
    for (let index = 0; index < this.body.length; index++)
      cells.push(this.board.coordinates(this.body.cellAt(index)))
    return cells
  }

  segments(): Segment[] {
    const { board, body } = this
    const entered = (index: number) => DIRECTIONS[board.wayBetween(body.cellAt(index + 1), body.cellAt(index))]
    let inFront = this.heading
    return this.cells().map(([x, y], index) => {
      const last = index === body.length - 1
      const dir = index === 0 ? inFront : entered(last ? index - 1 : index)
      const bend = last || inFront === dir ? null : inFront
      inFront = dir
      return { x, y, dir, bend, last }
    })
  }
}
