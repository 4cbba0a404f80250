import { type Ref, shallowRef, watch } from 'vue'
import type { Snapshot } from '../src/app/board/snapshot.ts'
import type { Clock } from '../src/app/platform.ts'

/** Each frame costs CPU time, so where a pixel would take less than this, the snake moves several at once. */
const FRAME_MS = 20

export interface UseGlideOptions {
  clock: Clock
  snapshot: Readonly<Ref<Snapshot>>
  /** The time until the next tick, while the snakes move. */
  intervalMs: () => number | null | undefined
  /** The pixels from one cell to the next. With one, no timer runs. */
  pixels: () => number
}

/** Splits each tick's move into steps until the next tick. The first step shows at once, so gliding adds no delay. */
export function useGlide({ clock, snapshot, intervalMs, pixels }: UseGlideOptions) {
  /** While the snakes move: the tick before, and how many pixels the head and the tail have still to go. */
  const glide = shallowRef<{ before: Snapshot, lag: number }>()

  watch([snapshot, pixels], ([now, length], [before], onCleanup) => {
    const tickMs = intervalMs()
    if (!tickMs || length === 1) {
      glide.value = undefined
      return
    }
    const stride = now.ticks === before.ticks + 1 ? Math.ceil(length * FRAME_MS / tickMs) : length
    const stepMs = tickMs / Math.ceil(length / stride)

    function show(lag: number): void {
      glide.value = { before, lag: Math.max(0, lag) }
      if (lag > 0)
        cancel = clock.after(stepMs, () => show(lag - stride))
    }
    let cancel: (() => void) | undefined
    onCleanup(() => cancel?.())
    show(length - stride)
  })

  return glide
}
