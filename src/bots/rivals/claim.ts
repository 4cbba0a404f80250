import type { Arena } from './arena.ts'
import { type Cells, countBits, countShared, has } from './bits.ts'
import type { Figure } from './figure.ts'
import type { Situation } from './situation.ts'

/** More steps than any flood takes. */
export const FAR = 1000

/** What one side reaches first. */
export class Claim {
  readonly cells: Cells
  area = 0
  /** The part of the area that is free now, and the part that lies along a wall. */
  freeArea = 0
  rimArea = 0
  /** Squares of two by two free cells. There are none in a corridor or a bottleneck. */
  squares = 0
  food = 0
  foodDistance = FAR
  /** Steps to its furthest cell. */
  reach = 0
  /** The fewest cells that it has to spare while it waits for a body to make way. With none, it is trapped. */
  slack = FAR
  hasOwnTail = false
  private readonly arena: Arena

  constructor(arena: Arena) {
    this.arena = arena
    this.cells = arena.noCells()
  }

  get isTrapped(): boolean {
    return this.slack === 0
  }

  clear(): void {
    for (let word = 0; word < this.cells.length; word++)
      this.cells[word] = 0
    this.foodDistance = this.slack = FAR
    this.reach = 0
  }

  /** Takes note of a step of the flood, given the bits that it gained and those of them that hold food. */
  note(step: number, gain: number, food: number, size: number): void {
    if (food !== 0 && this.foodDistance === FAR)
      this.foodDistance = step
    if (gain !== 0)
      this.reach = step
    else if (step <= size && !this.isTrapped)
      this.wait(step)
  }

  /** Counts up, once the flood is over. */
  sum({ open, food }: Situation, snake: Figure): void {
    const { cells, arena } = this
    if (!this.isTrapped)
      this.area = countShared(cells, arena.floor)
    this.rimArea = countShared(cells, arena.rim)
    this.food = this.foodDistance === FAR ? 0 : countShared(cells, food)
    this.hasOwnTail = has(cells, snake.trail[snake.tailAt])

    for (let word = 1; word <= arena.words; word++)
      cells[word] &= open[word]
    arena.joinEnds(cells)
    this.freeArea = this.squares = 0
    for (let word = 1; word <= arena.words; word++) {
      const pairs = cells[word] & cells[word + 1]
      this.freeArea += countBits(cells[word])
      this.squares += countBits(pairs & pairs << 1)
    }
  }

  /** Each step of waiting uses up a cell. A trapped snake spreads no further. */
  private wait(step: number): void {
    if (this.reach === step - 1)
      this.area = countShared(this.cells, this.arena.floor)
    this.slack = Math.min(this.slack, Math.max(0, this.area - step))
    if (this.isTrapped)
      this.cells.fill(0)
  }
}
