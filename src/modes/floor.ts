import { STEP_X, STEP_Y } from '../engine/directions.ts'
import { regionsOf } from '../engine/regions.ts'
import type { Cell, Start } from '../engine/types.ts'

/** Which cells of a rectangle can be walked on. The outside is wall or, with `wrap`, the opposite side. */
export class Floor {
  private readonly walled: Uint8Array

  constructor(readonly cols: number, readonly rows: number, private readonly wrap = false) {
    this.walled = new Uint8Array(cols * rows)
  }

  isOpen(x: number, y: number): boolean {
    return x >= 0 && x < this.cols && y >= 0 && y < this.rows && this.walled[y * this.cols + x] === 0
  }

  build(x: number, y: number): void {
    this.walled[y * this.cols + x] = 1
  }

  /** In row-major order. */
  walls(): Cell[] {
    const walls: Cell[] = []
    for (let cell = 0; cell < this.walled.length; cell++) {
      if (this.walled[cell] === 1)
        walls.push([cell % this.cols, Math.floor(cell / this.cols)])
    }
    return walls
  }

  /** The row-major index of the floor that one step leads to, or -1 if there is none. */
  beside(x: number, y: number, way: number): number {
    const { cols, rows, wrap } = this
    const toX = wrap ? (x + STEP_X[way] + cols) % cols : x + STEP_X[way]
    const toY = wrap ? (y + STEP_Y[way] + rows) % rows : y + STEP_Y[way]
    return this.isOpen(toX, toY) ? toY * cols + toX : -1
  }

  /** How many open cells follow `[x, y]` in a straight line, counting no further than `limit` or an edge. */
  runFrom(x: number, y: number, way: number, limit: number): number {
    let run = 0
    while (run < limit && this.isOpen(x + (run + 1) * STEP_X[way], y + (run + 1) * STEP_Y[way]))
      run++
    return run
  }

  /** The connected areas of floor, each as the row-major indexes of its cells. */
  regions(): number[][] {
    const { cols } = this
    return regionsOf(this.walled, (cell, way) => this.beside(cell % cols, Math.floor(cell / cols), way))
  }

  regionOf({ x, y }: Start, regions: readonly number[][]): number[] {
    return regions.find(region => region.includes(y * this.cols + x))!
  }

  /** Turns all floor outside the region into wall. */
  keepOnly(region: readonly number[]): void {
    this.walled.fill(1)
    for (const cell of region)
      this.walled[cell] = 0
  }
}
