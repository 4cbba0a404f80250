import { useEventListener } from '@vueuse/core'
import type { Ref } from 'vue'
import type { Direction } from '../../../engine/types.ts'

const SWIPE_PIXELS = 24

export interface UseSwipeOptions {
  target: Readonly<Ref<HTMLElement | null>>
  onSwipe: (direction: Direction) => void
}

function directionOf(dx: number, dy: number): Direction {
  if (Math.abs(dx) > Math.abs(dy))
    return dx > 0 ? 'right' : 'left'
  return dy > 0 ? 'down' : 'up'
}

/** Reports a swipe while the finger still moves, and again at each corner that it turns without lifting. */
export function useSwipe({ target, onSwipe }: UseSwipeOptions): void {
  let stroke: { x: number, y: number, direction?: Direction } | null = null

  useEventListener(target, 'pointerdown', ({ x, y }) => { stroke = { x, y } })
  useEventListener(['pointerup', 'pointercancel'], () => { stroke = null })
  useEventListener('pointermove', ({ x, y }) => {
    if (!stroke || Math.hypot(x - stroke.x, y - stroke.y) < SWIPE_PIXELS)
      return
    const direction = directionOf(x - stroke.x, y - stroke.y)
    if (direction !== stroke.direction)
      onSwipe(direction)
    stroke = { x, y, direction }
  })
}
