import { readonly, shallowRef } from 'vue'
import type { Clock } from './host.ts'

const SLOWEST = 1 / 8
const FASTEST = 512
const FRAME_MS = 1000 / 30

/** The pace of a game that is watched: a multiple of its speed. Past 30 ticks a second, a frame takes several. */
export function usePace(clock: Clock, speed: () => number) {
  const factor = shallowRef(1)
  let ticksOwed = 0

  const ticksPerSecond = () => speed() * factor.value
  const interval = () => Math.max(1000 / ticksPerSecond(), FRAME_MS)

  /** Runs one frame's ticks, while `step` returns true. A slow bot gets fewer, so that keys stay prompt. */
  function runFrame(step: () => boolean): void {
    const deadline = clock.now() + FRAME_MS
    ticksOwed = ticksOwed % 1 + Math.max(1, ticksPerSecond() * FRAME_MS / 1000)
    while (ticksOwed >= 1 && step() && clock.now() < deadline)
      ticksOwed--
  }

  return {
    factor: readonly(factor),
    ticksPerSecond,
    interval,
    runFrame,
    reset: () => { factor.value = 1 },
    faster: () => { factor.value = Math.min(FASTEST, factor.value * 2) },
    slower: () => { factor.value = Math.max(SLOWEST, factor.value / 2) },
  }
}

export type Pace = ReturnType<typeof usePace>
