import type { SnakeSnapshot } from '../../app/board/snapshot.ts'
import type { Direction } from '../../engine/types.ts'
import { clamp, easeOut, FULL_TURN, type Point, pointOf } from './geometry.ts'
import { type Joint, jointsOf, type Spine } from './spine.ts'

const ANGLES: Record<Direction, number> = { right: 0, down: FULL_TURN / 4, left: FULL_TURN / 2, up: -FULL_TURN / 4 }

export interface Pose {
  spine: Spine
  /** The way that the head faces. */
  angle: number
}

/**
 * Animates a snake from its previous cells to its current ones. It starts at a tick and ends when the next tick is due,
 * so the nose is in the cell where a turn would happen. It never predicts a move, so it never has to jump back.
 */
export class Glide {
  readonly endsAt: number
  private readonly startsAt: number
  private readonly cells: readonly Point[]
  private readonly joints: readonly Joint[]
  private readonly angle: number
  /** The distance to animate: the head and the tail in cells, and the heading in radians. */
  private readonly travel = { head: 0, tail: 0, angle: 0 }

  /** `last` is the glide of the tick before. After a seek, or several ticks in a frame, there is no move to show. */
  constructor(readonly snake: SnakeSnapshot, last: Glide | null, now: number, durationMs: number) {
    const cells = snake.body.map(pointOf)
    this.cells = cells
    this.angle = ANGLES[snake.heading]
    this.startsAt = now
    this.endsAt = last ? now + durationMs : -Infinity
    if (last) {
      const hasMoved = last.cells[0].x !== cells[0].x || last.cells[0].y !== cells[0].y
      const turn = this.angle - last.angle
      this.travel.head = Number(hasMoved)
      this.travel.tail = Number(hasMoved && last.cells.length === cells.length)
      this.travel.angle = turn - FULL_TURN * Math.round(turn / FULL_TURN)
    }
    this.joints = jointsOf(last && this.travel.tail ? [...cells, last.cells.at(-1)!] : cells)
  }

  poseAt(now: number): Pose {
    const done = now >= this.endsAt ? 1 : clamp((now - this.startsAt) / (this.endsAt - this.startsAt))
    const { head, tail, angle } = this.travel
    return {
      spine: { joints: this.joints, head: head * (1 - done), tail: this.cells.length - 1 + tail * (1 - done) },
      // The head turns faster than it moves, so that a turn shows in its first frame.
      angle: this.angle - angle * (1 - easeOut(done)),
    }
  }
}
