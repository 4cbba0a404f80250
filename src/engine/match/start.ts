import { type Board, FREE } from '../board.ts'
import { demand } from '../checks.ts'
import { STEP_X, STEP_Y } from '../directions.ts'
import { regionsOf } from '../regions.ts'
import type { Cell } from '../types.ts'
import type { MatchRules } from './types.ts'

// Stored matches depend on these starting positions, so the result for a board must never change.

const START_LENGTH = 3
/** Free cells ahead of each head: most of a second at normal speed. */
const AMPLE_ROOM = 6
const MAX_TRIALS = 500
/** Whole lanes take longer to find in a maze. */
const MAX_LANE_TRIALS = 160
/** Huge boards get fewer trials, so that all of them together visit about this many cells. */
const MAX_VISITS = 8_000_000
const SHIFTS = [[1, 0], [0, 1], [-1, 0], [0, -1], [1, 1], [-1, 1], [1, -1], [-1, -1]]
const NOBODY = -1
const SHARED = -2
/** Marks on the cells where a snake may start, and on those that an earlier snake has got. */
const OPEN = 1
const TAKEN = 2

/** The preferred place for a snake's head. Its coordinates are in a mirrored or rotated frame of the board. */
interface Wish {
  readonly x: number
  readonly y: number
  readonly toBoard: (x: number, y: number) => Cell
}

type Placer = (wishes: Wish[]) => number[][] | null

/** What each snake needs for itself at the start. */
interface Needs {
  /** The fewest free cells ahead of its head. */
  readonly room: number
  /** All further cells ahead of it too, as far as the next wall or edge. */
  readonly isWholeLane: boolean
}

let lastStart: { key: string, bodies: Cell[][] } | undefined

/** The bodies that a match starts with. Finding them can take as long as a game, so the last result is reused. */
export function startingBodies(board: Board, { players, lanes }: MatchRules): readonly (readonly Cell[])[] {
  const key = JSON.stringify([board.shape, players, lanes])
  if (lastStart?.key !== key)
    lastStart = { key, bodies: findBodies(board, players, lanes) }
  return lastStart.bodies
}

/**
 * On an empty board, snakes in lanes are spaced evenly. Any other snakes are moved until each one is the nearest snake
 * to an equal share of the floor.
 */
function findBodies(board: Board, players: number, lanes: boolean): Cell[][] {
  const { cols, rows, walls } = board.shape
  const wishes = lanes ? laneWishesOf(board, players) : wishesOf(board, players)
  if (lanes && walls.length === 0) {
    demand(Math.max(cols, rows) >= players, 'cols or rows', `${players} or more, so that each snake has a lane`)
    return wishes.map(({ x, y, toBoard }) => Array.from({ length: START_LENGTH }, (_, back) => toBoard(x - back, y)))
  }
  const floor = largestRegion(board)
  const roomToCentre = Math.floor(cols / 2) - 1 - wishes[0].x
  const trials = lanes ? MAX_LANE_TRIALS : MAX_TRIALS
  // A maze that is too tight for whole lanes can still be played without them.
  for (const isWholeLane of lanes ? [true, false] : [false]) {
    for (let room = Math.max(1, Math.min(AMPLE_ROOM, roomToCentre)); room > 0; room--) {
      const place: Placer = wishes => placeAll(board, floor, wishes, { room, isWholeLane })
      const placed = place(wishes)
      if (placed !== null)
        return balance(board, wishes, placed, place, trials).map(body => body.map(cell => board.coordinates(cell)))
    }
  }
  throw new RangeError(`walls must leave room for ${players} snakes of three cells, each with a free cell ahead`)
}

/**
 * Lanes run the long way of the board, if enough of them fit. Neighbours start at opposite ends, so that each snake has
 * room to turn.
 */
function laneWishesOf({ shape: { cols, rows } }: Board, players: number): Wish[] {
  const areRows = cols >= rows ? rows >= players : cols < players
  const [length, breadth] = areRows ? [cols, rows] : [rows, cols]
  return Array.from({ length: players }, (_, seat) => ({
    x: Math.floor(length / 10) + START_LENGTH - 1,
    y: Math.floor((seat + 0.5) * breadth / players),
    toBoard(x, y) {
      const along = seat % 2 === 0 ? x : length - 1 - x
      return areRows ? [along, y] : [y, along]
    },
  }))
}

/** Two or four snakes are placed symmetrically. The first seat is on the left, as its keys are on the keyboard. */
function wishesOf({ shape: { cols, rows } }: Board, players: number): Wish[] {
  const [right, bottom] = [cols - 1, rows - 1]
  const [x, y] = [Math.floor(cols / 10) + START_LENGTH - 1, Math.floor(rows / 4)]
  const seen = (toBoard: Wish['toBoard']): Wish => ({ x, y, toBoard })
  const [first, opposite] = [seen((x, y) => [x, y]), seen((x, y) => [right - x, bottom - y])]
  const mirrored = seen((x, y) => [right - x, y])
  if (players === 2)
    return [first, opposite]
  if (players === 3)
    return [first, mirrored, { x: Math.floor(rows / 10) + 2, y: cols >> 1, toBoard: (x, y) => [y, bottom - x] }]
  // On a square board the snakes are rotated, not mirrored, so that no two face each other.
  if (cols === rows)
    return [first, opposite, seen((x, y) => [right - y, x]), seen((x, y) => [y, bottom - x])]
  return [first, opposite, mirrored, seen((x, y) => [x, bottom - y])]
}

