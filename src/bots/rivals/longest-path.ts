import type { Arena } from './arena.ts'
import { type Cells, has } from './bits.ts'

/**
 * Estimates the longest path through a set of cells, which is how long a snake lives there if its tail never moves.
 *
 * A depth-first search splits the set into chambers, at each cell that is the only link between two parts (Tarjan's
 * algorithm). A path cannot come back through such a cell, so it fills one chamber and then only the best of those
 * behind it. Within a chamber, it alternates between the two colours of a chessboard, so the rarer colour limits it.
 */
export class LongestPath {
  /** The cells that the last call of `from` visited. */
  visits = 0
  private readonly exits: Int16Array
  private readonly order: Int16Array
  // For each visited cell, about its part of the search tree: the cells of each colour that are in its own chamber,
  // and the longest path through a chamber behind that.
  private readonly sameColour: Int16Array
  private readonly otherColour: Int16Array
  private readonly beyond: Int16Array

  constructor({ exits }: Arena) {
    this.exits = exits
    this.order = new Int16Array(exits.length / 4)
    this.sameColour = this.order.slice()
    this.otherColour = this.order.slice()
    this.beyond = this.order.slice()
  }

  from(head: number, cells: Cells): number {
    this.order.fill(0)
    this.visits = 0
    this.visit(head, cells)
    return this.beyond[head]
  }

  /** Returns the earliest `order` that the cell's part of the search tree touches. */
  private visit(cell: number, cells: Cells): number {
    const { order, sameColour, otherColour, beyond } = this
    let earliest = order[cell] = ++this.visits
    sameColour[cell] = 1
    otherColour[cell] = beyond[cell] = 0
    for (let way = 0; way < 4; way++) {
      const next = this.exits[4 * cell + way]
      if (order[next] !== 0)
        earliest = Math.min(earliest, order[next])
      if (order[next] !== 0 || !has(cells, next))
        continue
      const touched = this.visit(next, cells)
      earliest = Math.min(earliest, touched)
      if (touched >= order[cell]) {
        const filled = Math.min(2 * sameColour[next], 2 * otherColour[next] + 1)
        beyond[cell] = Math.max(beyond[cell], filled + beyond[next])
      }
      else {
        sameColour[cell] += otherColour[next]
        otherColour[cell] += sameColour[next]
        beyond[cell] = Math.max(beyond[cell], beyond[next])
      }
    }
    return earliest
  }
}
