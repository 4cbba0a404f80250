import type { Arena } from './arena.ts'
import { add, type Cells, countBits, countShared, has } from './bits.ts'
import type { SearchSnake } from './search-snake.ts'
import type { SearchState } from './search-state.ts'

/** Stands for an infinite distance: no flood fill takes this many steps. */
export const FAR = 1000

/** The cells that one side reaches first in a flood fill, and measurements of them. */
export class Claim {
  readonly cells: Cells
  /** The cells that the next step spreads from. This is `cells` itself, unless `dropCorridors` is used. */
  readonly sources: Cells
  area = 0
  /** The part of the area that is free of snakes and hazards now. */
  freeArea = 0
  /** The part of the area that is next to a wall. */
  rimArea = 0
  /** The number of 2×2 squares of free cells. A corridor or a bottleneck has none. */
  squares = 0
  food = 0
  foodDistance = FAR
  /** The steps to the furthest cell. */
  reach = 0
  /** The fewest unused cells that the snake has left while it waits for a tail to move away. At 0 it is trapped. */
  slack = FAR
  hasOwnTail = false
  /** The snake can get behind its own tail and follow it. Only a fill that drops corridors measures this. */
  hasWayBack = false
  private hasSources = true
  private readonly arena: Arena

  constructor(arena: Arena, dropsCorridors: boolean) {
    this.arena = arena
    this.cells = arena.noCells()
    this.sources = dropsCorridors ? arena.noCells() : this.cells
  }

  get isTrapped(): boolean {
    return this.slack === 0
  }

  clear(): void {
    for (let word = 0; word < this.cells.length; word++)
      this.cells[word] = this.sources[word] = 0
    this.foodDistance = this.slack = FAR
    this.reach = 0
    this.hasSources = true
  }

  start(head: number): void {
    add(this.cells, head)
    add(this.sources, head)
  }

  /**
   * Records one step of the fill. `gain` is not 0 if the step added cells, and `food` if one of them holds food.
   * After `lastWait` steps, there is no tail left to wait for.
   */
  recordStep(step: number, gain: number, food: number, lastWait: number): void {
    if (food !== 0 && this.foodDistance === FAR)
      this.foodDistance = step
    if (gain !== 0)
      this.reach = step
    else if (step <= lastWait && !this.isTrapped)
      this.wait(step)
  }

  /**
   * A snake can only wait where it has room to turn. So this keeps as sources the cells that the last step reached,
   * and older cells only if they are part of a 2×2 square.
   */
  dropCorridors(): void {
    const { cells, sources, arena } = this
    for (let word = 1; word <= arena.words; word++) {
      sources[word] &= ~cells[word]
      cells[word] |= sources[word]
    }
    arena.joinEnds(cells)
    let allSources = 0
    for (let word = 1; word <= arena.words; word++) {
      const above = cells[word] & cells[word - 1]
      const below = cells[word] & cells[word + 1]
      const corners = above & above >>> 1 | below & below >>> 1
      sources[word] |= corners | corners << 1
      allSources |= sources[word]
    }
    this.hasSources = allSources !== 0
  }

  /** Takes the measurements, after the last step of the fill. */
  measure({ open, food }: SearchState, snake: SearchSnake): void {
    const { cells, arena } = this
    if (!this.isTrapped)
      this.area = countShared(cells, arena.floor)
    this.rimArea = countShared(cells, arena.rim)
    this.food = this.foodDistance === FAR ? 0 : countShared(cells, food)
    this.hasOwnTail = has(cells, snake.trail[snake.tailAt])
    this.hasWayBack = this.sources !== cells && this.reachesBodyOf(snake)

    for (let word = 1; word <= arena.words; word++)
      cells[word] &= open[word] & arena.safe[word]
    arena.joinEnds(cells)
    this.freeArea = this.squares = 0
    for (let word = 1; word <= arena.words; word++) {
      const pairs = cells[word] & cells[word + 1]
      this.freeArea += countBits(cells[word])
      this.squares += countBits(pairs & pairs << 1)
    }
  }

  private reachesBodyOf({ trail, tailAt, headAt }: SearchSnake): boolean {
    for (let index = tailAt; index < headAt; index++) {
      if (has(this.cells, trail[index]))
        return true
    }
    return false
  }

  /** A snake cannot stand still, so each step of waiting uses up one cell. A trapped snake claims nothing more. */
  private wait(step: number): void {
    if (this.reach === step - 1)
      this.area = countShared(this.cells, this.arena.floor)
    this.slack = this.hasSources ? Math.min(this.slack, Math.max(0, this.area - step)) : 0
    if (this.isTrapped) {
      this.cells.fill(0)
      this.sources.fill(0)
    }
  }
}
