import { STEP_X, STEP_Y } from '../../engine/directions.ts'
import type { Match } from '../../engine/match/match.ts'
import type { Cell } from '../../engine/types.ts'
import { add, type Cells, has } from './bits.ts'

/** What a player sees of a match. The seed is not in it. */
export type Sight = Pick<Match, 'cols' | 'rows' | 'wrap' | 'hunger' | 'status' | 'snakes' | 'food' | 'at'>

const WORD = 32

/** Two cells of word 0, which holds no floor: one for all that is out of view, and one for every wall. */
export const OUT_OF_VIEW = 0
export const BLOCKED = 1

/** Steps between two cells of the board, were nothing in the way. */
export function stepsBetween({ cols, rows, wrap }: Sight, [fromX, fromY]: Cell, [toX, toY]: Cell): number {
  return gap(fromX, toX, cols, wrap) + gap(fromY, toY, rows, wrap)
}

function gap(from: number, to: number, side: number, wraps: boolean): number {
  const direct = Math.abs(from - to)
  return wraps ? Math.min(direct, side - direct) : direct
}

/** The stretch of one axis that is in view: all of it, or as much round the head as a word holds. */
class Axis {
  readonly length: number
  readonly isWhole: boolean
  readonly wraps: boolean
  private readonly first: number
  private readonly side: number
  private readonly isRing: boolean

  constructor(side: number, head: number, wrap: boolean) {
    this.length = Math.min(side, WORD)
    this.isWhole = side <= WORD
    this.wraps = wrap && this.isWhole
    this.side = side
    this.isRing = wrap && !this.isWhole
    const centred = head - WORD / 2
    this.first = this.isRing ? centred : Math.max(0, Math.min(centred, side - this.length))
  }

  onBoard(place: number): number {
    return (this.first + place + this.side) % this.side
  }

  /** Below 0 or from `length` up, it is out of view on that side. */
  inView(coordinate: number): number {
    const place = coordinate - this.first
    return this.isRing ? place - this.side * Math.round((place - WORD / 2) / this.side) : place
  }

  beside(place: number, step: number): number {
    return this.wraps ? (place + step + this.length) % this.length : place + step
  }

  distance(from: number, to: number): number {
    return gap(from, to, this.length, this.wraps)
  }
}

/**
 * The board round a rival, up to 32 cells each way, laid out so that a flood moves a whole row with one shift.
 * Words 1 to `words` hold a row each. A narrow board is folded, and its lower half lies in the words' upper bits.
 */
export class Arena {
  readonly across: Axis
  readonly down: Axis
  readonly words: number
  /** How many bits up the lower half lies, or 0. */
  readonly fold: number
  readonly floor: Cells
  /** The floor that lies beside a wall or an edge. */
  readonly rim: Cells
  readonly floorSize: number
  /** Its width and its height together. */
  readonly extent: number
  /** Four entries a cell, one for each way: the floor that lies there, or `BLOCKED`. */
  readonly exits: Int16Array
  private readonly xs: Int8Array
  private readonly ys: Int8Array

  constructor(sight: Sight, [headX, headY]: Cell) {
    const across = this.across = new Axis(sight.cols, headX, sight.wrap)
    const down = this.down = new Axis(sight.rows, headY, sight.wrap)
    this.fold = across.length < WORD / 2 && !sight.wrap ? WORD / 2 : 0
    this.words = this.fold > 0 ? Math.ceil(down.length / 2) : down.length
    this.floor = this.noCells()
    this.rim = this.noCells()
    this.xs = new Int8Array(WORD * (this.words + 1))
    this.ys = new Int8Array(this.xs.length)
    this.exits = new Int16Array(4 * this.xs.length)

    const floor: number[] = []
    for (let y = 0; y < down.length; y++) {
      for (let x = 0; x < across.length; x++) {
        const cell = this.cellAt(x, y)
        this.xs[cell] = x
        this.ys[cell] = y
        if (sight.at(across.onBoard(x), down.onBoard(y)) !== 'wall') {
          add(this.floor, cell)
          floor.push(cell)
        }
      }
    }
    this.floorSize = floor.length
    this.extent = across.length + down.length
    floor.forEach(cell => this.findExits(cell))
  }

  get isWhole(): boolean {
    return this.across.isWhole && this.down.isWhole
  }

  /** An empty set, with a spare word at each end. */
  noCells(): Cells {
    return new Int32Array(this.words + 2)
  }

  cellOf([x, y]: Cell): number {
    return this.cellAt(this.across.inView(x), this.down.inView(y))
  }

  /** Fills the spare words with the rows that lie beyond the first and the last. */
  joinEnds(cells: Cells): void {
    const { words, fold } = this
    if (fold > 0 || this.down.wraps) {
      cells[0] = cells[words] << fold
      cells[words + 1] = cells[1] >>> fold
    }
  }

  /** Steps between two cells, were nothing in the way. */
  distance(from: number, to: number): number {
    return this.across.distance(this.xs[from], this.xs[to]) + this.down.distance(this.ys[from], this.ys[to])
  }

  /** Steps from a cell to the middle of the board, which a board with open edges does not have. */
  offCentre(cell: number): number {
    const { across, down } = this
    if (!this.isWhole || across.wraps)
      return 0
    return Math.abs(this.xs[cell] - (across.length - 1) / 2) + Math.abs(this.ys[cell] - (down.length - 1) / 2)
  }

  private cellAt(x: number, y: number): number {
    if (x < 0 || x >= this.across.length || y < 0 || y >= this.down.length)
      return OUT_OF_VIEW
    return (y < this.words ? WORD * (y + 1) + x : WORD * (y - this.words + 1) + this.fold + x) | 0
  }

  private findExits(cell: number): void {
    for (let way = 0; way < 4; way++) {
      const x = this.across.beside(this.xs[cell], STEP_X[way])
      const next = this.cellAt(x, this.down.beside(this.ys[cell], STEP_Y[way]))
      this.exits[4 * cell + way] = has(this.floor, next) ? next : BLOCKED
      if (!has(this.floor, next))
        add(this.rim, cell)
    }
  }
}
