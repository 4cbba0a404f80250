import { NO_CELL } from '../../../engine/board.ts'
import type { Trail } from './trail.ts'

const NONE = -1
const SETTLED = -1

/** On boards larger than this, forecasting every cell for every route would be too slow. */
const MAX_CELLS = 20_000
/** Meal times are capped at this many times the board's side, because later estimates are unreliable. */
const SIDES_AHEAD = 2.7

/**
 * Estimates how soon the snake could eat at each cell, using Dijkstra's algorithm with one bucket per tick. It assumes
 * that the snake can always use up spare steps on the way, and that a route never blocks itself.
 */
export class Forecast {
  private readonly size = this.trail.streets.graph.size
  private readonly horizon = this.size + 1
  /** The earliest step at which the head could reach each cell. */
  private readonly arrival = new Int32Array(this.size)
  /** The earliest step at which it could eat there. This is later if the tail must first leave a joined ring. */
  private readonly mealTime = new Int32Array(this.size)
  private readonly firstInBucket = new Int32Array(this.horizon + 1)
  private readonly nextInBucket = new Int32Array(2 * this.size + 1)
  private readonly entryCell = new Int32Array(2 * this.size + 1)
  /** How many steps cells may stay cut off after a meal. */
  private grace = 0
  private entryCount = 0
  private totalMealTime = 0

  constructor(private readonly trail: Trail) {}

  earliestMealAt(cell: number, grace: number): number {
    this.grace = grace
    return Math.max(this.search(cell, this.horizon), this.trail.opensAt(cell))
  }

  /** The ticks to the next meal, averaged over the cells where the food may land. */
  meanMealTime(grace: number): number {
    this.grace = grace
    const { freeCount } = this.trail
    if (freeCount <= 0 || this.horizon > MAX_CELLS)
      return 0
    // Following a cycle reaches any free cell within `freeCount` steps.
    this.search(NO_CELL, Math.min(freeCount, Math.ceil(SIDES_AHEAD * Math.sqrt(this.horizon))))
    return this.totalMealTime / freeCount
  }

  /** Stops at the goal, at the last free cell or at `limit`, and returns the time reached. */
  private search(goal: number, limit: number): number {
    const { trail, mealTime, firstInBucket, nextInBucket, entryCell } = this
    mealTime.fill(limit)
    firstInBucket.fill(NONE, 0, limit)
    this.entryCount = 0
    this.totalMealTime = 0
    this.enqueue(trail.head, 0, 0)

    let freeLeft = trail.freeCount
    let time = 0
    for (; time < limit && freeLeft > 0; time++) {
      for (let entry = firstInBucket[time]; entry !== NONE; entry = firstInBucket[time]) {
        firstInBucket[time] = nextInBucket[entry]
        const cell = entryCell[entry]
        if (cell === goal)
          return time
        if (mealTime[cell] === SETTLED)
          continue
        mealTime[cell] = SETTLED
        if (trail.rankOf(cell) === 0)
          freeLeft--
        this.relax(2 * cell, time, limit)
        this.relax(2 * cell + 1, time, limit)
      }
      this.totalMealTime += freeLeft
    }
    return time
  }

  private relax(step: number, time: number, limit: number): void {
    const { trail } = this
    const cell = trail.streets.target[step]
    const known = this.mealTime[cell]
    if (known === SETTLED)
      return
    const arrival = Math.max(this.arrival[step >> 1] + 1, trail.opensAt(cell))
    const mealTime = Math.max(time, arrival, trail.waitFor(step) - this.grace)
    if (mealTime < known)
      this.enqueue(cell, arrival, mealTime)
    else if (mealTime === known && known < limit)
      this.arrival[cell] = Math.min(this.arrival[cell], arrival)
  }

  private enqueue(cell: number, arrival: number, mealTime: number): void {
    const entry = this.entryCount++
    this.arrival[cell] = arrival
    this.mealTime[cell] = mealTime
    this.entryCell[entry] = cell
    this.nextInBucket[entry] = this.firstInBucket[mealTime]
    this.firstInBucket[mealTime] = entry
  }
}
