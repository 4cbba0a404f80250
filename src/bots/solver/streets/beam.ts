import { Distances } from './distances.ts'
import type { Goal } from './goal.ts'
import { ACROSS, NO_RING, ROUND } from './streets.ts'
import type { Terrain } from './terrain.ts'
import type { Trail } from './trail.ts'
import type { SearchStyle } from './weights.ts'

/** The longest route that the search looks for. Food is further away than this only on a huge board. */
export const MAX_DEADLINE = 4096

const WIDTH = 5
const CAPACITY = WIDTH * (MAX_DEADLINE + 1)
const ROOT = 0
const NONE = -1
const NEVER = 2 ** 30

/**
 * A beam search for routes to the food. At each step it keeps the `WIDTH` most compact routes that can still meet the
 * deadline. The routes form a tree: node `WIDTH * time + slot` is the end of a route after `time` steps.
 */
export class Beam {
  private readonly distances = new Distances(this.trail)
  private readonly cell = new Int32Array(CAPACITY)
  private readonly parent = new Int32Array(CAPACITY)
  /** The minimum number of steps that the route must take before it may eat. */
  private readonly wait = new Int32Array(CAPACITY)
  private readonly compactness = new Float64Array(CAPACITY)
  /** The first node on each ring. `lastNodeOn` need not look further back than this. */
  private readonly firstTouch = new Int32Array(this.trail.streets.ringCount)
  private filled = 0
  private food = 0
  private deadline = 0
  private routes: number[][] = []

  constructor(private readonly trail: Trail, private readonly terrain: Terrain) {}

  /** Finds routes of at most `deadline` steps. After one, cells should stay cut off for at most `style.grace` steps. */
  findRoutes(goal: Goal, deadline: number, style: SearchStyle): number[][] {
    const { twin } = this.trail.streets
    this.food = goal.cell
    this.deadline = deadline
    this.routes = []
    this.distances.measure(goal, deadline, style.grace)
    this.firstTouch.fill(NEVER)
    this.cell[ROOT] = this.trail.head
    this.wait[ROOT] = this.trail.cutOffFor - style.grace
    this.filled = 1

    for (let time = 1; time <= deadline && this.filled > 0; time++) {
      const first = WIDTH * (time - 1)
      const end = first + this.filled
      this.filled = 0
      for (let node = first; node < end; node++) {
        const cell = this.cell[node]
        this.extend(node, 2 * cell + ROUND, time, style)
        if (twin[cell] !== cell)
          this.extend(node, 2 * cell + ACROSS, time, style)
      }
      this.noteTouches(time)
    }
    return this.routes
  }

  private extend(node: number, step: number, time: number, style: SearchStyle): void {
    const { trail, terrain, deadline } = this
    const { target, ringJoined, twin } = trail.streets
    const cell = target[step]
    if (time + this.distances.toFood[cell] > deadline || trail.opensAt(cell) > time)
      return
    let wait = this.wait[node]
    const edgeReward = style.wall * terrain.wallSides[cell] + style.remoteness * terrain.remoteness[cell]
    let compactness = this.compactness[node] + edgeReward

    const ring = ringJoined[step]
    if (ring !== NO_RING) {
      const own = this.lastNodeOn(ring, node, step)
      const visitor = own === NONE ? trail.lastVisitor(ring) : this.cell[own]
      const clearsAt = own === NONE ? trail.opensAt(visitor) : timeOf(own) + trail.length + trail.growing
      if (visitor === twin[step >> 1]) {
        // Rejoining a ring fills a gap beside the body. That is worth more the longer that part of the body stays.
        if (clearsAt > deadline)
          compactness += style.side[step & 1] * (1 + style.lasting * (clearsAt - deadline) / trail.length)
      }
      else if (clearsAt > (own === NONE ? deadline + style.grace : time)) {
        return
      }
      else {
        wait = Math.max(wait, clearsAt - style.grace)
      }
    }

    if (cell !== this.food)
      this.keep(time, cell, node, wait, compactness)
    else if (time >= wait)
      this.routes.push(this.routeThrough(node))
  }

  /** The latest node of a route that lies on the ring that a step joins. */
  private lastNodeOn(ring: number, end: number, step: number): number {
    const { ringKept } = this.trail.streets
    const kind = (step & 1) ^ 1
    const firstTouch = this.firstTouch[ring]
    for (let node = end; node >= firstTouch; node = this.parent[node]) {
      if (ringKept[2 * this.cell[node] + kind] === ring)
        return node
    }
    return NONE
  }

  /** Adds a node. It competes with the node on the same cell or, if the beam is full, with the worst node. */
  private keep(time: number, cell: number, parent: number, wait: number, compactness: number): void {
    const first = WIDTH * time
    const end = first + this.filled
    let replaced = this.filled < WIDTH ? end : first
    for (let node = first; node < end; node++) {
      if (this.cell[node] === cell) {
        replaced = node
        break
      }
      if (replaced < end && this.compactness[node] < this.compactness[replaced])
        replaced = node
    }
    if (replaced === end)
      this.filled++
    else if (compactness <= this.compactness[replaced])
      return
    this.cell[replaced] = cell
    this.parent[replaced] = parent
    this.wait[replaced] = wait
    this.compactness[replaced] = compactness
  }

  private noteTouches(time: number): void {
    const { ringKept } = this.trail.streets
    for (let node = WIDTH * time; node < WIDTH * time + this.filled; node++) {
      for (let exit = 0; exit < 2; exit++) {
        const ring = ringKept[2 * this.cell[node] + exit]
        this.firstTouch[ring] = Math.min(this.firstTouch[ring], node)
      }
    }
  }

  private routeThrough(end: number): number[] {
    const route = [this.food]
    for (let node = end; node !== ROOT; node = this.parent[node])
      route.push(this.cell[node])
    return route.reverse()
  }
}

function timeOf(node: number): number {
  return (node / WIDTH) | 0
}
