import { BLOCKED } from './arena.ts'
import { listOf, mix } from './bits.ts'
import { MAX_TICKS, RESTS } from './figure.ts'
import { Judge } from './judge.ts'
import { Ordering } from './ordering.ts'
import type { Situation } from './situation.ts'

// In the judge's points.
const WIN = 1_000_000
const DECIDED = WIN / 2
const BOUNDLESS = 2 * WIN
/** Below an even chance, so that it meets an equal head only when it is losing. */
const DRAW = -1000
const KILL = 2000
/** For each tick after a meal, or it would put the meal off for ever. */
const HASTE = 20

/** Effort is counted in rows flooded. These are what a position, and a step of a flood, cost besides. */
const POSITION_EFFORT = 60
const STEP_EFFORT = 6
/** Of the other snakes, the nearest always moves in the search, and the rest only when they are this close. */
const CLOSE = 4
const FIRST_LINE = 1

/**
 * Alpha-beta, one tick deeper each time until the effort is spent. Snakes move at once, which it takes the safe way:
 * as if the others chose after seeing the rival's move.
 */
export class Search {
  /** Of the last search that was finished. */
  value = 0
  depth = 0
  private readonly root: Situation
  private readonly judge: Judge
  private readonly ordering: Ordering
  private effortLeft: number
  private bestWay = 0

  constructor(root: Situation, effort: number) {
    this.root = root
    this.judge = new Judge(root)
    this.ordering = new Ordering(root.arena)
    this.effortLeft = effort
  }

  /** The best way, or `undefined` if all are blocked. */
  run(): number | undefined {
    const { root } = this
    const ways = listOf(root.waysOf(root.snakes[0]))
    if (ways.length < 2)
      return ways[0]
    this.bestWay = ways[0]
    for (let depth = 1; depth <= MAX_TICKS && Math.abs(this.value) < DECIDED; depth++) {
      const value = this.choose(root, 0, 0, depth, -BOUNDLESS, BOUNDLESS, FIRST_LINE)
      if (this.effortLeft < 0)
        break
      this.value = value
      this.depth = depth
    }
    return this.value < -DECIDED && root.others > 0 ? this.gamble(ways) : this.bestWay
  }

  /** Every way loses to the right answer. But the foe has to guess, so take the way that most answers let off. */
  private gamble(ways: number[]): number {
    const { root } = this
    const { snakes: [me, foe], arena: { exits } } = root
    const hopes = ways.map(way => listOf(root.waysOf(foe)).reduce((hope, answer) => {
      me.target = exits[4 * me.head + way]
      foe.target = exits[4 * foe.head + answer]
      const value = this.choose(root, 2, 0, this.depth, -BOUNDLESS, -DECIDED, mix(mix(FIRST_LINE, way), answer))
      // A later loss leaves more time for a mistake.
      return hope + (value < -DECIDED ? value + WIN : 2 * this.depth)
    }, 0))
    const most = Math.max(...hopes)
    return this.effortLeft < 0 || hopes[ways.indexOf(this.bestWay)] === most ? this.bestWay : ways[hopes.indexOf(most)]
  }

  /** The value when the snakes from `index` on have still to choose. `line` is a hash of the moves that led here. */
  private choose(
    situation: Situation, index: number, tick: number, depth: number, alpha: number, beta: number, line: number,
  ): number {
    const { snakes, arena } = situation
    if (index === snakes.length)
      return this.advance(situation, tick, depth, alpha, beta, line)
    const snake = snakes[index]
    const rests = !snake.isAlive || (index > 1 && arena.distance(snake.head, snakes[0].head) > CLOSE)
    let ways = rests ? 0 : situation.waysOf(snake)
    if (ways === 0) {
      snake.target = rests ? RESTS : BLOCKED
      return this.choose(situation, index + 1, tick, depth, alpha, beta, line)
    }

    const isMine = index === 0
    let best = isMine ? -BOUNDLESS : BOUNDLESS
    let bestWay = 0
    while (ways !== 0 && alpha < beta) {
      const way = this.ordering.first(ways, line, snake.head, isMine)
      ways &= ~(1 << way)
      snake.target = arena.exits[4 * snake.head + way]
      const value = this.choose(situation, index + 1, tick, depth, alpha, beta, mix(line, way))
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
      // The last search's best is tried first, so a way that beats it counts even if this search is cut short.
      if (isMine && tick === 0)
        this.bestWay = way
    }
    this.ordering.praise(bestWay, line, snake.head, isMine, depth)
    return best
  }

  /** The value once all have chosen. */
  private advance(
    situation: Situation, tick: number, depth: number, alpha: number, beta: number, line: number,
  ): number {
    const next = situation.step()
    const me = next.snakes[0]
    this.effortLeft -= POSITION_EFFORT
    const areOthersDead = next.others === 0 && next.hasAll
    if (!me.isAlive)
      return areOthersDead ? DRAW : tick - WIN
    if (areOthersDead)
      return WIN - tick

    const gain = HASTE * (me.size - this.root.snakes[0].size) + KILL * (situation.others - next.others)
    const value = depth > 1
      ? this.choose(next, 0, tick + 1, depth - 1, alpha - gain, beta - gain, line)
      : this.guess(next)
    return value + gain
  }

  private guess(situation: Situation): number {
    const value = this.judge.valueOf(situation)
    this.effortLeft -= this.judge.steps * (situation.arena.words + STEP_EFFORT)
    return value
  }
}
