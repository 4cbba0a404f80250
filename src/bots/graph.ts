import { NO_CELL, type Shape } from '../engine/board.ts'
import { STEP_X, STEP_Y } from '../engine/directions.ts'
import type { Cell } from '../engine/types.ts'

/** The fixed layout of a board: which cells are floor (not wall), and which are neighbours. */
export class Graph {
  readonly cols: number
  readonly rows: number
  readonly wrap: boolean
  readonly size: number
  readonly floorSize: number
  readonly isWall: Uint8Array
  /** At `4 * cell + way`: the neighbouring floor cell in that direction, or `NO_CELL`. */
  readonly exits: Int32Array

  constructor({ cols, rows, wrap, walls }: Shape) {
    this.cols = cols
    this.rows = rows
    this.wrap = wrap
    this.size = cols * rows
    this.isWall = new Uint8Array(this.size)
    for (const wall of walls)
      this.isWall[this.cellAt(wall)] = 1
    this.floorSize = this.isWall.reduce((floor, wall) => floor - wall, this.size)
    this.exits = new Int32Array(4 * this.size)
    for (let cell = 0; cell < this.size; cell++) {
      const x = this.xOf(cell)
      const y = this.yOf(cell)
      for (let way = 0; way < 4; way++)
        this.exits[4 * cell + way] = this.floorAt(x + STEP_X[way], y + STEP_Y[way])
    }
  }

  cellAt([x, y]: Cell): number {
    return y * this.cols + x
  }

  xOf(cell: number): number {
    return cell % this.cols
  }

  yOf(cell: number): number {
    return (cell / this.cols) | 0
  }

  beside(cell: number, way: number): number {
    return this.exits[4 * cell + way]
  }

  /** The direction from a cell to its neighbour, or -1 if they are not neighbours. */
  wayBetween(from: number, to: number): number {
    let way = 3
    while (way >= 0 && this.exits[4 * from + way] !== to)
      way--
    return way
  }

  /** The number of steps between two cells, ignoring walls and the snake. */
  distance(from: number, to: number): number {
    const across = Math.abs(this.xOf(from) - this.xOf(to))
    const down = Math.abs(this.yOf(from) - this.yOf(to))
    return this.wrap ? Math.min(across, this.cols - across) + Math.min(down, this.rows - down) : across + down
  }

  private floorAt(x: number, y: number): number {
    if (!this.wrap && (x < 0 || x >= this.cols || y < 0 || y >= this.rows))
      return NO_CELL
    const cell = (y + this.rows) % this.rows * this.cols + (x + this.cols) % this.cols
    return this.isWall[cell] ? NO_CELL : cell
  }
}
