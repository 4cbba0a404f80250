import { type Ref, shallowRef, watch } from 'vue'
import type { Snapshot } from '../src/app/board/snapshot.ts'
import type { Clock } from '../src/app/platform.ts'

/** One frame of a 60 Hz screen. Shorter steps could not be seen, so the snake then moves a whole cell at once. */
const FRAME_MS = 16

export interface UseGlideOptions {
  clock: Clock
  snapshot: Readonly<Ref<Snapshot>>
  /** The time until the next tick, while the snakes move. */
  intervalMs: () => number | null | undefined
  /** The pixels from one cell to the next, and those of one step. If one step covers them, no timer runs. */
  pixels: () => number
  stride: () => number
}

/** Splits each tick's move into steps until the next tick. The first step shows at once, so gliding adds no delay. */
export function useGlide({ clock, snapshot, intervalMs, pixels, stride }: UseGlideOptions) {
  /** While the snakes move: the tick before, and how many pixels the head and the tail have still to go. */
  const glide = shallowRef<{ before: Snapshot, lag: number }>()

  watch([snapshot, pixels, stride], ([now, length, step], [before], onCleanup) => {
    const tickMs = intervalMs()
    if (!tickMs || length <= step) {
      glide.value = undefined
      return
    }
    const stepMs = tickMs * step / length
    const isSmooth = stepMs >= FRAME_MS && now.ticks === before.ticks + 1

    function show(lag: number): void {
      glide.value = { before, lag }
      if (lag > 0)
        cancel = clock.after(stepMs, () => show(lag - step))
    }
    let cancel: (() => void) | undefined
    onCleanup(() => cancel?.())
    show(isSmooth ? length - step : 0)
  })

  return glide
}
