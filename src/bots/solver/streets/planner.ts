import { NO_CELL } from '../../../engine/board.ts'
import { createDice } from '../../dice.ts'
import { Beam, MAX_DEADLINE } from './beam.ts'
import { Forecast } from './forecast.ts'
import { costOfShape } from './outlook.ts'
import { ACROSS, ROUND } from './streets.ts'
import { Terrain } from './terrain.ts'
import { Tour } from './tour.ts'
import type { Trail } from './trail.ts'
import { type Taste, USUAL_TASTE, variedTaste } from './weights.ts'

/** On the streets, the lengths of two routes between the same cells differ by a multiple of this. */
const DETOUR = 4

/** The forecast is optimistic, so the first search is repeated with more and more steps to spare. */
const SLACKS = [3, 11, 31]

/** The share of later searches that look for a shorter route. The others allow a longer, tidier one. */
const SHARE_SHORTER = 0.35

/**
 * Keeps the best route to the food that it has seen. Wherever a route comes from, `consider` takes it only if
 * it crashes nowhere and leaves the snake on a cycle through every cell.
 */
export class Planner {
  private readonly trail: Trail
  private readonly tour: Tour
  private readonly forecast: Forecast
  private readonly beam: Beam
  private readonly roll = createDice()
  /** How many steps longer than the best route so far a tidier one may be. */
  private readonly leeway: number

  private food = NO_CELL
  private route: readonly number[] = []
  private stepsTaken = 0
  private cost = Infinity
  /** The time until which the steps already taken keep cells cut off. */
  private noMealBefore = 0
  /** Routes weighed for this meal, and the steps taken towards it, as fingerprints. */
  private readonly weighed = new Set<number>()
  private fingerprint = 0

  constructor(trail: Trail) {
    const { graph } = trail.streets
    this.trail = trail
    this.tour = new Tour(trail)
    this.forecast = new Forecast(trail)
    this.beam = new Beam(trail, new Terrain(graph))
    this.leeway = 1.2 * Math.sqrt(graph.floorSize)
  }

  get stepsLeft(): number {
    return this.route.length - this.stepsTaken
  }

  /** Finds a first route. That never fails if the snake lies on a cycle along the streets. */
  planMeal(food: number): void {
    const { trail, tour } = this
    this.food = food
    this.route = []
    this.stepsTaken = 0
    this.cost = Infinity
    this.weighed.clear()
    // A snake that lies on no cycle can get onto one by leaving all of its present body behind.
    this.noMealBefore = tour.closesCycle() ? 0 : trail.time + trail.length + trail.growing

    const earliest = this.earliestMeal()
    for (const slack of SLACKS) {
      if (this.stepsLeft === 0)
        this.search(earliest + slack, USUAL_TASTE)
    }
    const longest = (): number => this.stepsLeft === 0 ? Infinity : this.stepsLeft + Math.ceil(2 * this.leeway)
    // On a board that wraps, a tree of the corners has no single outline.
    for (const exit of trail.streets.graph.wrap ? [ACROSS] : [ACROSS, ROUND]) {
      const route = tour.routeTo(food, exit, longest())
      if (route !== null)
        this.consider(route)
    }
  }

  /** Searches once more from where the snake is now, with another taste and deadline. */
  improve(): void {
    const { roll, stepsLeft } = this
    let detours = Math.floor(roll() * (1 + this.leeway / DETOUR))
    if (roll() < SHARE_SHORTER)
      detours = -Math.ceil(roll() * Math.floor((stepsLeft - this.earliestMeal()) / DETOUR))
    this.search(stepsLeft + DETOUR * detours, variedTaste(roll))
  }

  takeStep(): number {
    const { trail } = this
    const cell = this.route[this.stepsTaken++]
    const wait = trail.waitFor(trail.streets.stepBetween(trail.head, cell))
    this.noMealBefore = Math.max(this.noMealBefore, trail.time + wait)
    this.fingerprint = extendFingerprint(this.fingerprint, cell)
    return cell
  }

  private earliestMeal(): number {
    return Math.max(this.forecast.earliestMealAt(this.food), this.noMealBefore - this.trail.time)
  }

  private search(deadline: number, taste: Taste): void {
    const wait = this.noMealBefore - this.trail.time
    for (const route of this.beam.findRoutes(this.food, wait, Math.min(deadline, MAX_DEADLINE), taste))
      this.consider(route)
  }

  private consider(route: readonly number[]): void {
    const { trail } = this
    const fingerprint = route.reduce(extendFingerprint, this.fingerprint)
    if (this.stepsLeft > 0 && this.weighed.has(fingerprint))
      return
    this.weighed.add(fingerprint)
    trail.onTrial(route, () => {
      trail.growing++
      const cost = trail.time + costOfShape(trail, this.forecast)
      if (cost < this.cost && this.tour.closesCycle()) {
        this.route = route
        this.stepsTaken = 0
        this.cost = cost
      }
    })
  }
}

function extendFingerprint(fingerprint: number, cell: number): number {
  return (Math.imul(fingerprint, 1_000_003) + cell + 1) & 0x3FFFFFFF
}
