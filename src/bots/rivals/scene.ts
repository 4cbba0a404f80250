import type { Cell } from '../../engine/types.ts'
import { add, Arena, BLOCKED, type Cells, has, OUT_OF_VIEW, remove, type Sight } from './arena.ts'

export const MAX_PLIES = 48
/** In place of a cell to step onto, for a snake whose moves are not looked at. */
export const RESTS = -1

const FULL_HEALTH = 100
/** Another snake this far off could reach the edge of a partial view, and seem to be trapped there. */
const OUT_OF_MIND = 14

/** A snake as a rival imagines it. Its tail has already made way for the coming step. */
export class Figure {
  /** Tail first, and shared by a whole search: each line of play writes its steps after the present head. */
  readonly trail: Int16Array
  headAt = 0
  tailAt = 0
  head = 0
  growing = 0
  size = 0
  health = FULL_HEALTH
  isAlive = true
  /** The cell that it is about to step onto. */
  target = RESTS

  constructor(trail: Int16Array) {
    this.trail = trail
  }

  copy(other: Figure): void {
    this.headAt = other.headAt
    this.tailAt = other.tailAt
    this.head = other.head
    this.growing = other.growing
    this.size = other.size
    this.health = other.health
    this.isAlive = other.isAlive
  }
}

/** A position that is quick to step and to flood. The rival's own snake is the first. No new food falls in it. */
export class Scene {
  readonly arena: Arena
  readonly hunger: boolean
  readonly snakes: Figure[]
  /** Where a head may go on the coming step. */
  readonly open: Cells
  readonly food: Cells
  /** How many of the other snakes in view are alive. */
  others: number
  private later: Scene | null = null

  private constructor(arena: Arena, hunger: boolean, snakes: Figure[]) {
    this.arena = arena
    this.hunger = hunger
    this.snakes = snakes
    this.open = arena.noCells()
    this.food = arena.noCells()
    this.others = snakes.length - 1
  }

  /** The match as the snake in `seat` sees it, with the others in order of distance. */
  static of(sight: Sight, seat: number): Scene {
    const own = sight.snakes[seat]
    const arena = new Arena(sight, own.head)
    const distanceTo = (cell: Cell) => arena.distance(arena.cellOf(own.head), arena.cellToward(cell))
    const living = sight.snakes.filter(({ died }) => died === null)
    const near = living.filter(({ head }) => arena.isWhole || distanceTo(head) < OUT_OF_MIND)
      .sort((one, other) => distanceTo(one.head) - distanceTo(other.head))

    const scene = new Scene(arena, sight.hunger, near.map(({ body, growing, size, health }) => {
      const figure = new Figure(new Int16Array(body.length + MAX_PLIES + 1))
      body.forEach((cell, index) => figure.trail[body.length - 1 - index] = arena.cellOf(cell))
      return Object.assign(figure, { headAt: body.length - 1, head: arena.cellOf(body[0]), growing, size, health })
    }))
    scene.open.set(arena.floor)
    for (const { body } of living)
      body.forEach(cell => remove(scene.open, arena.cellOf(cell)))
    scene.snakes.forEach(snake => scene.moveTail(snake))

    const { food } = sight
    const inView = food.map(cell => arena.cellOf(cell)).filter(cell => cell !== OUT_OF_VIEW)
    // With none in view, the nearest is imagined at the edge, which leads the snake toward it.
    const [headX, headY] = own.head
    const remoteness = ([x, y]: Cell) => Math.abs(x - headX) + Math.abs(y - headY)
    if (inView.length === 0 && food.length > 0)
      inView.push(arena.cellToward(food.reduce((one, other) => remoteness(other) < remoteness(one) ? other : one)))
    inView.forEach(cell => add(scene.food, cell))
    return scene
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

  /** The scene after each snake has stepped onto its `target`. It is the same object each time. */
  step(): Scene {
    const { snakes } = this
    const next = this.later ??= new Scene(this.arena, this.hunger, snakes.map(({ trail }) => new Figure(trail)))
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
