import { NO_CELL } from '../../../engine/board.ts'
import type { Graph } from '../../graph.ts'

/** A cell's two exits: continue around its own block, or cross to the next block. */
export const ROUND = 0
export const ACROSS = 1
export const NO_RING = -1

/**
 * One-way streets over the floor, which is tiled with 2×2 blocks. The outline of any spanning tree of the blocks is a
 * cycle through every cell. Here two blocks are joined, each of which would be a clockwise ring on its own:
 *
 *     → → │ → ↓
 *     ↑ ← │ ← ←
 *
 * Taking only `ROUND` exits leads in a ring around a block. Taking only `ACROSS` exits leads in a ring around a corner
 * between blocks, or along a wall. So each cell lies on two rings. Each step stays on one of them, and joins a new ring
 * of the other kind.
 *
 * A step is encoded as `2 * cell + exit`.
 */
export class Streets {
  readonly cellCount = this.graph.floorSize - Number(this.spare !== NO_CELL)
  readonly ringCount: number
  /** For each step, the cell that it leads to. */
  readonly target = new Int32Array(2 * this.graph.size).fill(NO_CELL)
  /** For `2 * cell + exit`, the step that leads to the cell by that kind of exit. */
  readonly source = new Int32Array(2 * this.graph.size)
  /** For each step, the ring that it stays on. */
  readonly ringKept = new Int32Array(2 * this.graph.size).fill(NO_RING)
  /** For each step, the ring that it joins, or `NO_RING` where there is only one exit. */
  readonly ringJoined = new Int32Array(2 * this.graph.size).fill(NO_RING)

  constructor(
    readonly graph: Graph,
    nextInBlock: Int32Array,
    /** For each cell, the other cell with the same two exits, or itself if it has only one. */
    readonly twin: Int32Array,
    /** If width and height are odd, the corner that has no street. The snake can visit it instead of `standIn`. */
    readonly spare: number,
    readonly standIn: number,
  ) {
    this.linkSteps(nextInBlock)
    this.ringCount = this.numberRings()
    this.noteRingsJoined()
  }

  /** Maps the spare corner to its stand-in, and every other cell to itself. */
  cellFor(floorCell: number): number {
    return floorCell === this.spare ? this.standIn : floorCell
  }

  leadsTo(from: number, to: number): boolean {
    return this.target[this.stepBetween(from, to)] === to
  }

  stepBetween(from: number, to: number): number {
    return 2 * from + (this.target[2 * from + ROUND] === to ? ROUND : ACROSS)
  }

  private linkSteps(nextInBlock: Int32Array): void {
    const { twin, target, source } = this
    for (let step = 0; step < target.length; step++) {
      const cell = step >> 1
      const exit = step & 1
      if (nextInBlock[cell] !== NO_CELL) {
        target[step] = nextInBlock[exit === ROUND ? cell : twin[cell]]
        source[2 * target[step] + exit] = step
      }
    }
  }

  private numberRings(): number {
    const { target, ringKept } = this
    let count = 0
    for (let first = 0; first < target.length; first++) {
      if (target[first] === NO_CELL || ringKept[first] !== NO_RING)
        continue
      for (let step = first; ringKept[step] === NO_RING; step = 2 * target[step] + (first & 1))
        ringKept[step] = count
      count++
    }
    return count
  }

  private noteRingsJoined(): void {
    const { twin, target, ringKept, ringJoined } = this
    for (let step = 0; step < target.length; step++) {
      const otherExit = (step & 1) ^ 1
      if (twin[step >> 1] !== step >> 1)
        ringJoined[step] = ringKept[2 * target[step] + otherExit]
    }
  }
}
