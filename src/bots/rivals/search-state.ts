import { FULL_HEALTH } from '../../engine/match/contestant.ts'
import type { MatchSnake } from '../../engine/match/types.ts'
import { type Arena, arenaFor, BLOCKED, OUT_OF_VIEW, type MatchView, stepsBetween } from './arena.ts'
import { add, type Cells, has, remove } from './bits.ts'
import { SearchSnake, STAYS_STILL } from './search-snake.ts'
import { waypointOf } from './waypoint.ts'

/**
 * When only part of the board is in view, a snake this many steps away is treated as a wall. If the search moved it,
 * it could reach the edge of the view and seem to be trapped there.
 */
const TOO_FAR = 14
/** Each opponent multiplies the moves to try, so only the nearest ones are in a search. The others are walls. */
const MAX_OPPONENTS = 3

/** The rules of the match that a search needs. */
interface SearchRules {
  readonly hunger: boolean
  /** Tails never move, food makes no difference, and health is restored after every tick. */
  readonly alwaysGrow: boolean
}

/** A position that is fast to step and to flood-fill. The bot's snake is first. No food or hazard is added. */
export class SearchState {
  readonly arena: Arena
  readonly rules: SearchRules
  /** The ticks that the match has played. The search does not advance it. */
  ticks = 0
  readonly snakes: SearchSnake[]
  /** The cells that a head can enter on the next step. */
  readonly open: Cells
  readonly food: Cells
  /** How many of the other snakes in view are alive. */
  others: number
  /** Every living snake is in `snakes`: none was left out as a wall. */
  readonly hasAll: boolean
  private later: SearchState | null = null

  private constructor(arena: Arena, rules: SearchRules, snakes: SearchSnake[], hasAll: boolean) {
    this.arena = arena
    this.rules = rules
    this.snakes = snakes
    this.open = arena.noCells()
    this.food = arena.noCells()
    this.others = snakes.length - 1
    this.hasAll = hasAll
  }

  /** Builds the state for the snake in `seat`. The other snakes follow it, nearest first. */
  static of(view: MatchView, seat: number): SearchState {
    const own = view.snakes[seat]
    const arena = arenaFor(view, own.head)
    const distanceTo = ({ head }: MatchSnake) => stepsBetween(view, own.head, head)
    const living = view.snakes.filter(({ died }) => died === null)
    const near = living.filter(snake => arena.isWhole || distanceTo(snake) < TOO_FAR)
      .sort((one, other) => distanceTo(one) - distanceTo(other))
      .slice(0, 1 + MAX_OPPONENTS)

    // Not `map`: once compiled, it returns another kind of array, and V8 then recompiles the search in mid-match.
    const snakes = Array.from(near, snake => SearchSnake.of(snake, arena))
    const rules = { hunger: view.hunger && !view.alwaysGrow, alwaysGrow: view.alwaysGrow }
    const state = new SearchState(arena, rules, snakes, near.length === living.length)
    state.ticks = view.ticks
    state.open.set(arena.floor)
    for (const { body } of living)
      body.forEach(cell => remove(state.open, arena.cellOf(cell)))
    state.snakes.forEach(snake => state.moveTail(snake))
    if (rules.alwaysGrow)
      return state

    const food = view.food.map(cell => arena.cellOf(cell))
    if (!arena.isWhole)
      food.push(waypointOf(view, arena, own.head))
    food.filter(cell => cell !== OUT_OF_VIEW).forEach(cell => add(state.food, cell))
    return state
  }

  /** The largest living opponent in view, or `null`. */
  get foe(): SearchSnake | null {
    let foe = null
    for (let index = 1; index < this.snakes.length; index++) {
      const snake = this.snakes[index]
      if (snake.isAlive && (foe === null || snake.size > foe.size))
        foe = snake
    }
    return foe
  }

  /** Returns a bit mask of the directions in which a snake would hit no wall and no body. */
  waysOf({ head }: SearchSnake): number {
    let ways = 0
    for (let way = 0; way < 4; way++) {
      const cell = this.arena.exits[4 * head + way]
      ways |= (this.open[cell >> 5] >>> cell & 1) << way
    }
    return ways
  }

  /** Returns the state after each snake has moved to its `target`. Every call reuses the same object. */
  step(): SearchState {
    const { snakes } = this
    const next = this.later ??= this.createNext()
    for (let word = 1; word <= this.arena.words; word++) {
      next.open[word] = this.open[word]
      next.food[word] = this.food[word]
    }
    next.others = this.others
    for (let index = 0; index < snakes.length; index++) {
      const snake = next.snakes[index]
      snake.copy(snakes[index])
      if (!snake.isAlive || snakes[index].target === STAYS_STILL)
        continue
      if (this.survives(snakes[index]))
        next.move(snake, snakes[index].target)
      else
        next.removeDead(snake)
    }
    return next
  }

  private createNext(): SearchState {
    const snakes = Array.from(this.snakes, ({ trail }) => new SearchSnake(trail))
    return new SearchState(this.arena, this.rules, snakes, this.hasAll)
  }

  private survives(snake: SearchSnake): boolean {
    if (snake.target === BLOCKED || this.runsOutOfHealth(snake))
      return false
    for (let index = 0; index < this.snakes.length; index++) {
      const other = this.snakes[index]
      if (other.target === snake.target && other !== snake && other.size >= snake.size && !this.runsOutOfHealth(other))
        return false
    }
    return true
  }

  private runsOutOfHealth({ health, target }: SearchSnake): boolean {
    return health <= this.healthCostOf(target) && !has(this.food, target)
  }

  private healthCostOf(cell: number): number {
    return this.arena.damage[cell] + (this.rules.hunger ? 1 : 0)
  }

  private move(snake: SearchSnake, cell: number): void {
    remove(this.open, cell)
    snake.head = snake.trail[++snake.headAt] = cell
    if (this.rules.alwaysGrow)
      return
    snake.health -= this.healthCostOf(cell)
    if (has(this.food, cell)) {
      remove(this.food, cell)
      snake.health = FULL_HEALTH
      snake.growing++
      snake.size++
    }
    this.moveTail(snake)
  }

  private moveTail(snake: SearchSnake): void {
    if (snake.growing > 0)
      snake.growing--
    else
      add(this.open, snake.trail[snake.tailAt++])
  }

  private removeDead(snake: SearchSnake): void {
    snake.isAlive = false
    if (snake !== this.snakes[0])
      this.others--
    for (let index = snake.tailAt; index <= snake.headAt; index++)
      add(this.open, snake.trail[index])
  }
}
