import { type Board, FOOD, FREE, NO_CELL, WALL } from './board.ts'
import { demandWhole } from './checks.ts'
import { checkedWayOf, NO_WAY, reverseOf } from './directions.ts'
import type { Engine, Moves } from './engine.ts'
import type { Food } from './food.ts'
import { MAX_DIGIT, MEAL_GROWTH } from './growth.ts'
import type { MatchSnake } from './match/types.ts'
import { reseeded, resolveOptions } from './options.ts'
import { ATE, ATE_AND_GREW, FILLED, GREW, HIT_BODY, HIT_WALL, MOVED, NOT_ACTIVE, STOOD } from './outcomes.ts'
import { setUp } from './position.ts'
import { GameResult } from './result.ts'
import type { Score } from './score.ts'
import type { Snake } from './snake.ts'
import { SoloSnake } from './solo-snake.ts'
import type { TurnQueue } from './turn-queue.ts'
import type {
  BonusFood, Cause, Cell, Crash, Direction, GameOptions, GivenPosition, Occupant, Position, Rules, Segment, Start,
  Status, Step, TurnError,
} from './types.ts'

/** The rules of Snake. Options and turns decide a game completely. */
export class SnakeGame implements Engine {
  /** Every option, with the defaults filled in: `new SnakeGame(game.options)` is the same game again. */
  readonly options: Rules
  /** The starting position, for `reset`. It is kept as JSON so that the caller cannot change it. */
  private readonly startJson: string | undefined
  private board!: Board
  private snake!: Snake
  private meal!: Food
  private tally!: Score
  private turns!: TurnQueue
  private tickCount!: number
  private refusal!: TurnError | null
  private ending!: GameResult | null

  /** A game at its start, or at a given position. Future food comes from the seed. */
  constructor(options?: GameOptions, position?: GivenPosition)
  /** @internal */
  constructor(options: Rules, position: undefined, original: SnakeGame)
  constructor(options: GameOptions = {}, position?: GivenPosition, original?: SnakeGame) {
    this.options = original ? options as Rules : resolveOptions(options)
    this.startJson = original ? original.startJson : JSON.stringify(position)
    if (original)
      this.copy(original)
    else
      this.standAt(position)
  }

  get cols(): number { return this.options.cols }
  get rows(): number { return this.options.rows }
  get seed(): string { return this.options.seed }
  get startLength(): number { return this.options.startLength }
  get foodScore(): number { return this.options.foodScore }
  get startSpeed(): number { return this.options.startSpeed }
  get wrap(): boolean { return this.options.wrap }
  get digits(): boolean { return this.options.digits }
  get bonus(): boolean { return this.options.bonus }
  get walls(): readonly Cell[] { return this.options.walls }
  get start(): Start | null { return this.options.start }

  /** Head first. Each read makes a new list. */
  get body(): Cell[] { return this.snake.body() }
  get head(): Cell { return this.board.coordinates(this.snake.head) }
  get heading(): Direction { return this.snake.heading }
  get length(): number { return this.snake.length }
  get growing(): number { return this.snake.growing }
  get score(): number { return this.tally.points }
  get speed(): number { return this.tally.speed }
  get ticks(): number { return this.tickCount }
  get turnsWaiting(): number { return this.turns.length }
  get error(): TurnError | null { return this.refusal }
  get result(): GameResult | null { return this.ending }
  get food(): Cell | null { return this.meal.cells.length === 0 ? null : this.board.coordinates(this.meal.cells[0]) }
  get foodValue(): number | null { return this.meal.cells.length === 0 ? null : this.tally.foodValue }
  /** The cells that the food will add to the snake, and the most that any food can add. */
  get foodGrowth(): number { return this.digits ? this.tally.foodValue : MEAL_GROWTH }
  get maxFoodGrowth(): number { return this.digits ? MAX_DIGIT : MEAL_GROWTH }
  get allFood(): Cell[] { return this.meal.cells.map(cell => this.board.coordinates(cell)) }
  get snakes(): readonly MatchSnake[] { return [new SoloSnake(this)] }

  get status(): Status {
    if (this.ending !== null)
      return 'finished'
    return this.tickCount === 0 ? 'ready' : 'active'
  }

  get bonusFood(): BonusFood | null {
    const { bonus, bonusValue, bonusTicksLeft } = this.tally
    if (bonus === NO_CELL)
      return null
    const [x, y] = this.board.coordinates(bonus)
    return { x, y, value: bonusValue, ticksLeft: bonusTicksLeft }
  }

  /** Queues a turn for a coming tick. When it returns `false`, `error` says why. */
  turn(direction: Direction): boolean {
    const way = checkedWayOf(direction)
    this.refusal = this.ending === null ? this.turns.addWay(way, this.snake.way) : NOT_ACTIVE
    return this.refusal === null
  }

  /** Clears the queued turns. */
  cancelTurns(): void {
    this.turns.clear()
  }

