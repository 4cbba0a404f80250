import type { Arena } from './arena.ts'
import { add, type Cells, has, sideways } from './bits.ts'
import type { SearchSnake } from './search-snake.ts'

/**
 * Finds out whether a head can get to its tail right now, without waiting for any body to move. In a corridor that is
 * two cells wide, it can for as long as it keeps to one lane. Once it changes lanes, its own body closes the way back.
 */
export class TailRoute {
  /** The passes over the rows that the last call of `exists` made. */
  passes = 0
  private readonly arena: Arena
  private readonly reached: Cells

  constructor(arena: Arena) {
    this.arena = arena
    this.reached = arena.noCells()
  }

  /** The route may use only `cells`, and ends beside one of the snake's last two cells. */
  exists({ head, trail, tailAt, headAt }: SearchSnake, cells: Cells): boolean {
    this.reached.fill(0)
    add(this.reached, head)
    this.passes = 0
    let isGrowing = true
    while (isGrowing)
      isGrowing = this.sweep(cells)
    return this.isBeside(trail[tailAt]) || (tailAt + 1 < headAt && this.isBeside(trail[tailAt + 1]))
  }

  /** Fills the rows from top to bottom, and then back. Returns whether that reached a new cell. */
  private sweep(cells: Cells): boolean {
    const { arena, reached } = this
    let gain = 0
    arena.joinEnds(reached)
    for (let word = 1; word <= arena.words; word++)
      gain |= this.fillRow(word, cells[word])
    for (let word = arena.words; word >= 1; word--)
      gain |= this.fillRow(word, cells[word])
    this.passes += 2
    return gain !== 0
  }

  /** Enters a row from above and below, spreads along it, and returns the new cells. */
  private fillRow(word: number, free: number): number {
    const { arena, reached } = this
    const before = reached[word]
    let row = before | (reached[word - 1] | reached[word + 1]) & free
    for (let last = 0; last !== row;) {
      last = row
      row |= sideways(row, arena.wrapShift) & free
    }
    reached[word] = row
    return row & ~before
  }

  private isBeside(cell: number): boolean {
    for (let way = 0; way < 4; way++) {
      if (has(this.reached, this.arena.exits[4 * cell + way]))
        return true
    }
    return false
  }
}
