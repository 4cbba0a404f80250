// The middle of a long snake, as a rectangle for each straight run. That costs a fraction of stroking its path.
import type { Pen, Point } from './geometry.ts'
import type { Joint } from './spine.ts'

/** The trunk changes colour this many times, and a run is cut where it does. */
const BANDS = 48
/** A cut end reaches this far into the next cell, so that no seam shows. */
const OVERLAP = 0.1

/** Where a run ends: on the edge of a cell, or in the middle of a bend. */
interface End extends Point {
  /** The rectangle's corner that is the outside of the bend, counted as `roundRect` does. */
  corner: number | null
}

export interface Run {
  /** Where its band of colour begins on the spine. */
  position: number
  isAcross: boolean
  box: [x: number, y: number, width: number, height: number]
  radii: number[]
}

function edgeOf({ x, y }: Joint, toward: Point): End {
  return { x: x + toward.x / 2, y: y + toward.y / 2, corner: null }
}

function bendOf({ x, y, front, back }: Joint): End {
  const [opensRight, opensDown] = [front.x + back.x > 0, front.y + back.y > 0]
  return { x, y, corner: opensDown ? (opensRight ? 0 : 1) : (opensRight ? 3 : 2) }
}

function runBetween(from: End, to: End, width: number, position: number): Run {
  const isAcross = from.y === to.y
  const [low, high] = from.x + from.y < to.x + to.y ? [from, to] : [to, from]
  const [before, after] = [low, high].map(({ corner }) => corner === null ? OVERLAP : width / 2)
  return {
    position,
    isAcross,
    box: isAcross
      ? [low.x - before, low.y - width / 2, before + high.x - low.x + after, width]
      : [low.x - width / 2, low.y - before, width, before + high.y - low.y + after],
    radii: [0, 1, 2, 3].map(corner => corner === from.corner || corner === to.corner ? width : 0),
  }
}

/** The runs that cover the joints from `first` to `last`. */
export function runsOf(joints: readonly Joint[], first: number, last: number, width: number): Run[] {
  const runs: Run[] = []
  const bandCells = Math.ceil(joints.length / BANDS)
  let start: End | null = null
  for (let index = first; index <= last; index++) {
    const joint = joints[index]
    const band = index - index % bandCells
    start ??= edgeOf(joint, joint.front)
    if (joint.isBend) {
      const bend = bendOf(joint)
      runs.push(runBetween(start, bend, width, band))
      start = bend
    }
    if (index === last || joint.wrapsBehind || index === band + bandCells - 1) {
      runs.push(runBetween(start, edgeOf(joint, joint.back), width, band))
      start = null
    }
  }
  return runs
}

export function drawRuns(pen: Pen, runs: readonly Run[], colourAt: (position: number) => string): void {
  runs.forEach(({ position, box, radii }, index) => {
    if (position !== runs[index - 1]?.position)
      pen.fillStyle = colourAt(position)
    pen.beginPath()
    pen.roundRect(...box, radii)
    pen.fill()
  })
}
