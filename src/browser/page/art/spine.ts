import { clamp, type Pen, type Point } from './geometry.ts'

/** A cell of the snake, with a unit step to each neighbour. */
export interface Joint extends Point {
  readonly front: Point
  readonly back: Point
  readonly isBend: boolean
  /** The cell behind is on the far side of the board. */
  readonly wrapsBehind: boolean
}

const NO_STEP: Point = { x: 0, y: 0 }

/** A step of more than a cell goes through the edge, the other way. */
function shortWay(distance: number): number {
  return Math.abs(distance) > 1 ? -Math.sign(distance) : distance
}

function stepBetween(from: Point, to: Point | undefined): Point {
  return to ? { x: shortWay(to.x - from.x), y: shortWay(to.y - from.y) } : NO_STEP
}

/** It goes by the cells' places, because after a fatal turn the neck's `bend` names a step that was never made. */
export function jointsOf(cells: readonly Point[]): Joint[] {
  return cells.map((cell, index) => {
    const behind: Point | undefined = cells[index + 1]
    const front = stepBetween(cell, cells[index - 1])
    const back = stepBetween(cell, behind)
    const isBend = front.x * back.y !== front.y * back.x
    const wrapsBehind = behind !== undefined && (cell.x + back.x !== behind.x || cell.y + back.y !== behind.y)
    return { x: cell.x, y: cell.y, front, back, isBend, wrapsBehind }
  })
}

/**
 * The snake's centre line, with rounded bends. A position on it counts cells from the first joint, and
 * the snake lies from `head` to `tail`. To glide is to slide those two along.
 */
export class Spine {
  readonly head: number
  readonly tail: number
  readonly joints: readonly Joint[]

  constructor(joints: readonly Joint[], head: number, tail: number) {
    this.joints = joints
    this.head = head
    this.tail = tail
  }

  pointAt(position: number): Point {
    const index = Math.round(position)
    return this.pointIn(index, position - index)
  }

  /** Adds a stretch to the pen's path. At an open edge it runs off the board and comes on again. */
  trace(pen: Pen, from: number, to: number): void {
    const [first, last] = [Math.round(from), Math.round(to)]
    for (let index = first; index <= last; index++) {
      const enter = Math.max(from - index, -0.5)
      const leave = Math.min(to - index, 0.5)
      if (index === first || this.joints[index - 1].wrapsBehind) {
        const { x, y } = this.pointIn(index, enter)
        pen.moveTo(x, y)
      }
      this.traceBend(pen, index, enter, leave)
      if (index === last || this.joints[index].wrapsBehind) {
        const { x, y } = this.pointIn(index, leave)
        pen.lineTo(x, y)
      }
    }
  }

  private traceBend(pen: Pen, index: number, enter: number, leave: number): void {
    const reach = this.bendReach(index)
    const [from, to] = [Math.max(enter, -reach), Math.min(leave, reach)]
    if (from >= to)
      return
    const [start, end] = [this.pointIn(index, from), this.pointIn(index, to)]
    const control = this.controlPoint(index, from, to)
    pen.lineTo(start.x, start.y)
    pen.quadraticCurveTo(control.x, control.y, end.x, end.y)
  }

  /** How far a bend's curve extends each way. It grows behind the head and shrinks before the tail: neither jumps. */
  private bendReach(index: number): number {
    return this.joints[index].isBend ? clamp(Math.min(index - this.head, this.tail - index), 0, 0.5) : 0
  }

  /** `offset` runs from -0.5 at the cell's front edge to 0.5 at its back. */
  private pointIn(index: number, offset: number): Point {
    if (Math.abs(offset) < this.bendReach(index))
      return this.controlPoint(index, offset, offset)
    const { x, y, front, back } = this.joints[index]
    const step = offset < 0 ? front : back
    return { x: x + step.x * Math.abs(offset), y: y + step.y * Math.abs(offset) }
  }

  /** The control point of the part of a bend between two offsets. When they are equal, it lies on the curve. */
  private controlPoint(index: number, from: number, to: number): Point {
    const { x, y, front, back } = this.joints[index]
    const reach = this.bendReach(index)
    const frontward = (reach - from) * (reach - to) / (4 * reach)
    const backward = (reach + from) * (reach + to) / (4 * reach)
    return { x: x + front.x * frontward + back.x * backward, y: y + front.y * frontward + back.y * backward }
  }
}
