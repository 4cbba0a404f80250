import { onScopeDispose, shallowRef, triggerRef, watch } from 'vue'
import { BotMoves } from '../src/app/round/bot-moves.ts'
import type { Phase } from '../src/app/round/phase.ts'
import type { Engine } from '../src/engine/engine.ts'
import type { ClockOptions } from './round-clock.ts'

const OVERDUE_MS = 1500

/** What `usePlayClock` and `useWatchClock` share: the engine, the phase, and waiting for the bots. */
export function useRoundState(options: ClockOptions, firstPhase: Phase) {
  const { platform, recorder, seating, onTick, onPause, onEnd } = options
  // Shallow, so that Vue never wraps the engine in proxies. `announce` tells Vue when it has changed.
  const engine = shallowRef<Engine>(recorder.game)
  const phase = shallowRef<Phase>(recorder.ending === null ? firstPhase : { name: 'over' })
  const bots = new BotMoves(platform, recorder.game, seating.seats, ({ message }) => pause(message))
  const isWaitingForBot = shallowRef(false)
  const isOverdue = shallowRef(false)

  /** Runs `callback` when every bot has answered, which may be at once. A pause cancels it. */
  function afterBots(callback: () => void): void {
    isWaitingForBot.value = !bots.ask()
    bots.whenReady(() => {
      isWaitingForBot.value = false
      callback()
    })
  }

  /** Call this after the ticks of a frame. */
  function announce(): void {
    triggerRef(engine)
    onTick()
    if (recorder.ending === null)
      return
    const wasRunning = phase.value.name === 'running'
    bots.end()
    phase.value = { name: 'over' }
    onEnd(wasRunning)
  }

  function pause(problem?: string): void {
    const before = phase.value
    if (before.name === 'over')
      return
    bots.cancel()
    isWaitingForBot.value = false
    phase.value = before.name === 'paused'
      ? { ...before, problem: problem ?? before.problem }
      : { name: 'paused', wasWaiting: before.name === 'waiting', problem }
    onPause()
  }

  watch(isWaitingForBot, (isWaiting, _, onCleanup) => {
    isOverdue.value = false
    if (isWaiting)
      onCleanup(platform.clock.after(OVERDUE_MS, () => { isOverdue.value = true }))
  }, { flush: 'sync' })
  onScopeDispose(() => bots.end())

  return { engine, phase, isOverdue, bots, afterBots, announce, pause: () => pause() }
}
