import { FULL_HEALTH } from '../../engine/match/contestant.ts'
import type { MatchSnake } from '../../engine/match/types.ts'
import { Arena, BLOCKED, OUT_OF_VIEW, type Sight, stepsBetween } from './arena.ts'
import { add, type Cells, has, remove } from './bits.ts'
import { Figure, RESTS } from './figure.ts'
import { lureOf } from './lure.ts'

/** Another snake this far off could reach the edge of a partial view, and seem to be trapped there. */
const OUT_OF_MIND = 14

/** A position that is quick to step and to flood. The rival's own snake is the first. No new food falls in it. */
export class Situation {
  readonly arena: Arena
  readonly hunger: boolean
  readonly snakes: Figure[]
  /** Where a head may go on the coming step. */
  readonly open: Cells
  readonly food: Cells
  /** How many of the other snakes in view are alive. */
  others: number
  /** No live snake has been left out. */
  readonly hasAll: boolean
  private later: Situation | null = null

  private constructor(arena: Arena, hunger: boolean, snakes: Figure[], hasAll: boolean) {
    this.arena = arena
    this.hunger = hunger
    this.snakes = snakes
    this.open = arena.noCells()
    this.food = arena.noCells()
    this.others = snakes.length - 1
    this.hasAll = hasAll
  }

  /** The match as the snake in `seat` sees it, with the others in order of distance. */
  static of(sight: Sight, seat: number): Situation {
    const own = sight.snakes[seat]
    const arena = new Arena(sight, own.head)
    const distanceTo = ({ head }: MatchSnake) => stepsBetween(sight, own.head, head)
    const living = sight.snakes.filter(({ died }) => died === null)
    const near = living.filter(snake => arena.isWhole || distanceTo(snake) < OUT_OF_MIND)
      .sort((one, other) => distanceTo(one) - distanceTo(other))

    const figures = near.map(snake => Figure.of(snake, arena))
    const situation = new Situation(arena, sight.hunger, figures, near.length === living.length)
    situation.open.set(arena.floor)
    for (const { body } of living)
      body.forEach(cell => remove(situation.open, arena.cellOf(cell)))
    situation.snakes.forEach(snake => situation.moveTail(snake))

    const food = sight.food.map(cell => arena.cellOf(cell))
    if (!arena.isWhole)
      food.push(lureOf(sight, arena, own.head))
    food.filter(cell => cell !== OUT_OF_VIEW).forEach(cell => add(situation.food, cell))
    return situation
  }

  /** The largest of the others in view, or `null`. */
  get foe(): Figure | null {
    let foe = null
    for (let index = 1; index < this.snakes.length; index++) {
      const snake = this.snakes[index]
      if (snake.isAlive && (foe === null || snake.size > foe.size))
        foe = snake
    }
    return foe
  }

  /** A bit for each way that a snake can go without hitting a wall or a body. */
  waysOf({ head }: Figure): number {
    let ways = 0
    for (let way = 0; way < 4; way++) {
      const cell = this.arena.exits[4 * head + way]
      ways |= (this.open[cell >> 5] >>> cell & 1) << way
    }
    return ways
  }

  /** The situation after each snake has stepped onto its `target`. It is the same object each time. */
  step(): Situation {
    const { snakes } = this
    this.later ??= new Situation(this.arena, this.hunger, snakes.map(({ trail }) => new Figure(trail)), this.hasAll)
    const next = this.later
    for (let word = 1; word <= this.arena.words; word++) {
      next.open[word] = this.open[word]
      next.food[word] = this.food[word]
    }
    next.others = this.others
    for (let index = 0; index < snakes.length; index++) {
      const snake = next.snakes[index]
      snake.copy(snakes[index])
      if (!snake.isAlive || snakes[index].target === RESTS)
        continue
      if (this.survives(snakes[index]))
        next.move(snake, snakes[index].target)
      else
        next.bury(snake)
    }
    return next
  }

  private survives(snake: Figure): boolean {
    if (snake.target === BLOCKED || this.starves(snake))
      return false
    for (let index = 0; index < this.snakes.length; index++) {
      const other = this.snakes[index]
      if (other.target === snake.target && other !== snake && other.size >= snake.size && !this.starves(other))
        return false
    }
    return true
  }

  private starves({ health, target }: Figure): boolean {
    return this.hunger && health === 1 && !has(this.food, target)
  }

  private move(snake: Figure, cell: number): void {
    remove(this.open, cell)
    snake.head = snake.trail[++snake.headAt] = cell
    snake.health--
    if (has(this.food, cell)) {
      remove(this.food, cell)
      snake.health = FULL_HEALTH
      snake.growing++
      snake.size++
    }
    this.moveTail(snake)
  }

  private moveTail(snake: Figure): void {
    if (snake.growing > 0)
      snake.growing--
    else
      add(this.open, snake.trail[snake.tailAt++])
  }

  private bury(snake: Figure): void {
    snake.isAlive = false
    if (snake !== this.snakes[0])
      this.others--
    for (let index = snake.tailAt; index <= snake.headAt; index++)
      add(this.open, snake.trail[index])
  }
}
