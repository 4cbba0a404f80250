import { DIRECTIONS, NO_WAY, reverseOf, STEP_X, STEP_Y, wayOf } from './directions.ts'
import { FREE, NO_CELL, WALL } from './board.ts'
import { resolveOptions } from './options.ts'
import { ATE, ATE_AND_GREW, FILLED, GREW, HIT_BODY, HIT_WALL, MOVED, NOT_ACTIVE, REVERSE, SAME_DIRECTION, STOOD } from './outcomes.ts'
import { GameResult } from './result.ts'
import { State } from './state.ts'
import type { BonusFood, Cause, Cell, Crash, Direction, GameOptions, Occupant, Rules, Segment, Start, Status, Step, TurnError } from './types.ts'

/** The rules of Snake. Options and turns decide a game completely. */
export class SnakeGame {
  /** Every option, with the defaults filled in: `new SnakeGame(game.options)` is the same game again. */
  readonly options: Rules
  private state: State

  constructor(options: GameOptions = {}) {
    this.options = resolveOptions(options)
    this.state = new State(this.options)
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

  get head(): Cell { return [this.state.headX, this.state.headY] }
  get heading(): Direction { return DIRECTIONS[this.state.way] }
  get length(): number { return this.state.body.length }
  get growing(): number { return this.state.growing }
  get score(): number { return this.state.score }
  get speed(): number { return this.state.speed }
  get ticks(): number { return this.state.ticks }
  get error(): TurnError | null { return this.state.error }
  get result(): GameResult | null { return this.state.result }

  get status(): Status {
    if (this.state.result !== null)
      return 'finished'
    return this.state.ticks === 0 ? 'ready' : 'active'
  }

  get turnsWaiting(): number {
    return Number(this.state.firstTurn !== NO_WAY) + Number(this.state.secondTurn !== NO_WAY)
  }

  get food(): Cell | null {
    const { grid, pantry } = this.state
    return pantry.food === NO_CELL ? null : grid.coordinates(pantry.food)
  }

  get foodValue(): number | null {
    const { pantry } = this.state
    return pantry.food === NO_CELL ? null : pantry.foodValue
  }

  get bonusFood(): BonusFood | null {
    const { grid, pantry } = this.state
    if (pantry.bonus === NO_CELL)
      return null
    const [x, y] = grid.coordinates(pantry.bonus)
    return { x, y, value: pantry.bonusValue, ticksLeft: pantry.bonusTicksLeft }
  }

  /** Queues a turn for a coming tick. When it returns `false`, `error` says why. */
  turn(direction: Direction): boolean {
    const way = wayOf(direction)
    if (way === NO_WAY)
      throw new TypeError(`direction must be up, down, left or right, not ${String(direction)}`)
    const { state } = this
    const before = this.nextWay()
    if (state.result !== null)
      return this.refuse(NOT_ACTIVE)
    if (way === before)
      return this.refuse(SAME_DIRECTION)
    if (way === reverseOf(before))
      return this.refuse(REVERSE)

    if (state.firstTurn === NO_WAY)
      state.firstTurn = way
    else
      state.secondTurn = way
    state.error = null
    return true
  }

  /** Forgets the turns that wait. */
  cancelTurns(): void {
    this.state.firstTurn = this.state.secondTurn = NO_WAY
  }

  tick(): Step {
    const { state } = this
    if (state.result !== null)
      return STOOD
    state.ticks++
    if (state.firstTurn !== NO_WAY) {
      state.face(state.firstTurn)
      state.firstTurn = state.secondTurn
      state.secondTurn = NO_WAY
    }

    const { grid, body, pantry, way } = state
    const x = this.along(state.headX + state.stepX, grid.cols)
    const y = this.along(state.headY + state.stepY, grid.rows)
    const cell = y * grid.cols + x
    // Nearly every step is onto a free cell, which needs no closer look.
    if (x === NO_CELL || y === NO_CELL || grid.cells[cell] !== FREE) {
      const crash = this.crashAt(x, y)
      if (crash !== null)
        return this.die(crash)
    }

    const grew = state.growing > 0
    if (grew)
      state.growing--
    else
      grid.release(body.popTail())
    grid.take(cell, way)
    body.pushHead(cell)
    state.headX = x
    state.headY = y

    if (pantry.bonus !== NO_CELL)
      this.addScore(pantry.ageBonus(cell))
    if (cell === pantry.food)
      return this.eat(grew)
    return grew ? GREW : MOVED
  }

  /** How the next tick would end the game, if it would. */
  peek(): Crash | null {
    const { headX, headY, result } = this.state
    if (result !== null)
      return null
    const way = this.nextWay()
    return this.crashAt(this.along(headX + STEP_X[way], this.cols), this.along(headY + STEP_Y[way], this.rows))
  }

  quit(): boolean {
    if (this.state.result !== null)
      return false
    this.finish('quit')
    return true
  }

  reset(): void {
    this.state = new State(this.options)
  }

  at(x: number, y: number): Occupant | null {
    if (!Number.isInteger(x) || !Number.isInteger(y) || x < 0 || x >= this.cols || y < 0 || y >= this.rows)
      return null
    const { grid, body, pantry } = this.state
    const cell = y * grid.cols + x
    if (grid.cells[cell] === WALL)
      return 'wall'
    if (grid.cells[cell] !== FREE)
      return cell === body.cellAt(0) ? 'head' : cell === body.tail ? 'tail' : 'body'
    return cell === pantry.food ? 'food' : cell === pantry.bonus ? 'bonus' : null
  }

  /** The snake, head first. */
  segments(): Segment[] {
    const { grid, body } = this.state
    const segments: Segment[] = [{ x: this.state.headX, y: this.state.headY, dir: this.heading, bend: null, last: false }]
    for (let index = 1; index < body.length; index++) {
      const last = index === body.length - 1
      const [x, y] = grid.coordinates(body.cellAt(index))
      const dir = DIRECTIONS[grid.cells[body.cellAt(last ? index - 1 : index)]]
      const inFront = segments[index - 1].dir
      segments.push({ x, y, dir, bend: last || inFront === dir ? null : inFront, last })
    }
    return segments
  }

  /** The cells that hold neither snake nor wall, in row-major order. */
  freeCells(): Cell[] {
    const { grid } = this.state
    const free: Cell[] = []
    for (let cell = 0; cell < grid.cells.length; cell++) {
      if (grid.cells[cell] === FREE)
        free.push(grid.coordinates(cell))
    }
    return free
  }

  private nextWay(): number {
    return this.state.firstTurn === NO_WAY ? this.state.way : this.state.firstTurn
  }

  /** A coordinate that may have left the board: brought round if the edges wrap, else `NO_CELL`. */
  private along(coordinate: number, side: number): number {
    if (coordinate >= 0 && coordinate < side)
      return coordinate
    return this.options.wrap ? (coordinate + side) % side : NO_CELL
  }

  private crashAt(x: number, y: number): Crash | null {
    if (x === NO_CELL || y === NO_CELL)
      return 'wall'
    const { grid, body, growing } = this.state
    const cell = y * grid.cols + x
    if (grid.cells[cell] === FREE)
      return null
    if (grid.cells[cell] === WALL)
      return 'wall'
    return cell === body.tail && growing === 0 ? null : 'body'
  }

  private die(crash: Crash): Step {
    this.finish(crash)
    return crash === 'wall' ? HIT_WALL : HIT_BODY
  }

  private eat(grew: boolean): Step {
    const { pantry } = this.state
    this.state.growing += this.digits ? pantry.foodValue : 1
    this.addScore(pantry.foodValue)
    pantry.restock()
    if (pantry.food !== NO_CELL)
      return grew ? ATE_AND_GREW : ATE
    this.finish('full')
    return FILLED
  }

  private addScore(points: number): void {
    const { state } = this
    state.score += points
    if (state.score >= state.nextRiseAt) {
      state.speed++
      state.nextRiseAt = 2 * state.score
    }
  }

  private refuse(error: TurnError): false {
    this.state.error = error
    return false
  }

  private finish(cause: Cause): void {
    this.state.result = new GameResult(cause, this)
  }
}
