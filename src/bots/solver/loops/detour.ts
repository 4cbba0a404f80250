import { NO_CELL } from '../../../engine/board.ts'
import type { Loops } from './loops.ts'

/** A path that leaves the snake's loop, passes a cell that is not on it, and rejoins it further along. */
export interface Detour {
  readonly leavesAt: number
  readonly cells: readonly number[]
  /** How many cells shorter the loop would become. */
  readonly loss: number
}

export class Detours {
  private readonly queue = new Int32Array(this.size)
  private readonly cameFrom = new Int32Array(this.size)
  private readonly steps = new Int32Array(this.size)
  /** For each cell, the first direction of the search's path to it. Paths with different ones share no cell. */
  private readonly branch = new Int8Array(this.size)

  constructor(private readonly size: number) {}

  /** Finds the detour through `goal` that shortens the loop `main` the least. */
  through(goal: number, loops: Loops, main: number): Detour | null {
    const { branch, steps } = this
    const first = this.spread(goal, loops, main)
    if (first === NO_CELL)
      return null
    const best = { from: NO_CELL, to: NO_CELL, loss: Infinity }
    let from = first
    do {
      let to = loops.next[from]
      let skipped = 1
      for (; branch[to] < 0; skipped++)
        to = loops.next[to]
      const loss = skipped - steps[from] - steps[to]
      if (branch[from] !== branch[to] && loss < best.loss)
        Object.assign(best, { from, to, loss })
      from = to
    } while (from !== first)
    if (best.from === NO_CELL)
      return null
    const cells = [...this.between(best.from, goal), goal, ...this.between(best.to, goal).reverse()]
    return { leavesAt: best.from, cells, loss: best.loss }
  }

  /** Searches breadth-first from `goal`, stopping at the loop. Returns a loop cell that it reached, or `NO_CELL`. */
  private spread(goal: number, loops: Loops, main: number): number {
    const { queue, cameFrom, steps, branch } = this
    let touched = NO_CELL
    branch.fill(-1)
    branch[goal] = steps[goal] = 0
    queue[0] = goal
    for (let index = 0, count = 1; index < count; index++) {
      const from = queue[index]
      for (let way = 0; way < 4; way++) {
        const cell = loops.graph.beside(from, way)
        if (cell === NO_CELL || branch[cell] >= 0)
          continue
        branch[cell] = from === goal ? way : branch[from]
        steps[cell] = steps[from] + 1
        cameFrom[cell] = from
        if (loops.loopOf(cell) === main)
          touched = cell
        else
          queue[count++] = cell
      }
    }
    return touched
  }

  private between(end: number, goal: number): number[] {
    const cells: number[] = []
    for (let cell = this.cameFrom[end]; cell !== goal; cell = this.cameFrom[cell])
      cells.push(cell)
    return cells
  }
}