/** Gives each snake in turn the nearest lane that no other has: a straight line of its body and the room ahead. */
function placeAll(board: Board, floor: Uint8Array, wishes: Wish[], needs: Needs): number[][] | null {
  const ground = floor.slice()
  const bodies: number[][] = []
  for (const wish of wishes) {
    const lane = nearestLane(board, ground, wish, needs)
    if (lane === null)
      return null
    lane.forEach(cell => ground[cell] = TAKEN)
    bodies.push(lane.slice(0, START_LENGTH).reverse())
  }
  return bodies
}

/** The lane nearest to the wish, tail first. Of two at the same distance, the first in row-major order wins. */
function nearestLane(board: Board, ground: Uint8Array, wish: Wish, { room, isWholeLane }: Needs): number[] | null {
  const laneAt = (x: number, y: number, way: number): number[] | null => {
    const lane: number[] = []
    for (let step = 1 - START_LENGTH; step <= room || isWholeLane; step++) {
      const cell = board.cellAt(...wish.toBoard(x + step * STEP_X[way], y + step * STEP_Y[way]))
      if (ground[cell] !== OPEN)
        return step > room && ground[cell] !== TAKEN ? lane : null
      lane.push(cell)
    }
    return lane
  }
  const laneFrom = (x: number, y: number) => ground[board.cellAt(...wish.toBoard(x, y))] === OPEN
    ? laneAt(x, y, 1) ?? laneAt(x, y, 2) ?? laneAt(x, y, 0) ?? laneAt(x, y, 3)
    : null
  // The wish's frame may be the board turned by a quarter, which swaps its sides.
  const { cols, rows } = board.shape
  const [width, height] = wish.toBoard(0, 0)[0] === wish.toBoard(1, 0)[0] ? [rows, cols] : [cols, rows]
  let nearest = laneFrom(wish.x, wish.y)
  let shortest = nearest ? 0 : cols + rows
  for (let y = 0; y < height; y++) {
    const down = Math.abs(y - wish.y)
    for (let x = Math.max(0, wish.x + down - shortest + 1); x < width && x - wish.x + down < shortest; x++) {
      const lane = laneFrom(x, y)
      if (lane !== null) {
        nearest = lane
        shortest = Math.abs(x - wish.x) + down
      }
    }
  }
  return nearest
}

/** Shifts one wish at a time, by the shortest step that helps, until the shares are equal to within 1%. */
function balance(board: Board, wishes: Wish[], bodies: number[][], place: Placer, trials: number): number[][] {
  const { cols, rows } = board.shape
  const unit = Math.ceil(Math.max(cols, rows) / 40)
  const shiftsAtEachStep = SHIFTS.length * wishes.length
  let best = { wishes, bodies, unfairness: unfairnessOf(board, bodies) }
  let failures = 0
  for (let trial = 0; trial < Math.min(trials, MAX_VISITS / (cols * rows)); trial++) {
    const step = unit * (1 + Math.floor(failures / shiftsAtEachStep))
    if (best.unfairness <= 0.01 || step > Math.max(cols, rows) / 2)
      break
    const seat = wishes.length - 1 - trial % wishes.length
    const [right, down] = SHIFTS[Math.floor(trial / wishes.length) % SHIFTS.length]
    const { x, y, toBoard } = best.wishes[seat]
    const shifted = best.wishes.with(seat, { x: x + step * right, y: y + step * down, toBoard })
    const placed = place(shifted)
    const unfairness = placed === null ? Infinity : unfairnessOf(board, placed)
    failures = unfairness < best.unfairness ? 0 : failures + 1
    if (placed !== null && failures === 0)
      best = { wishes: shifted, bodies: placed, unfairness }
  }
  return best.bodies
}

/** The mean absolute deviation of the shares, divided by their mean. */
function unfairnessOf(board: Board, bodies: number[][]): number {
  const shares = sharesOf(board, bodies)
  const total = shares.reduce((sum, share) => sum + share)
  return shares.reduce((sum, share) => sum + Math.abs(share - total / shares.length), 0) / total
}

/** How many cells each head reaches before all others. */
function sharesOf(board: Board, bodies: number[][]): number[] {
  const owners = new Int8Array(board.cells.length).fill(NOBODY)
  const distances = new Int32Array(board.cells.length)
  const shares = bodies.map(() => 0)
  bodies.forEach((body, seat) => body.forEach(cell => owners[cell] = seat))
  const queue = bodies.map(([head]) => head)
  for (const cell of queue) {
    if (owners[cell] !== SHARED)
      shares[owners[cell]]++
    for (let way = 0; way < 4; way++) {
      const next = board.beside(cell, way)
      if (board.cells[next] === FREE && owners[next] === NOBODY) {
        owners[next] = owners[cell]
        distances[next] = distances[cell] + 1
        queue.push(next)
      }
      else if (distances[next] === distances[cell] + 1 && owners[next] !== owners[cell]) {
        owners[next] = SHARED
      }
    }
  }
  return shares
}

/** Marks the largest stretch of connected floor as `OPEN`, so that nobody starts walled off from the rest. */
function largestRegion(board: Board): Uint8Array {
  const closed = new Uint8Array(board.cells.map(content => Number(content !== FREE)))
  const regions = regionsOf(closed, (cell, way) => board.beside(cell, way))
  const largest = regions.reduce((best, region) => region.length > best.length ? region : best, [])
  const marks = new Uint8Array(closed.length)
  largest.forEach(cell => marks[cell] = OPEN)
  return marks
}
