import { type Board, NO_CELL } from './board.ts'
import { MAX_DIGIT } from './growth.ts'
import { Draws } from './random.ts'
import type { Rules } from './types.ts'

const MEALS_PER_BONUS = 5

/** A solo game's score and speed, the value of the current food, and the bonus. */
export class Score {
  points = 0
  speed: number
  nextRiseAt: number
  meals = 0
  foodValue: number
  bonus = NO_CELL
  bonusTicksLeft = 0
  private readonly digitDraws: Draws
  private readonly bonusDraws: Draws

  constructor(private readonly rules: Rules, original?: Score) {
    this.speed = rules.startSpeed
    this.nextRiseAt = 2 * rules.foodScore
    this.foodValue = rules.foodScore
    this.digitDraws = original?.digitDraws.clone(rules.seed) ?? new Draws(rules.seed, 'digits')
    this.bonusDraws = original?.bonusDraws.clone(rules.seed) ?? new Draws(rules.seed, 'bonus')
  }

  clone(rules: Rules): Score {
    const copy = new Score(rules, this)
    copy.points = this.points
    copy.speed = this.speed
    copy.nextRiseAt = this.nextRiseAt
    copy.meals = this.meals
    copy.foodValue = this.foodValue
    copy.bonus = this.bonus
    copy.bonusTicksLeft = this.bonusTicksLeft
    return copy
  }

  get bonusValue(): number {
    return this.bonusTicksLeft * Math.ceil(this.rules.foodScore / 10)
  }

  add(points: number): void {
    this.points += points
    if (this.points >= this.nextRiseAt) {
      this.speed++
      this.nextRiseAt = 2 * this.points
    }
  }

  /** Scores a meal, when the next food has been placed. */
  addMeal(board: Board, nextFood: number): void {
    this.add(this.foodValue)
    this.valueFood()
    if (nextFood === this.bonus)
      this.bonus = NO_CELL
    if (++this.meals % MEALS_PER_BONUS === 0 && this.rules.bonus) {
      this.bonus = board.pickFree(this.bonusDraws.next())
      // Corner to corner, plus the two ticks that turning round takes.
      this.bonusTicksLeft = this.rules.cols + this.rules.rows
    }
  }

  valueFood(): void {
    if (this.rules.digits)
      this.foodValue = 1 + Math.floor(this.digitDraws.next() * MAX_DIGIT)
  }

  /** Scores the bonus if the head is on it. Otherwise counts it down by one tick. */
  ageBonus(head: number): void {
    if (head === this.bonus)
      this.add(this.bonusValue)
    if (head === this.bonus || --this.bonusTicksLeft === 0)
      this.bonus = NO_CELL
  }
}
