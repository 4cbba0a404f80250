import { NO_CELL } from '../../../engine/board.ts'
import type { Graph } from '../../graph.ts'

/**
 * Divides the floor into one-way loops. Two cells that lead to each other count as a loop, and so does a cell that
 * leads to itself, as every cell does at first. So a floor of any shape can be divided.
 */
export class Loops {
  readonly next = new Int32Array(this.graph.size).map((_, cell) => this.graph.isWall[cell] ? NO_CELL : cell)
  readonly previous = this.next.slice()
  /** 1 for a cell whose `next` must not change. */
  readonly isPinned = new Uint8Array(this.graph.size)
  /** Union-find: following `parent` leads to a loop's root cell, and `lengths[root]` is the loop's length. */
  private readonly parent = new Int32Array(this.graph.size).map((_, cell) => cell)
  private readonly lengths = new Int32Array(this.graph.size).fill(1)

  constructor(readonly graph: Graph) {}

  /** Copies the links of `other`, and unpins all. `loopOf` and `lengthAt` are out of date until `merge` is called. */
  copyLinks(other: Loops): void {
    this.next.set(other.next)
    this.previous.set(other.previous)
    this.isPinned.fill(0)
  }

  link(from: number, to: number): void {
    this.next[from] = to
    this.previous[to] = from
  }

  /** The root cell of the loop that contains `cell`. It identifies the loop. */
  loopOf(cell: number): number {
    const { parent } = this
    while (parent[cell] !== cell)
      cell = parent[cell] = parent[parent[cell]]
    return cell
  }

  lengthAt(cell: number): number {
    return this.lengths[this.loopOf(cell)]
  }

  /** The next `count` cells along a loop, stopping early at `last`. */
  follow(from: number, count: number, last = NO_CELL): number[] {
    const cells: number[] = []
    for (let cell = from; cells.length < count && cell !== last;)
      cells.push(cell = this.next[cell])
    return cells
  }

  /**
   * Joins loops that run side by side. The loop through `main` keeps its direction. Returns the strays: the cells that
   * are still not on that loop.
   */
  merge(main: number): number[] {
    let strays = this.findStrays(main)
    for (let hasMerged = true; hasMerged;) {
      hasMerged = false
      for (const cell of strays)
        hasMerged = this.mergeAt(cell, main) || hasMerged
      strays = strays.filter(cell => this.loopOf(cell) !== main)
    }
    return strays
  }

  private findStrays(main: number): number[] {
    const { parent, next } = this
    const strays: number[] = []
    parent.fill(NO_CELL)
    this.labelLoop(main)
    for (let cell = 0; cell < next.length; cell++) {
      if (parent[cell] === main || next[cell] === NO_CELL)
        continue
      strays.push(cell)
      if (parent[cell] === NO_CELL)
        this.labelLoop(cell)
    }
    return strays
  }

  private labelLoop(name: number): void {
    const { parent, next } = this
    let length = 0
    for (let cell = name; parent[cell] === NO_CELL; cell = next[cell]) {
      parent[cell] = name
      length++
    }
    this.lengths[name] = length
  }

  /**
   * Joins the cell's loop to a neighbouring one, if the cell's link and one of the other loop's links are opposite
   * sides of a square. Those two links are replaced by the square's other two sides.
   */
  private mergeAt(cell: number, main: number): boolean {
    const { graph, next, isPinned, lengths } = this
    const own = this.loopOf(cell)
    const after = next[cell]
    for (let way = 0; way < 4 && own !== main; way++) {
      const side = graph.beside(cell, way)
      const sideAfter = graph.beside(after, way)
      if (side === NO_CELL || sideAfter === NO_CELL)
        continue
      const isOpposed = next[sideAfter] === side
      const isAlongside = isOpposed ? !isPinned[sideAfter] : next[side] === sideAfter && !isPinned[side]
      const other = isAlongside ? this.loopOf(side) : own
      if (other === own)
        continue

      const [kept, absorbed] = other === main || lengths[other] > lengths[own] ? [other, own] : [own, other]
      if (!isOpposed)
        this.reverse(absorbed)
      if (isOpposed || kept === own) {
        this.link(cell, side)
        this.link(sideAfter, after)
      }
      else {
        this.link(after, sideAfter)
        this.link(side, cell)
      }
      this.parent[absorbed] = kept
      lengths[kept] += lengths[absorbed]
      return true
    }
    return false
  }

  private reverse(start: number): void {
    const { next, previous } = this
    let cell = start
    do {
      const after = next[cell]
      next[cell] = previous[cell]
      previous[cell] = after
      cell = after
    } while (cell !== start)
  }
}
