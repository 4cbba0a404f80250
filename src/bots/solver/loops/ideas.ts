import { NO_CELL } from '../../../engine/board.ts'
import { createDice } from '../../dice.ts'
import type { Tracker } from '../../tracker.ts'
import { Paths } from './paths.ts'
import type { Plan, LoopPlanner } from './planner.ts'

type Route = number[]

/** `cut` compares up to this many consecutive shortcuts along the route, and takes the one that saves most. */
const CUTS_COMPARED = 6
const STEPS_TO_RESHAPE_LOOP = 4

/** Proposes random changes to the plan. They need not be safe, because the planner checks each one. */
export class Ideas {
  private readonly paths = new Paths(this.snake.graph.size)
  private readonly roll = createDice()
  private readonly indexInRoute = new Int32Array(this.snake.graph.size)

  constructor(private readonly snake: Tracker, private readonly planner: LoopPlanner) {}

  tryOne(): void {
    const { planner, snake } = this
    const { plan } = planner
    if (plan !== null && this.roll() < 0.3)
      this.linkStray(plan)
    else if (plan === null || plan.slack < 0)
      planner.consider(this.rescue())
    else if (snake.bonus !== NO_CELL && this.roll() < 0.3)
      planner.consider(this.byBonus())
    else if (!plan.feeds)
      planner.consider(this.nearerFood(plan))
    else if (plan.route.length > snake.graph.distance(snake.head, snake.food))
      planner.consider(this.shorter(plan.route))
  }

  /** Extends a route with a shortest path to the food. */
  toFood(start: Route | null, limit = Infinity): Route | null {
    return this.extend(start, cell => cell === this.snake.food, limit)
  }

  private linkStray({ route, strays }: Plan): void {
    if (strays.length === 0)
      return
    const cell = strays[this.pick(strays.length)]
    const other = this.snake.graph.beside(cell, this.pick(4))
    if (other !== NO_CELL)
      this.planner.consider(route, this.roll() < 0.5 ? [cell, other] : [other, cell])
  }

  /** Proposes a route for a snake that is not on a loop long enough for it. */
  private rescue(): Route | null {
    switch (this.pick(4)) {
      case 0: return []
      case 1: return this.toFood([])
      case 2: return this.roam([], this.snake.size)
      default: return this.toOtherLoop([])
    }
  }

  private byBonus(): Route | null {
    const { bonus, bonusTicksLeft, food } = this.snake
    const route = this.extend([], cell => cell === bonus, bonusTicksLeft)
    return route?.includes(food) ? null : this.toFood(route)
  }

  /** Proposes a route when the food is off the loop. Random steps reshape the loop until a detour becomes safe. */
  private nearerFood({ route, loopLength, slack, detour }: Plan): Route | null {
    const toCell = (cell: number): Route => route.concat(this.planner.loops.follow(this.endOf(route), loopLength, cell))
    const roll = this.roll()
    if (roll < 0.15)
      return this.toOtherLoop(route.concat(this.planner.loops.follow(this.endOf(route), this.pick(loopLength))))
    if (roll < 0.4 && detour !== null && detour.loss <= slack) {
      const { leavesAt, cells } = detour
      return toCell(leavesAt).concat(this.roll() < 0.5 ? cells : cells.slice(0, 1 + this.pick(cells.length)))
    }
    return this.roam(route, STEPS_TO_RESHAPE_LOOP)
  }

  private shorter(route: Route): Route | null {
    if (this.roll() < 0.6)
      return this.cut(route)
    return this.toFood(route.slice(0, this.roll() < 0.4 ? 0 : this.pick(route.length)), route.length - 1)
  }

  /** Takes a shortcut: removes the steps between two cells of the route that are neighbours. */
  private cut(route: Route): Route | null {
    const { indexInRoute, snake: { graph, head } } = this
    indexInRoute.fill(-1)
    route.forEach((cell, index) => indexInRoute[cell] = index)
    const first = this.pick(route.length)
    let from = 0
    let skipped = 0
    for (let count = 0, wanted = 1 + this.pick(CUTS_COMPARED); count < route.length && wanted > 0; count++) {
      const index = (first + count) % route.length
      for (let way = 0; way < 4; way++) {
        const cell = graph.beside(index === 0 ? head : route[index - 1], way)
        const saving = cell === NO_CELL ? 0 : indexInRoute[cell] - index
        if (saving > 0)
          wanted--
        if (saving > skipped)
          [from, skipped] = [index, saving]
      }
    }
    return skipped > 0 ? route.toSpliced(from, skipped) : null
  }

  /** Extends a route with up to about `most` random steps. It stops if the snake eats. */
  private roam(start: Route, most: number): Route | null {
    const future = this.planner.after(start)
    if (future === null)
      return null
    const route = start.slice()
    for (let tries = 4 * (1 + this.pick(most)); tries > 0 && future.food !== NO_CELL; tries--) {
      const cell = future.graph.beside(future.head, this.pick(4))
      if (cell !== NO_CELL && future.canEnter(cell)) {
        future.advance(cell)
        route.push(cell)
      }
    }
    return route
  }

  /**
   * A single loop cannot cover both sides of a one-cell door or passage. This route moves the whole snake to the food's
   * loop, or to any loop that is long enough, usually passing the food on the way.
   */
  private toOtherLoop(start: Route): Route | null {
    const { snake: { food, size, foodGrowth }, planner: { loops }, roll } = this
    const holds = (cell: number): boolean => loops.lengthAt(cell) >= Math.max(4, size + foodGrowth)
    const route = holds(food) && roll() < 0.7
      ? this.extend(start, cell => loops.loopOf(cell) === loops.loopOf(food))
      : this.extend(roll() < 0.7 ? this.toFood(start) : start, holds)
    return route && route.concat(loops.follow(this.endOf(route), roll() < 0.5 ? size : this.pick(size)))
  }

  private extend(start: Route | null, isGoal: (cell: number) => boolean, limit = Infinity): Route | null {
    const future = start && this.planner.after(start)
    const path = start && future && this.paths.find(future, isGoal, this.pick(4), limit - start.length)
    return start && path && start.concat(path)
  }

  private endOf(route: Route): number {
    return route.at(-1) ?? this.snake.head
  }

  private pick(count: number): number {
    return Math.floor(this.roll() * count)
  }
}
