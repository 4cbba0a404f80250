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
  beginFrame: () => void
  /** Runs a tick, and the frame's others while `step` returns true. A slow bot gets fewer, so keys stay prompt. */
  runFrame: (step: () => boolean) => void
  /** After a `step` that had to wait for an answer, the frame may go on. */
  hasTicksLeft: () => boolean
  reset: () => void
}

/** The pace of a game that is watched: a multiple of its speed. Past 30 ticks a second, a frame takes several. */
export function usePace({ clock, speed, onChange }: UsePaceOptions): UsePaceReturn {
  const factor = shallowRef(1)
  let ticksOwed = 0
  let deadline = 0

  const ticksPerSecond = () => speed() * factor.value
  const interval = () => Math.max(1000 / ticksPerSecond(), FRAME_MS)

  const hasTicksLeft = () => ticksOwed >= 1 && clock.now() < deadline

  function beginFrame(): void {
    deadline = clock.now() + FRAME_MS
    ticksOwed = ticksOwed % 1 + Math.max(1, ticksPerSecond() * FRAME_MS / 1000)
  }

  function runFrame(step: () => boolean): void {
    do ticksOwed--
    while (step() && hasTicksLeft())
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
    beginFrame,
    runFrame,
    hasTicksLeft,
    reset: () => setFactor(1),
    faster: () => setFactor(factor.value * 2),
    slower: () => setFactor(factor.value / 2),
  }
}
