import { clamp, mix, type Pen, type Point } from './geometry.ts'

/** A cell of the snake, with a unit step to each neighbour. */
export interface Joint extends Point {
  readonly front: Point
  readonly back: Point
  readonly isBend: boolean
}

/** The number of straight lines that a bend is made of. */
const STEPS = 8
const NO_STEP: Point = { x: 0, y: 0 }

/** A distance of more than one cell means that the snake crossed an open edge, in the opposite direction. */
function shortWay(distance: number): number {
  return Math.abs(distance) > 1 ? -Math.sign(distance) : distance
}

function stepBetween(from: Point, to: Point | undefined): Point {
  return to ? { x: shortWay(to.x - from.x), y: shortWay(to.y - from.y) } : NO_STEP
}

/** Uses the cells' positions and not the engine's `bend`, which after a fatal turn describes a step never made. */
export function jointsOf(cells: readonly Point[]): Joint[] {
  return cells.map((cell, index) => {
    const [front, back] = [stepBetween(cell, cells[index - 1]), stepBetween(cell, cells[index + 1])]
    return { x: cell.x, y: cell.y, front, back, isBend: front.x * back.y !== front.y * back.x }
  })
}

/**
 * The snake's centre line, with rounded bends. A position on it counts cells from the first joint, and
 * the snake lies from `head` to `tail`. A glide animates those two numbers.
 */
export interface Spine {
  readonly joints: readonly Joint[]
  readonly head: number
  readonly tail: number
}

export function pointAt({ joints, head, tail }: Spine, position: number): Point {
  const index = Math.round(position)
  const { x, y, front, back, isBend } = joints[index]
  const offset = position - index
  // How far a bend's curve extends each way. It grows behind the head and shrinks before the tail, so neither jumps.
  const reach = isBend ? clamp(Math.min(index - head, tail - index), 0, 0.5) : 0
  const along = (by: number) => Math.abs(by) < reach ? (reach + by) ** 2 / (4 * reach) : Math.max(0, by)
  const [frontward, backward] = [along(-offset), along(offset)]
  return { x: x + front.x * frontward + back.x * backward, y: y + front.y * frontward + back.y * backward }
}

/** Adds a stretch of up to a cell to the pen's path. At an open edge, the path jumps to the other side. */
export function trace(pen: Pen, spine: Spine, from: number, to: number): void {
  let last = pointAt(spine, from)
  for (let step = 0; step <= STEPS; step++) {
    const point = pointAt(spine, mix(from, to, step / STEPS))
    if (Math.hypot(point.x - last.x, point.y - last.y) > 1)
      pen.moveTo(point.x, point.y)
    pen.lineTo(point.x, point.y)
    last = point
  }
}
