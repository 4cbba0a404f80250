import { computed, shallowRef, watch } from 'vue'
import { type Snapshot, snapshotOf } from '../src/app/board/snapshot.ts'
import type { Clock } from '../src/app/host.ts'
import type { Scene } from '../src/app/model.ts'

/** One frame of a 60 Hz screen. Shorter steps could not be seen, so the snake then moves a whole cell at once. */
const FRAME_MS = 16

export interface UseGlideOptions {
  clock: Clock
  /** Returns `null` for a moment while the board is being unmounted. */
  scene: () => Scene | null
  /** The steps from one cell to the next. With 1, no timer runs. */
  steps: () => number
}

/** Splits each tick's move into steps until the next tick. The first step shows at once, so gliding adds no delay. */
export function useGlide({ clock, scene, steps }: UseGlideOptions) {
  const snapshot = computed<Snapshot>(last => scene() ? snapshotOf(scene()!) : last!)
  /** While the snakes move: the tick before, and how many steps the head and the tail have still to go. */
  const glide = shallowRef<{ before: Snapshot, lag: number }>()

  watch([snapshot, steps], ([now, count], [before], onCleanup) => {
    const intervalMs = scene()?.intervalMs
    if (!intervalMs || count === 1) {
      glide.value = undefined
      return
    }
    const stepMs = intervalMs / count
    const isSmooth = stepMs >= FRAME_MS && now.ticks === before.ticks + 1

    function show(lag: number): void {
      glide.value = { before, lag }
      if (lag > 0)
        cancel = clock.after(stepMs, () => show(lag - 1))
    }
    let cancel: (() => void) | undefined
    onCleanup(() => cancel?.())
    show(isSmooth ? count - 1 : 0)
  })

  return { snapshot, glide }
}
