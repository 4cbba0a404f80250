import { NO_CELL } from '../../../engine/board.ts'
import { Tracker } from '../../tracker.ts'
import { type Detour, Detours } from './detour.ts'
import { Loops } from './loops.ts'
import { Mender } from './mender.ts'

/** The cost in ticks of each cell off the snake's loop, when the floor is half full. It rises as the floor fills. */
const PRICE_OF_A_STRAY = 20
/** The reward, in ticks, for taking the bonus one tick sooner. */
const WORTH_OF_BONUS = 10
/** A cost higher than that of any safe plan. */
const FATAL = 1e15

export type Link = readonly [from: number, to: number]

/** A route, and the loop that the snake will lie on at its end. */
export interface Plan {
  /** The steps still to take. */
  readonly route: number[]
  /** Whether the route passes the food. */
  readonly feeds: boolean
  readonly loopLength: number
  /** The cells off the snake's loop. */
  readonly strays: readonly number[]
  /** How many more cells the loop has than the snake will need. Below 0, the snake will run into its tail. */
  readonly slack: number
  /** If the route does not pass the food, the best detour from its loop to the food. */
  readonly detour: Detour | null
}

/** Keeps the cheapest of the plans given to `consider`. */
export class LoopPlanner {
  plan: Plan | null = null
  /** The loops of the latest plan. The next plan starts from a copy of them. */
  loops = new Loops(this.snake.graph)
  /** The ticks since the last meal, divided by the board's area. */
  hunger = 0
  private readonly future = new Tracker(this.snake.graph)
  private readonly mender = new Mender(this.snake.graph.size)
  private readonly detours = new Detours(this.snake.graph.size)
  private draft = new Loops(this.snake.graph)

  constructor(private readonly snake: Tracker) {}

  /** The snake at the end of a route, or `null` if it would crash. The next call overwrites the result. */
  after(route: readonly number[]): Tracker | null {
    const { future } = this
    future.copy(this.snake)
    for (const cell of route) {
      if (!future.canEnter(cell))
        return null
      future.advance(cell)
    }
    return future
  }

  /**
   * Makes a plan from a route, forcing `link` into its loops, and keeps it if it costs no more than the current plan.
   * If the snake's loop passes the food, the route is extended along the loop to the food.
   */
  consider(route: number[] | null, link?: Link): void {
    const future = route && this.after(route)
    if (route === null || future === null || !this.draftLoops(future, link))
      return
    const plan = this.draftPlan(route, future)
    // The snake cannot travel on a loop of two cells, because the engine refuses a step backward.
    if (plan.loopLength > 2 && (this.plan === null || this.costOf(plan) <= this.costOf(this.plan))) {
      this.plan = plan
      ;[this.loops, this.draft] = [this.draft, this.loops]
    }
  }

  private draftLoops(future: Tracker, link?: Link): boolean {
    const { draft, mender } = this
    if (link && !leavesBodyAlone(link, future))
      return false
    draft.copyLinks(this.loops)
    for (let distance = future.length - 1; distance > 0; distance--)
      mender.pin(draft, future.cellAt(distance), future.cellAt(distance - 1))
    if (link)
      mender.pin(draft, ...link)
    const isMended = mender.mend(draft)
    if (link)
      draft.isPinned[link[0]] = 0
    return isMended
  }

  private draftPlan(route: number[], { graph, head, food, size, foodGrowth }: Tracker): Plan {
    const { draft } = this
    const strays = draft.merge(head)
    const loopLength = draft.lengthAt(head)
    const passesFood = food !== NO_CELL && draft.loopOf(food) === head
    const feeds = passesFood || food === NO_CELL
    return {
      route: passesFood ? route.concat(draft.follow(head, loopLength, food)) : route,
      feeds,
      loopLength,
      strays,
      slack: loopLength - Math.min(graph.floorSize, size + (passesFood ? foodGrowth : 0)),
      detour: feeds ? null : this.detours.through(food, draft, head),
    }
  }

  /** The cost in ticks. Not eating costs more the longer it lasts, so any safe route to the food wins eventually. */
  private costOf({ route, feeds, loopLength, strays, slack, detour }: Plan): number {
    const { size, bonus, bonusTicksLeft, graph: { floorSize } } = this.snake
    if (slack < 0)
      return FATAL - loopLength
    const price = PRICE_OF_A_STRAY * size / Math.max(1, floorSize - size)
    const stepsToBonus = bonus === NO_CELL ? -1 : route.indexOf(bonus)
    const bonusWon = stepsToBonus < 0 ? 0 : Math.max(0, bonusTicksLeft - stepsToBonus)
    const cost = route.length + price * strays.length - WORTH_OF_BONUS * bonusWon
    if (feeds)
      return cost
    const wait = floorSize * (1 + this.hunger ** 2 * (1 + price))
    return cost + wait + price * Math.max(0, detour?.loss ?? floorSize / 2)
  }
}

function leavesBodyAlone([from, to]: Link, snake: Tracker): boolean {
  return (snake.opensAt(from) === 0 || from === snake.head) && (snake.opensAt(to) === 0 || to === snake.tail)
}