  tick(): Step {
    if (this.ending !== null)
      return STOOD
    const { board, snake, tally, turns } = this
    this.tickCount++
    if (turns.nextWay !== NO_WAY) {
      snake.face(turns.nextWay)
      turns.take()
    }

    let cell = snake.head + snake.stride
    let ate = false
    // Nearly every step is onto a free cell, which needs no further checks.
    if (board.cells[cell] !== FREE) {
      cell = board.beside(snake.head, snake.way)
      const crash = snake.crashAt(cell)
      if (crash !== null)
        return this.die(crash)
      ate = this.meal.eat(cell)
    }

    const grew = snake.moveTail()
    snake.moveHead(cell)
    const step = grew ? GREW : MOVED
    if (!ate && tally.bonus === NO_CELL)
      return step
    if (tally.bonus !== NO_CELL)
      tally.ageBonus(cell)
    return this.checkGoal(ate ? this.digest(grew) : step)
  }

  /** What a step in a direction would hit, ignoring queued turns. The default is the next tick's direction. */
  peek(direction: Direction = this.turns.next ?? this.heading): Crash | null {
    const { board, snake } = this
    const way = checkedWayOf(direction)
    if (this.ending !== null)
      return null
    return way === reverseOf(snake.way) ? 'body' : snake.crashAt(board.beside(snake.head, way))
  }

  peekFor(seat: number, direction: Direction): Crash | null {
    demandWhole(seat, 'seat', 0, 0)
    return this.peek(direction)
  }

  /** `turn`, then `tick`. */
  step(moves: Moves): void {
    if (moves[0])
      this.turn(moves[0])
    this.tick()
  }

  quit(): boolean {
    if (this.ending !== null)
      return false
    this.finish('quit')
    return true
  }

  reset(): void {
    this.standAt(this.startJson === undefined ? undefined : JSON.parse(this.startJson))
  }

  position(): Position {
    const { heading, growing, food, foodValue, bonusFood, score, speed, ticks } = this
    const { meals, nextRiseAt } = this.tally
    const snake = { body: this.body, heading, growing, turns: this.turns.waiting }
    const cause = this.ending?.cause ?? null
    return { ...snake, food, foodValue, bonusFood, meals, score, speed, nextRiseAt, ticks, cause }
  }

  /** An independent copy. It gets the same future food, unless it is given another seed. */
  clone(changes?: { seed?: string }): SnakeGame {
    return new SnakeGame(reseeded(this.options, changes), undefined, this)
  }

  /** @internal */
  mirror(original: SnakeGame, options: Rules): void {
    Object.assign(this, new SnakeGame(options, undefined, original))
  }

  at(x: number, y: number): Occupant | null {
    const cell = this.board.cellAt(x, y)
    if (cell === NO_CELL)
      return null
    switch (this.board.cells[cell]) {
      case FREE: return cell === this.tally.bonus ? 'bonus' : null
      case WALL: return 'wall'
      case FOOD: return 'food'
      default: return this.snake.partAt(cell)
    }
  }

  /** The snake, head first. */
  segments(): Segment[] {
    return this.snake.segments()
  }

  /** The cells that hold neither snake nor wall, in row-major order. */
  freeCells(): Cell[] {
    const free: Cell[] = []
    this.board.cells.forEach((content, cell) => {
      if (content === FREE || content === FOOD)
        free.push(this.board.coordinates(cell))
    })
    return free
  }

  private standAt(position: GivenPosition | undefined): void {
    const { board, snake, food, score, turns, ticks, cause } = setUp(this.options, position)
    this.board = board
    this.snake = snake
    this.meal = food
    this.tally = score
    this.turns = turns
    this.tickCount = ticks
    this.refusal = null
    this.ending = cause === null ? null : new GameResult(cause, this)
  }

  private copy(original: SnakeGame): void {
    this.board = original.board.clone()
    this.snake = original.snake.cloneOn(this.board)
    this.meal = original.meal.cloneOn(this.board, this.seed)
    this.tally = original.tally.clone(this.options)
    this.turns = original.turns.clone()
    this.tickCount = original.tickCount
    this.refusal = original.refusal
    this.ending = original.ending
  }

  private die(crash: Crash): Step {
    this.finish(crash)
    return crash === 'wall' ? HIT_WALL : HIT_BODY
  }

  private digest(grew: boolean): Step {
    this.snake.growing += this.foodGrowth
    const hasRoom = this.meal.place()
    this.tally.addMeal(this.board, this.meal.cells[0])
    if (hasRoom)
      return grew ? ATE_AND_GREW : ATE
    this.finish('full')
    return FILLED
  }

  private checkGoal(step: Step): Step {
    if (this.ending !== null || this.score < (this.options.goal ?? Infinity))
      return step
    this.finish('goal')
    return Object.freeze({ ...step, died: 'goal' })
  }

  private finish(cause: Cause): void {
    this.ending = new GameResult(cause, this)
  }
}
