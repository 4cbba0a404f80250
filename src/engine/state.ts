import { Body } from './body.ts'
import { NO_WAY, STEP_X, STEP_Y, wayOf } from './directions.ts'
import { FREE, Grid, NO_CELL, WALL } from './board.ts'
import { defaultStart } from './options.ts'
import { Pantry } from './pantry.ts'
import type { GameResult } from './result.ts'
import type { Rules, TurnError } from './types.ts'

/** Everything that changes in a game, as it is at the start. */
export class State {
  readonly grid: Grid
  readonly body: Body
  readonly pantry: Pantry
  headX: number
  headY: number
  way = NO_WAY
  /** The step that `way` makes, kept so that a tick looks nothing up. */
  stepX = 0
  stepY = 0
  firstTurn = NO_WAY
  secondTurn = NO_WAY
  growing = 0
  ticks = 0
  score = 0
  speed: number
  nextRiseAt: number
  error: TurnError | null = null
  result: GameResult | null = null

  constructor(rules: Rules) {
    const { x, y, heading } = rules.start ?? defaultStart(rules)
    this.headX = x
    this.headY = y
    this.face(wayOf(heading))
    this.speed = rules.startSpeed
    this.nextRiseAt = 2 * rules.foodScore
    this.grid = new Grid(rules.cols, rules.rows)
    this.body = new Body(rules.cols * rules.rows)
    this.buildWalls(rules)
    this.laySnake(rules)
    this.pantry = new Pantry(rules, this.grid)
    if (this.pantry.food === NO_CELL)
      throw new RangeError('walls must leave a free cell for the food')
  }

  face(way: number): void {
    this.way = way
    this.stepX = STEP_X[way]
    this.stepY = STEP_Y[way]
  }

  private buildWalls({ walls, cols }: Rules): void {
    for (const [x, y] of walls) {
      if (this.grid.cells[y * cols + x] === FREE)
        this.grid.take(y * cols + x, WALL)
    }
  }

  private laySnake({ startLength, cols, rows }: Rules): void {
    for (let behind = startLength - 1; behind >= 0; behind--) {
      const x = this.headX - behind * this.stepX
      const y = this.headY - behind * this.stepY
      if (x < 0 || x >= cols || y < 0 || y >= rows)
        throw new RangeError(`startLength ${startLength} does not fit on the board behind the start`)
      if (this.grid.cells[y * cols + x] !== FREE)
        throw new RangeError(`walls cover [${x}, ${y}], which the snake needs with this start and startLength`)
      this.grid.take(y * cols + x, this.way)
      this.body.pushHead(y * cols + x)
    }
  }
}
