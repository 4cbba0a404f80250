import { type Board, FOOD, FREE, NO_CELL } from './board.ts'
import type { Draws } from './random.ts'

/** The food on a board, and the random draws that place more. */
export class Food {
  /** `cells` lists the oldest food first. */
  constructor(private readonly board: Board, private readonly draws: Draws, readonly cells: number[] = []) {}

  /** The same food, on a clone of its board. */
  cloneOn(board: Board, seed: string): Food {
    return new Food(board, this.draws.clone(seed), this.cells.slice())
  }

  /** Adds one food at a random free cell. Returns `false` if no cell is free. */
  place(): boolean {
    const { board, draws } = this
    const { cols, rows } = board.shape
    // Always take both draws, so that two games with one seed use the same draws for each food.
    const index = Math.floor(draws.next() * (cols * rows))
    const second = draws.next()
    const first = board.cellAt(index % cols, Math.floor(index / cols))
    const cell = board.cells[first] === FREE ? first : board.pickFree(second)
    if (cell !== NO_CELL)
      this.put(cell)
    return cell !== NO_CELL
  }

  put(cell: number): void {
    this.board.take(cell, FOOD)
    this.cells.push(cell)
  }

  /** Takes the food from a cell. Returns `false` if none lies there. */
  eat(cell: number): boolean {
    if (this.board.cells[cell] !== FOOD)
      return false
    this.board.release(cell)
    this.cells.splice(this.cells.indexOf(cell), 1)
    return true
  }
}
