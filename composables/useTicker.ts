import { onScopeDispose } from 'vue'
import type { Clock } from '../src/app/host.ts'

const GRACE_MS = 80
const STALL_MS = 1000
/** Timers are never exact. This much lateness is made up by the next tick; more would show as a burst. */
const JITTER_MS = 2

export interface TickerOptions {
  clock: Clock
  interval: () => number
  onTick: () => void
  /** Asked once when a tick is due. If true, the tick waits for `release`, for `GRACE_MS` at most. */
  shouldHold?: () => boolean
  /** Called in place of a tick that comes after a second of silence. The ticker has stopped by then. */
  onStall?: () => void
}

/** A steady clock. Each tick is due one interval after the last was due, so that delays do not add up. */
export function useTicker({ clock, interval, onTick, shouldHold, onStall }: TickerOptions) {
  let cancel: (() => void) | null = null
  let dueAt = 0
  let isHolding = false

  function wait(ms: number): void {
    cancel = clock.after(Math.max(0, Math.round(ms)), onDue)
  }

  function onDue(): void {
    // A stall may have begun at any moment since the last tick, so part of the interval counts toward it.
    const silence = clock.now() - dueAt + Math.min(interval(), STALL_MS / 4)
    if (onStall && silence >= STALL_MS) {
      stop()
      onStall()
    }
    else if (!isHolding && shouldHold?.()) {
      isHolding = true
      wait(GRACE_MS)
    }
    else {
      tick()
    }
  }

  function tick(): void {
    const now = clock.now()
    const armed = cancel
    isHolding = false
    onTick()
    if (cancel !== armed)
      return // `onTick` stopped or restarted the ticker.
    const wasLate = now - dueAt > Math.max(JITTER_MS, interval() / 4)
    dueAt = (wasLate ? now : dueAt) + interval()
    wait(dueAt - clock.now())
  }

  function start(): void {
    stop()
    dueAt = clock.now() + interval()
    wait(interval())
  }

  function stop(): void {
    cancel?.()
    cancel = null
    isHolding = false
  }

  /** Lets a held tick go ahead now. */
  function release(): void {
    if (!isHolding)
      return
    cancel?.()
    onDue()
  }

  onScopeDispose(stop)
  return { start, stop, release }
}
