import { NO_CELL } from '../../../engine/board.ts'
import type { Loops } from './loops.ts'

/**
 * Forces links into the loops, and repairs the loops that this breaks. Giving each cell one `next` and one `previous`
 * is a bipartite matching, so a cell that lost its `next` is repaired with an augmenting path. It takes another cell's
 * successor, that cell takes another's, and so on, until one takes a cell with no `previous`.
 */
export class Mender {
  private readonly looseEnds: number[] = []
  /** The cells that need a new `next`. */
  private readonly queue = new Int32Array(this.size)
  /** For each cell: which cell would take it as its `next`, and the number of the search that wrote this. */
  private readonly taker = new Int32Array(this.size)
  private readonly takenIn = new Int32Array(this.size)
  private searches = 0

  constructor(private readonly size: number) {}

  pin(loops: Loops, from: number, to: number): void {
    const { next, previous } = loops
    loops.isPinned[from] = 1
    if (next[from] === to)
      return
    if (next[from] !== NO_CELL)
      previous[next[from]] = NO_CELL
    if (previous[to] !== NO_CELL) {
      next[previous[to]] = NO_CELL
      this.looseEnds.push(previous[to])
    }
    loops.link(from, to)
  }

  /** Finds a `next` for each cell that lost one in `pin`. Fails only if no loop can contain the pinned links. */
  mend(loops: Loops): boolean {
    return this.looseEnds.splice(0).every(end => loops.next[end] !== NO_CELL || this.augment(loops, end))
  }

  private augment(loops: Loops, end: number): boolean {
    const { queue, taker, takenIn } = this
    const { graph, previous, isPinned } = loops
    const search = ++this.searches
    queue[0] = end
    // Each queued cell first tries its neighbours. If none succeeds, a cell links to itself and so leaves its loop.
    for (let count = 1, spread = 0, dropped = 0; dropped < count;) {
      const drops = spread === count
      const from = queue[drops ? dropped++ : spread++]
      for (let turn = 0; turn < (drops ? 1 : 4); turn++) {
        const cell = drops ? from : graph.beside(from, (search + turn) & 3)
        if (cell === NO_CELL || takenIn[cell] === search)
          continue
        takenIn[cell] = search
        taker[cell] = from
        if (previous[cell] === NO_CELL) {
          this.relink(loops, cell)
          return true
        }
        if (!isPinned[previous[cell]])
          queue[count++] = previous[cell]
      }
    }
    return false
  }

  private relink(loops: Loops, last: number): void {
    for (let cell = last; cell !== NO_CELL;) {
      const given = loops.next[this.taker[cell]]
      loops.link(this.taker[cell], cell)
      cell = given
    }
  }
}
