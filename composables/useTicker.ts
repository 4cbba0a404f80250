import { onScopeDispose } from 'vue'
import type { Clock } from '../src/app/platform.ts'

const GRACE_MS = 80
const STALL_MS = 1000
/** Timers are not exact: on Windows they fire every 15.6 ms. If a tick is up to this late, the next comes sooner. */
const JITTER_MS = 20

export interface UseTickerOptions {
  clock: Clock
  interval: () => number
  onTick: () => void
  /** Asked once when a tick is due. If true, the tick waits for `release`, for `GRACE_MS` at most. */
  shouldHold?: () => boolean
  /** Called instead of `onTick` if the process was frozen for a second. The ticker has stopped by then. */
  onStall?: () => void
}

/** A steady clock. Each tick is due one interval after the last was due, so that delays do not add up. */
export function useTicker({ clock, interval, onTick, shouldHold, onStall }: UseTickerOptions) {
  let cancel: (() => void) | null = null
  let dueAt = 0
  let isHolding = false

  function wait(ms: number): void {
    cancel = clock.after(Math.max(0, Math.round(ms)), onDue)
  }

  function onDue(): void {
    const now = clock.now()
    // A stall may have begun at any moment since the last tick, so part of the interval counts toward it.
    if (onStall && now - dueAt + Math.min(interval(), STALL_MS / 4) >= STALL_MS) {
      stop()
      return onStall()
    }
    if (isHolding || now - dueAt > Math.max(JITTER_MS, interval() / 4))
      dueAt = now

    const armed = cancel
    do {
      isHolding = !isHolding && (shouldHold?.() ?? false)
      if (isHolding)
        return wait(GRACE_MS)
      onTick()
      if (cancel !== armed)
        return // `onTick` stopped or restarted the ticker.
      dueAt += interval()
    } while (dueAt <= now)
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
