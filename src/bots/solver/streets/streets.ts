import { NO_CELL } from '../../../engine/board.ts'
import type { Graph } from '../../graph.ts'

/** The two exits of a cell: on round its block, or across to the next block. */
export const ROUND = 0
export const ACROSS = 1
export const NO_RING = -1

/**
 * One-way streets over the floor. Taking only `ROUND` exits leads in a ring round a block, and taking only `ACROSS`
 * exits in a ring round a corner between blocks, or along a wall. So each cell lies on two rings, and each step
 * stays on one of them and joins a new one of the other kind.
 *
 * A step is named `2 * cell + exit`.
 */
export class Streets {
  readonly graph: Graph
  readonly cellCount: number
  readonly ringCount: number
  /** For each cell, the other cell with the same two exits, or itself if it has only one. */
  readonly twin: Int32Array
  /** For each step, the cell that it leads to. */
  readonly target: Int32Array
  /** For `2 * cell + exit`, the step that leads to the cell by that kind of exit. */
  readonly source: Int32Array
  /** For each step, the ring that it stays on. */
  readonly ringKept: Int32Array
  /** For each step, the ring that it joins, or `NO_RING` where there is only one exit. */
  readonly ringJoined: Int32Array
  /** With both sides odd, the corner that the streets leave out. The snake visits it in place of `standIn`. */
  readonly spare: number
  readonly standIn: number

  constructor(graph: Graph, nextInBlock: Int32Array, twin: Int32Array, spare: number, standIn: number) {
    this.graph = graph
    this.cellCount = graph.floorSize - Number(spare !== NO_CELL)
    this.twin = twin
    this.spare = spare
    this.standIn = standIn
    this.target = new Int32Array(2 * graph.size).fill(NO_CELL)
    this.source = new Int32Array(2 * graph.size)
    this.ringKept = new Int32Array(2 * graph.size).fill(NO_RING)
    this.ringJoined = new Int32Array(2 * graph.size).fill(NO_RING)
    this.linkSteps(nextInBlock)
    this.ringCount = this.numberRings()
    this.noteRingsJoined()
  }

  /** The cell of the streets that stands for a cell of the floor. */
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
