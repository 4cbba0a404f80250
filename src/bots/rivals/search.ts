import { BLOCKED } from './arena.ts'
import { listOf, mix } from './bits.ts'
import { Evaluator } from './evaluator.ts'
import { MoveOrder } from './move-order.ts'
import { MAX_TICKS, STAYS_STILL } from './search-snake.ts'
import type { SearchState } from './search-state.ts'

// In the evaluator's points.
const WIN = 1_000_000
/** A value beyond this is a forced win or loss. */
const DECIDED = WIN / 2
const UNBOUNDED = 2 * WIN
/** A draw is worse than even chances, so the bot risks a collision with an equal head only when it is losing. */
const DRAW = -1000
/** Snakes that always grow stay equal in size. A bot that always gave way would lose its share of the board. */
const ALWAYS_GROWING_DRAW = -100
const KILL = 2000
/** Earned on every tick after a meal. Without it, the bot would postpone eating for ever. */
const EARLY_MEAL = 20

/** One unit of effort is one row of one flood-fill step. Each position and each step also has a fixed cost. */
const POSITION_EFFORT = 60
const STEP_EFFORT = 6
/** The search always moves the nearest opponent. It moves the others only when they are within this many steps. */
const CLOSE = 4
const FIRST_LINE = 1

/**
 * Alpha-beta search with iterative deepening: it looks one tick further each time, until its effort is used up.
 * Snakes really move at the same time. To be safe, the search assumes that opponents see the bot's move first.
 */
export class Search {
  /** The value and the depth of the last iteration that finished. */
  value = 0
  depth = 0
  private readonly root: SearchState
  private readonly evaluator: Evaluator
  private readonly moveOrder: MoveOrder
  private readonly draw: number
  private effortLeft: number
  private bestWay = 0

  /** `lines` is the size of `MoveOrder`'s table. */
  constructor(root: SearchState, effort: number, lines = 2 ** 15) {
    this.root = root
    this.evaluator = new Evaluator(root)
    this.moveOrder = new MoveOrder(root.arena, lines)
    this.draw = root.rules.alwaysGrow ? ALWAYS_GROWING_DRAW : DRAW
    this.effortLeft = effort
  }

  /** Returns the best move, or `undefined` if every move is blocked. */
  run(): number | undefined {
    const { root } = this
    const ways = listOf(root.waysOf(root.snakes[0]))
    if (ways.length < 2)
      return ways[0]
    this.bestWay = ways[0]
    for (let depth = 1; depth <= MAX_TICKS && Math.abs(this.value) < DECIDED; depth++) {
      const value = this.choose(root, 0, 0, depth, -UNBOUNDED, UNBOUNDED, FIRST_LINE)
      if (this.effortLeft < 0)
        break
      this.value = value
      this.depth = depth
    }
    return this.value < -DECIDED && root.others > 0 ? this.bestChance(ways) : this.bestWay
  }

  /** Every move loses to the best reply. But the opponent has to guess, so pick the move that survives most replies. */
  private bestChance(ways: number[]): number {
    const { root } = this
    const { snakes: [me, foe], arena: { exits } } = root
    const chances = ways.map(way => listOf(root.waysOf(foe)).reduce((chance, reply) => {
      me.target = exits[4 * me.head + way]
      foe.target = exits[4 * foe.head + reply]
      const value = this.choose(root, 2, 0, this.depth, -UNBOUNDED, -DECIDED, mix(mix(FIRST_LINE, way), reply))
      // Prefer a later loss, which gives the opponent more time to make a mistake.
      return chance + (value < -DECIDED ? value + WIN : 2 * this.depth)
    }, 0))
    const most = Math.max(...chances)
    const keepsBest = this.effortLeft < 0 || chances[ways.indexOf(this.bestWay)] === most
    return keepsBest ? this.bestWay : ways[chances.indexOf(most)]
  }

  /** Tries each move of snake `index`, then of the snakes after it. `line` is a hash of the moves that led here. */
  private choose(
    state: SearchState, index: number, tick: number, depth: number, alpha: number, beta: number, line: number,
  ): number {
    const { snakes, arena } = state
    if (index === snakes.length)
      return this.advance(state, tick, depth, alpha, beta, line)
    const snake = snakes[index]
    const staysStill = !snake.isAlive || (index > 1 && arena.distance(snake.head, snakes[0].head) > CLOSE)
    let ways = staysStill ? 0 : state.waysOf(snake)
    if (ways === 0) {
      snake.target = staysStill ? STAYS_STILL : BLOCKED
      return this.choose(state, index + 1, tick, depth, alpha, beta, line)
    }

    const isMine = index === 0
    let best = isMine ? -UNBOUNDED : UNBOUNDED
    let bestWay = 0
    while (ways !== 0 && alpha < beta) {
      const way = this.moveOrder.first(ways, line, snake.head, isMine)
      ways &= ~(1 << way)
      snake.target = arena.exits[4 * snake.head + way]
      const value = this.choose(state, index + 1, tick, depth, alpha, beta, mix(line, way))
      if (this.effortLeft < 0)
        return 0
      if (isMine ? value <= best : value >= best)
        continue
      best = value
      bestWay = way
      if (isMine)
        alpha = Math.max(alpha, value)
      else
        beta = Math.min(beta, value)
      // The previous iteration's best move is tried first, so a better one is valid even if this iteration stops early.
      if (isMine && tick === 0)
        this.bestWay = way
    }
    this.moveOrder.recordBest(bestWay, line, snake.head, isMine, depth)
    return best
  }

  /** Plays the tick once every snake has a target, and returns the value of the result. */
  private advance(
    state: SearchState, tick: number, depth: number, alpha: number, beta: number, line: number,
  ): number {
    const next = state.step()
    const me = next.snakes[0]
    this.effortLeft -= POSITION_EFFORT
    const areOthersDead = next.others === 0 && next.hasAll
    if (!me.isAlive)
      return areOthersDead ? this.draw : tick - WIN
    if (areOthersDead)
      return WIN - tick

    const gain = EARLY_MEAL * (me.size - this.root.snakes[0].size) + KILL * (state.others - next.others)
    const value = depth > 1
      ? this.choose(next, 0, tick + 1, depth - 1, alpha - gain, beta - gain, line)
      : this.evaluate(next)
    return value + gain
  }

  private evaluate(state: SearchState): number {
    const value = this.evaluator.valueOf(state)
    this.effortLeft -= this.evaluator.steps * (state.arena.words + STEP_EFFORT)
    return value
  }
}
