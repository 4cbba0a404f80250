import { STEP_X, STEP_Y } from '../../engine/directions.ts'
import { FULL_HEALTH } from '../../engine/match/contestant.ts'
import type { Match } from '../../engine/match/match.ts'
import type { Cell } from '../../engine/types.ts'
import { add, type Cells, has } from './bits.ts'

/** The part of a match that a player can see. It leaves out the seed, which would reveal future food. */
export type MatchView = Pick<
  Match,
  | 'cols' | 'rows' | 'wrap' | 'walls' | 'hunger' | 'alwaysGrow' | 'hazardDamage'
  | 'ticks' | 'status' | 'snakes' | 'food' | 'hazards' | 'at'
>

const WORD = 32

/** Two special cell numbers: any cell outside the view, and any wall. Both are in word 0, which holds no floor. */
export const OUT_OF_VIEW = 0
export const BLOCKED = 1

let lastArena: { arena: Arena, walls: MatchView['walls'], hazards: MatchView['hazards'] } | undefined

/**
 * Building an arena can take longer than a move of level 2, so the last one is reused while it is still right.
 * Each match has its own frozen lists of walls and hazards, so the same lists mean the same board.
 */
export function arenaFor(view: MatchView, head: Cell): Arena {
  const { walls, hazards } = view
  if (lastArena?.walls === walls && lastArena.hazards === hazards)
    return lastArena.arena
  const arena = new Arena(view, head)
  // Part of a board moves with the head, and a deadly hazard is floor only while something is on it.
  if (arena.isWhole && !arena.damage.includes(FULL_HEALTH))
    lastArena = { arena, walls, hazards }
  return arena
}

/** The steps between two cells of the board, ignoring obstacles. */
export function stepsBetween({ cols, rows, wrap }: MatchView, [fromX, fromY]: Cell, [toX, toY]: Cell): number {
  return gap(fromX, toX, cols, wrap) + gap(fromY, toY, rows, wrap)
}

function gap(from: number, to: number, side: number, wraps: boolean): number {
  const direct = Math.abs(from - to)
  return wraps ? Math.min(direct, side - direct) : direct
}

/** The part of one axis that is in view: the whole axis if it fits in 32 bits, or else 32 cells around the head. */
class Axis {
  readonly length: number
  readonly isWhole: boolean
  readonly wraps: boolean
  private readonly first: number
  private readonly side: number
  /** The board wraps, but the view is too small to hold both of its edges. */
  private readonly isWrappedPart: boolean

  constructor(side: number, head: number, wrap: boolean) {
    this.length = Math.min(side, WORD)
    this.isWhole = side <= WORD
    this.wraps = wrap && this.isWhole
    this.side = side
    this.isWrappedPart = wrap && !this.isWhole
    const centred = head - WORD / 2
    this.first = this.isWrappedPart ? centred : Math.max(0, Math.min(centred, side - this.length))
  }

  /** Converts a place in the view to a coordinate on the board. */
  onBoard(place: number): number {
    return (this.first + place + this.side) % this.side
  }

  /** Converts a coordinate to a place in the view. A result below 0, or of `length` or more, is out of view. */
  inView(coordinate: number): number {
    const place = coordinate - this.first
    return this.isWrappedPart ? place - this.side * Math.round((place - WORD / 2) / this.side) : place
  }

  beside(place: number, step: number): number {
    return this.wraps ? (place + step + this.length) % this.length : place + step
  }

  distance(from: number, to: number): number {
    return gap(from, to, this.length, this.wraps)
  }
}

/**
 * The board around a bot, at most 32 by 32 cells, stored as bits so that a flood fill handles a row with one shift.
 * Words 1 to `words` hold one row each. A narrow board is folded to halve the work: each word then holds a row of the
 * top half in its low bits, and a row of the bottom half in its high bits.
 */
