import { FREE, type Grid, NO_CELL, WALL } from './board.ts'
import { createRandom, type Random } from './random.ts'
import type { Rules } from './types.ts'

const MEALS_PER_BONUS = 5

/** Where the food and the bonus lie, and what they are worth. Every draw from the seed is made here. */
export class Pantry {
  food = NO_CELL
  foodValue = 0
  bonus = NO_CELL
  bonusTicksLeft = 0

  private meals = 0
  private readonly rules: Rules
  private readonly grid: Grid
  private readonly foodRandom: Random
  private readonly digitRandom: Random | null
  private readonly bonusRandom: Random | null

  constructor(rules: Rules, grid: Grid) {
    this.rules = rules
    this.grid = grid
    this.foodRandom = createRandom(rules.seed)
    this.digitRandom = rules.digits ? createRandom(rules.seed, 'digits') : null
    this.bonusRandom = rules.bonus ? createRandom(rules.seed, 'bonus') : null
    this.placeFood()
  }

  get bonusValue(): number {
    return this.bonusTicksLeft * Math.ceil(this.rules.foodScore / 10)
  }

  restock(): void {
    this.placeFood()
    if (++this.meals % MEALS_PER_BONUS === 0 && this.bonusRandom)
      this.placeBonus(this.bonusRandom())
  }

  /** Lets a tick pass for the bonus, and returns the points that a head on this cell takes from it. */
  ageBonus(head: number): number {
    const points = head === this.bonus ? this.bonusValue : 0
    if (points > 0 || --this.bonusTicksLeft === 0)
      this.bonus = NO_CELL
    return points
  }

  private placeFood(): void {
    // Both draws are always taken, so that players on one seed stay in step wherever their snakes lie.
    const first = Math.floor(this.foodRandom() * this.grid.cells.length)
    const second = this.foodRandom()
    this.food = this.grid.cells[first] === FREE ? first : this.pickFree(second)
    this.foodValue = this.digitRandom ? 1 + Math.floor(this.digitRandom() * 9) : this.rules.foodScore
    if (this.food === this.bonus)
      this.bonus = NO_CELL
  }

  private placeBonus(draw: number): void {
    if (this.food === NO_CELL)
      return
    this.grid.take(this.food, WALL)
    this.bonus = this.pickFree(draw)
    this.grid.release(this.food)
    // Corner to corner, plus the two ticks that turning round takes.
    this.bonusTicksLeft = this.rules.cols + this.rules.rows
  }

  private pickFree(draw: number): number {
    const count = this.grid.countFree()
    return count === 0 ? NO_CELL : this.grid.nthFree(Math.floor(draw * count))
  }
}
