import { computed } from 'vue'
import type { GameScreen } from '../src/app/screen.ts'
import type { ClockOptions, WatchedClock } from './round-clock.ts'
import { usePace } from './usePace.ts'
import { useRoundState } from './useRoundState.ts'

/** The clock of a round that only bots play. The viewer sets its pace, and can step through it. */
export function useWatchClock(options: ClockOptions, { autopilot, paceFactor }: GameScreen): WatchedClock {
  const { platform: { clock }, recorder, opening = { name: 'running' } } = options
  const { engine, phase, isOverdue, bots, afterBots, announce, pause } = useRoundState(options, opening)
  const isRunning = () => phase.value.name === 'running'
  const speed = () => engine.value.speed
  const pace = usePace({ clock, speed, isRunning, onFrame: playFrame, firstFactor: paceFactor })

  function tick(): void {
    recorder.tick(bots.take())
    if (recorder.game.ticks === autopilot?.maxTicks)
      recorder.stop()
  }

  /** Plays the ticks of one frame. If a bot has not answered yet, it shows the board and continues when it has. */
  function playFrame(): void {
    afterBots(() => {
      let hasMore: boolean
      do {
        tick()
        hasMore = recorder.ending === null && pace.countTick()
      } while (hasMore && bots.ask())
      announce()
      if (hasMore)
        playFrame()
    })
  }

  function stepOnce(): void {
    pause()
    afterBots(() => {
      // Every bot has answered, so an earlier failure is no longer the reason for the pause.
      phase.value = { name: 'paused' }
      tick()
      announce()
    })
  }

  function unpause(): void {
    if (phase.value.name === 'paused')
      phase.value = { name: 'running' }
  }

  const intervalMs = computed(() => isRunning() ? pace.interval() : null)
  return { isAutopilot: true, engine, phase, intervalMs, isOverdue, pause, unpause, pace, stepOnce }
}
