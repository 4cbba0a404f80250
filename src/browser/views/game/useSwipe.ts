import { useEventListener } from '@vueuse/core'
import type { Direction } from '../../../engine/types.ts'
import { SWIPE_PIXELS } from '../../tab/pointer.ts'
import { directionOf } from '../../tab/quarter-turn.ts'

/** `start` is the event with which this finger touched the screen. */
type OnSwipe = (direction: Direction, start: PointerEvent) => void

/** One finger on the screen. `x` and `y` are the point from which its next swipe is measured. */
interface FingerTrack {
  start: PointerEvent
  x: number
  y: number
  direction?: Direction
}

/**
 * Follows each finger that comes down, also on a button.
 * A swipe is reported while the finger moves, and again whenever it turns a corner.
 */
export function useSwipe(onSwipe: OnSwipe): void {
  const fingers = new Map<number, FingerTrack>()

  useEventListener('pointerdown', start => fingers.set(start.pointerId, { start, x: start.x, y: start.y }))
  useEventListener(['pointerup', 'pointercancel'], ({ pointerId }) => fingers.delete(pointerId))
  useEventListener('pointermove', ({ pointerId, x, y }) => {
    const finger = fingers.get(pointerId)
    if (!finger || Math.hypot(x - finger.x, y - finger.y) < SWIPE_PIXELS)
      return
    const direction = directionOf(x - finger.x, y - finger.y)
    if (direction !== finger.direction)
      onSwipe(direction, finger.start)
    fingers.set(pointerId, { start: finger.start, x, y, direction })
  })
}
