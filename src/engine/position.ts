import { Board, FOOD, FREE, NO_CELL, WALL } from './board.ts'
import { demand, demandNumber, demandWhole, withDefaults } from './checks.ts'
import { cellAhead, isDirection, NO_WAY, wayOf } from './directions.ts'
import { Food } from './food.ts'
import { MAX_DIGIT } from './growth.ts'
import { defaultStart } from './options.ts'
import { Draws } from './random.ts'
import { Score } from './score.ts'
import { seatOf, Snake } from './snake.ts'
import { TurnQueue } from './turn-queue.ts'
import type { Cause, Cell, Direction, GivenPosition, Position, Rules } from './types.ts'

/** A position with every field present. `null` means that the value is derived from the other fields. */
type FullPosition = Omit<Position, 'heading' | 'speed' | 'nextRiseAt'>
  & { heading: Direction | null, speed: number | null, nextRiseAt: number | null }

const DEFAULTS: FullPosition = {
  body: [], heading: null, growing: 0, turns: [], food: null, foodValue: null, bonusFood: null,
  meals: 0, score: 0, speed: null, nextRiseAt: null, ticks: 0, cause: null,
}
const CAUSES: readonly (Cause | null)[] = [null, 'wall', 'body', 'full', 'goal', 'quit']

/** Builds the parts of a game at a position, or at the start. Throws if the position is impossible. */
export function setUp(rules: Rules, position?: GivenPosition) {
  const board = new Board(rules)
  const given = position === undefined ? { body: startingBody(rules, board) } : position
  const full = withDefaults<FullPosition>(given, DEFAULTS, 'a position')
  const { body, ticks, cause } = full
  demandWhole(ticks, 'ticks', 0)
  demand(CAUSES.includes(cause), 'cause', 'wall, body, full, goal, quit or null')
  demand(Array.isArray(body) && body.length >= 2, 'body', 'a list of 2 or more [x, y] cells, head first')
  const snake = laySnake(board, 0, full, '', cause === 'wall' || cause === 'body')

  const food = new Food(board, new Draws(rules.seed))
  if (full.food === null)
    food.place()
  else
    food.put(freeCellAt(board, full.food, 'food'))
  const isFull = food.cells.length === 0
  if (isFull && position === undefined)
    throw new RangeError('walls must leave a free cell for the food')
  demand(cause === null || isFull === (cause === 'full'), 'cause', 'full when the board is, and only then')

  const [turns, score] = [queueOf(full.turns, snake.heading), scoreOf(rules, board, full)]
  return { board, snake, food, turns, score, ticks, cause: isFull ? 'full' : cause }
}

/** Puts a snake on the board. Error messages put `prefix` before each field's name. */
export function laySnake(
  board: Board,
  seat: number,
  { body, heading, growing }: Pick<FullPosition, 'body' | 'heading' | 'growing'>,
  prefix: string,
  hasCrashed: boolean,
): Snake {
  const snake = new Snake(board, seat)
  for (let index = body.length - 1; index >= 0; index--) {
    const cell = freeCellAt(board, body[index], `${prefix}body`, seat)
    const way = snake.length === 0 ? wayOf('up') : board.wayBetween(snake.head, cell)
    if (way === NO_WAY)
      throw new RangeError(`${prefix}body has a gap between ${textOf(body[index])} and ${textOf(body[index + 1])}`)
    snake.face(way)
    snake.moveHead(cell)
  }
  if (heading !== null) {
    demand(isDirection(heading), `${prefix}heading`, 'up, down, left or right')
    // A snake that crashed faces the step that it never made.
    const fits = heading === snake.heading || body.length === 1 || hasCrashed
    demand(fits, `${prefix}heading`, `${snake.heading}, the way from the neck to the head, not ${heading}`)
    snake.face(wayOf(heading))
  }
  demandWhole(growing, `${prefix}growing`, 0)
  snake.growing = growing
  return snake
}

/** Returns the cell at `place`, or throws if it is not on the board. `name` is only for the error message. */
export function cellOnBoard(board: Board, place: Cell, name: string): number {
  if (!Array.isArray(place) || place.length !== 2 || !place.every(Number.isInteger))
    throw new RangeError(`${name} has ${JSON.stringify(place)} for a cell, which must be [x, y] in whole numbers`)
  const cell = board.cellAt(place[0], place[1])
  if (cell === NO_CELL)
    throw new RangeError(`${name} is off the board at ${textOf(place)}`)
  return cell
}

/** Returns the cell at `place`, or throws if it is not free. `name` and `seat` are only for the error message. */
export function freeCellAt(board: Board, place: Cell, name: string, seat?: number): number {
  const cell = cellOnBoard(board, place, name)
  const content = board.cells[cell]
  if (content === FREE)
    return cell
  const snake = seatOf(content) === seat ? 'itself' : 'a snake\'s body'
  const other = { [WALL]: 'a wall', [FOOD]: 'food' }[content] ?? snake
  throw new RangeError(`${name} overlaps ${other} at ${textOf(place)}`)
}

function startingBody(rules: Rules, board: Board): Cell[] {
  const { x, y, heading } = rules.start ?? defaultStart(rules)
  const behind = (steps: number) => cellAhead([x, y], heading, -steps)
  if (board.cellAt(...behind(rules.startLength - 1)) === NO_CELL)
    throw new RangeError(`startLength ${rules.startLength} does not fit on the board behind the start`)
  const body = Array.from({ length: rules.startLength }, (_, steps) => behind(steps))
  const covered = body.find(cell => board.cells[board.cellAt(...cell)] === WALL)
  if (covered)
    throw new RangeError(`walls cover ${textOf(covered)}, which the snake needs with this start and startLength`)
  return body
}

function queueOf(turns: readonly Direction[], heading: Direction): TurnQueue {
  const queue = new TurnQueue()
  const isValid = Array.isArray(turns) && turns.length <= 2
    && turns.every(turn => isDirection(turn) && queue.add(turn, heading) === null)
  demand(isValid, 'turns', 'a list of up to two directions, each at a right angle to the one before')
  return queue
}

function scoreOf(rules: Rules, board: Board, full: FullPosition): Score {
  const score = new Score(rules)
  demandNumber(full.score, 'score', 0)
  // The default speed is that of a game that reached this score with ordinary meals.
  while (score.nextRiseAt <= full.score)
    score.add(score.nextRiseAt - score.points)
  score.points = full.score
  score.speed = full.speed ?? score.speed
  score.nextRiseAt = full.nextRiseAt ?? score.nextRiseAt
  score.meals = full.meals
  demandNumber(score.speed, 'speed', 1)
  demandNumber(score.nextRiseAt, 'nextRiseAt', 1)
  demandWhole(score.meals, 'meals', 0)

  const { foodValue, bonusFood } = full
  if (foodValue === null)
    score.valueFood()
  else
    score.foodValue = foodValue
  if (rules.digits)
    demandWhole(score.foodValue, 'foodValue', 1, MAX_DIGIT)
  else
    demand(score.foodValue === rules.foodScore, 'foodValue', `the foodScore, ${rules.foodScore}, without digits`)

  if (bonusFood !== null) {
    demand(rules.bonus, 'bonusFood', 'null without the bonus option')
    demandWhole(bonusFood.ticksLeft, 'bonusFood.ticksLeft', 1, rules.cols + rules.rows)
    score.bonus = freeCellAt(board, [bonusFood.x, bonusFood.y], 'bonusFood')
    score.bonusTicksLeft = bonusFood.ticksLeft
  }
  return score
}

function textOf([x, y]: Cell): string {
  return `[${x}, ${y}]`
}
