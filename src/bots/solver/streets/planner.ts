import { NO_CELL } from '../../../engine/board.ts'
import { createDice } from '../../dice.ts'
import { Beam, MAX_DEADLINE } from './beam.ts'
import { EscapeFinder, type Escapes } from './escapes.ts'
import { Forecast } from './forecast.ts'
import type { Goal } from './goal.ts'
import { costOfShape } from './shape.ts'
import { ACROSS, ROUND } from './streets.ts'
import { Terrain } from './terrain.ts'
import { Tour } from './tour.ts'
import type { Trail } from './trail.ts'
import { type SearchStyle, usualGrace, usualStyle, variedStyle } from './weights.ts'

/** On the streets, the lengths of two routes between the same cells differ by a multiple of this. */
const DETOUR = 4

/** A new route's forecast is rarely below this fraction of the best route's forecast. */
const BEST_CASE = 0.9

/** The forecast is optimistic, so the first search is retried with these numbers of extra steps until it succeeds. */
const SLACKS = [3, 11, 31]

/** The share of later searches that look for a shorter route. The others allow a longer, tidier one. */
const SHARE_SHORTER = 0.3

/**
 * Keeps the best route to a goal found so far. `consider` accepts a route only if the snake does not crash, and ends
 * either on a cycle through every cell or with two escapes to such a cycle. That is why the pilot cannot lose.
 *
 * On a cycle, all free cells lie between the head and the tail, so following it reaches any food, however much growth
 * is pending, and ends on the same cycle. With two escapes, the snake takes the one that the next food leaves free.
 * Between meals any route will do, because nothing random happens until the snake eats. Every route is finite and ends
 * in a meal, so the board fills.
 *
 * The best route has the lowest sum of its length, the `Forecast` of the next meal, and `costOfShape`.
 */
export class StreetPlanner {
  private readonly tour = new Tour(this.trail)
  private readonly forecast = new Forecast(this.trail)
  private readonly beam = new Beam(this.trail, new Terrain(this.trail.streets.graph))
  private readonly escapeFinder = new EscapeFinder(this.trail, this.tour, this.maxGrowth)
  private readonly roll = createDice()
  /** How many steps longer than the best route so far a tidier one may be. */
  private readonly leeway = 1.2 * Math.sqrt(this.trail.streets.graph.floorSize)

  private goal!: Goal
  private route: readonly number[] = []
  private stepsTaken = 0
  private cost = Infinity
  /** The part of `cost` that comes from the forecast. */
  private nextMeal = 0
  /** The escapes from the end of the route, or `null` if it ends on a cycle. */
  private escapes: Escapes | null = null
  /** Hashes of the routes already considered for this goal. Each includes the steps taken before the route. */
  private readonly considered = new Set<number>()
  private fingerprint = 0

  constructor(private readonly trail: Trail, private readonly maxGrowth: number) {}

  get stepsLeft(): number {
    return this.route.length - this.stepsTaken
  }

  /** Call this when the snake has left the route, which makes the escapes invalid. */
  forget(): void {
    this.escapes = null
  }

  /** Finds a first route. For food, that never fails if the last route was followed to its end. */
  plan(goal: Goal): void {
    const { trail, tour } = this
    this.goal = goal
    this.route = []
    this.stepsTaken = 0
    this.cost = Infinity
    this.considered.clear()
    if (trail.cutOffFor > 0 && tour.closesCycle())
      trail.forgetCuts()

    for (const slack of SLACKS) {
      if (this.stepsLeft > 0)
        break
      const style = usualStyle(slack === SLACKS[0] ? usualGrace(trail.freeCount) : 0)
      this.search(this.earliestArrival(style) + slack, style)
    }
    const longest = (): number => this.stepsLeft === 0 ? Infinity : this.stepsLeft + Math.ceil(2 * this.leeway)
    // If the edges wrap, a tree of corner rings has no single outline, so the `ROUND` walk is not a cycle.
    for (const exit of trail.streets.graph.wrap ? [ACROSS] : [ACROSS, ROUND])
      this.consider(tour.routeTo(goal.cell, exit, longest()))
    if (this.stepsLeft === 0 && goal.avoid === NO_CELL)
      this.escape()
  }

  /** Searches again from the snake's current position, with a random style and deadline. */
  improve(): void {
    const { roll, stepsLeft } = this
    const style = variedStyle(this.trail.freeCount, roll)
    let detours = Math.floor(roll() * (1 + this.leeway / DETOUR))
    if (roll() < SHARE_SHORTER || this.goal.stepCost > 1)
      detours = -Math.ceil(roll() * Math.floor((stepsLeft - this.earliestArrival(style)) / DETOUR))
    this.search(stepsLeft + DETOUR * detours, style)
  }

  takeStep(): number {
    const cell = this.route[this.stepsTaken++]
    this.fingerprint = extendFingerprint(this.fingerprint, cell)
    return cell
  }

  /** The fallback: takes the escape that avoids the food, and then follows the cycle to the food. */
  private escape(): void {
    const { trail, tour, goal: { cell: food } } = this
    const escapes = this.escapes ?? this.escapeFinder.find()
    const clear = escapes?.find(route => !route.includes(food))
    if (clear !== undefined) {
      const rest = trail.simulate(0, clear, () => tour.routeTo(food, ACROSS, Infinity))
      this.consider(rest && clear.concat(rest))
    }
    else if (escapes !== null) {
      // The food is on the cells that both escapes share, so the rest of each is still valid after eating.
      const steps = escapes[0].indexOf(food) + 1
      this.route = escapes[0].slice(0, steps)
      this.escapes = [escapes[0].slice(steps), escapes[1].slice(steps)]
    }
  }

  private earliestArrival({ grace }: SearchStyle): number {
    return Math.max(this.forecast.earliestMealAt(this.goal.cell, grace), this.trail.cutOffFor - grace)
  }

  private search(deadline: number, style: SearchStyle): void {
    const limit = Math.min(deadline, MAX_DEADLINE, this.goal.until - this.trail.time)
    for (const route of this.beam.findRoutes(this.goal, limit, style))
      this.consider(route)
  }

  private consider(route: readonly number[] | null): void {
    const { trail, goal } = this
    if (route === null || trail.time + route.length > goal.until || route.includes(goal.avoid))
      return
    const fingerprint = route.reduce(extendFingerprint, this.fingerprint)
    if (this.stepsLeft > 0 && this.considered.has(fingerprint))
      return
    this.considered.add(fingerprint)
    trail.simulate(0, route, () => {
      trail.growing += goal.growth
      const shape = goal.stepCost * trail.time + costOfShape(trail)
      // The forecast is slow, so skip it if the route would lose even with an optimistic one.
      if (shape + BEST_CASE * this.nextMeal > this.cost)
        return
      const nextMeal = this.forecast.meanMealTime(usualGrace(trail.freeCount))
      const cost = shape + nextMeal
      if (cost >= this.cost)
        return
      const isOnCycle = this.tour.closesCycle()
      const escapes = isOnCycle ? null : this.escapeFinder.find()
      if (isOnCycle || escapes !== null) {
        this.route = route
        this.stepsTaken = 0
        this.cost = cost
        this.nextMeal = nextMeal
        this.escapes = escapes
      }
    })
  }
}

function extendFingerprint(fingerprint: number, cell: number): number {
  return (Math.imul(fingerprint, 1_000_003) + cell + 1) & 0x3FFFFFFF
}
