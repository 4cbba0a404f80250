import { shallowRef } from 'vue'
import type { Clock } from '../src/app/host.ts'
import type { Pace } from '../src/app/model.ts'

const SLOWEST = 1 / 8
const FASTEST = 512
const FRAME_MS = 1000 / 30

export interface UsePaceOptions {
  clock: Clock
  speed: () => number
  onChange: () => void
}

export interface UsePaceReturn extends Pace {
  interval: () => number
  /** Runs one frame's ticks, while `step` returns true. A slow bot gets fewer, so that keys stay prompt. */
  runFrame: (step: () => boolean) => void
  reset: () => void
}

/** The pace of a game that is watched: a multiple of its speed. Past 30 ticks a second, a frame takes several. */
export function usePace({ clock, speed, onChange }: UsePaceOptions): UsePaceReturn {
  const factor = shallowRef(1)
  let ticksOwed = 0

  const ticksPerSecond = () => speed() * factor.value
  const interval = () => Math.max(1000 / ticksPerSecond(), FRAME_MS)

  function runFrame(step: () => boolean): void {
    const deadline = clock.now() + FRAME_MS
    ticksOwed = ticksOwed % 1 + Math.max(1, ticksPerSecond() * FRAME_MS / 1000)
    while (ticksOwed >= 1 && step() && clock.now() < deadline)
      ticksOwed--
  }

  function setFactor(wanted: number): void {
    const before = factor.value
    factor.value = Math.max(SLOWEST, Math.min(wanted, FASTEST))
    if (factor.value !== before)
      onChange()
  }

  return {
    ticksPerSecond,
    interval,
    runFrame,
    reset: () => setFactor(1),
    faster: () => setFactor(factor.value * 2),
    slower: () => setFactor(factor.value / 2),
  }
}