export class Arena {
  readonly across: Axis
  readonly down: Axis
  readonly words: number
  /** The bit at which rows of the bottom half start, or 0 if the board is not folded. */
  readonly fold: number
  /** The shift that takes a cell from one end of its row to the other, or 0 if the rows do not wrap. */
  readonly wrapShift: number
  /** Every cell that is not a wall. An empty hazard that would kill a snake in full health counts as a wall. */
  readonly floor: Cells
  /** The floor cells that do no damage. */
  readonly safe: Cells
  /** The health that each cell's hazards take, up to `FULL_HEALTH`. */
  readonly damage: Uint8Array
  readonly hasHazards: boolean
  /** The floor cells that are next to a wall or an edge. */
  readonly rim: Cells
  readonly floorSize: number
  /** Width plus height. */
  readonly extent: number
  /** `exits[4 * cell + way]` is the neighbouring floor cell in that direction, or `BLOCKED`. */
  readonly exits: Int16Array
  private readonly xs: Int8Array
  private readonly ys: Int8Array

  constructor(view: MatchView, [headX, headY]: Cell) {
    const across = this.across = new Axis(view.cols, headX, view.wrap)
    const down = this.down = new Axis(view.rows, headY, view.wrap)
    this.fold = across.length < WORD / 2 && !view.wrap ? WORD / 2 : 0
    this.wrapShift = across.wraps ? across.length - 1 : 0
    this.words = this.fold > 0 ? Math.ceil(down.length / 2) : down.length
    this.floor = this.noCells()
    this.safe = this.noCells()
    this.rim = this.noCells()
    this.xs = new Int8Array(WORD * (this.words + 1))
    this.ys = new Int8Array(this.xs.length)
    this.exits = new Int16Array(4 * this.xs.length)
    this.damage = this.damageOf(view)

    const floor: number[] = []
    for (let y = 0; y < down.length; y++) {
      for (let x = 0; x < across.length; x++) {
        const cell = this.cellAt(x, y)
        this.xs[cell] = x
        this.ys[cell] = y
        const occupant = view.at(across.onBoard(x), down.onBoard(y))
        if (occupant === null ? this.damage[cell] < FULL_HEALTH : occupant !== 'wall')
          floor.push(cell)
      }
    }
    this.floorSize = floor.length
    this.extent = across.length + down.length
    floor.forEach(cell => add(this.floor, cell))
    floor.forEach(cell => this.findExits(cell))
    floor.filter(cell => this.damage[cell] === 0).forEach(cell => add(this.safe, cell))
    this.hasHazards = floor.some(cell => this.damage[cell] > 0)
  }

  get isWhole(): boolean {
    return this.across.isWhole && this.down.isWhole
  }

  get hasWalls(): boolean {
    return this.floorSize < this.across.length * this.down.length
  }

  /** Creates an empty set. It has a padding word at each end, so that every row has a row above and below. */
  noCells(): Cells {
    return new Int32Array(this.words + 2)
  }

  cellOf([x, y]: Cell): number {
    return this.cellAt(this.across.inView(x), this.down.inView(y))
  }

  /** On a folded or wrapping board, copies the neighbours of the first and last rows into the padding words. */
  joinEnds(cells: Cells): void {
    const { words, fold } = this
    if (fold > 0 || this.down.wraps) {
      cells[0] = cells[words] << fold
      cells[words + 1] = cells[1] >>> fold
    }
  }

  /** The steps between two cells, ignoring obstacles. */
  distance(from: number, to: number): number {
    return this.across.distance(this.xs[from], this.xs[to]) + this.down.distance(this.ys[from], this.ys[to])
  }

  /** The steps from a cell to the centre of the board. It is 0 if the board wraps or is not all in view. */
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

  private damageOf({ hazards, hazardDamage }: MatchView): Uint8Array {
    const damage = new Uint8Array(this.xs.length)
    for (const hazard of hazards) {
      const cell = this.cellOf(hazard)
      damage[cell] = Math.min(FULL_HEALTH, damage[cell] + hazardDamage)
    }
    return damage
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
