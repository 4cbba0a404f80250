import { shallowRef, watch } from 'vue'
import type { Clock } from '../src/app/platform.ts'
import { useTicker } from './useTicker.ts'

const SLOWEST = 1 / 8
const FASTEST = 512
const FRAME_MS = 1000 / 30

export interface UsePaceOptions {
  clock: Clock
  speed: () => number
  /** Frames come only while this is true. It is read reactively. */
  isRunning: () => boolean
  /** Plays one tick, and then more for as long as `countTick` returns true. */
  onFrame: () => void
  /** The multiple of the speed to begin with. */
  firstFactor?: number
}

/** Runs a watched game or a replay at a multiple of its speed. Above 30 ticks a second, a frame has several ticks. */
export function usePace({ clock, speed, isRunning, onFrame, firstFactor = 1 }: UsePaceOptions) {
  const factor = shallowRef(firstFactor)
  let ticksOwed = 0
  let deadline = 0

  const ticksPerSecond = () => speed() * factor.value
  const interval = () => Math.max(1000 / ticksPerSecond(), FRAME_MS)
  const ticker = useTicker({ clock, interval, onTick: beginFrame })

  function beginFrame(): void {
    deadline = clock.now() + FRAME_MS
    ticksOwed = ticksOwed % 1 + Math.max(1, ticksPerSecond() * FRAME_MS / 1000)
    onFrame()
  }

  /** Counts a tick, and returns whether the frame has another. The deadline keeps keys prompt when a bot is slow. */
  function countTick(): boolean {
    return --ticksOwed >= 1 && clock.now() < deadline
  }

  function setFactor(wanted: number): void {
    factor.value = Math.max(SLOWEST, Math.min(wanted, FASTEST))
  }

  watch([isRunning, factor], ([isOn]) => isOn ? ticker.start() : ticker.stop(), { immediate: true, flush: 'sync' })

  return {
    factor: () => factor.value,
    ticksPerSecond,
    interval,
    countTick,
    reset: () => setFactor(1),
    faster: () => setFactor(factor.value * 2),
    slower: () => setFactor(factor.value / 2),
  }
}
