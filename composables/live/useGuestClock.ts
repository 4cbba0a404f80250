import { computed, shallowRef, triggerRef } from 'vue'
import type { Steering } from '../../src/app/controls/keys.ts'
import type { Phase } from '../../src/app/round/phase.ts'
import type { Engine } from '../../src/engine/engine.ts'
import type { Direction } from '../../src/engine/types.ts'
import type { HostConnection, HostEvent } from '../../src/live/connections.ts'
import { movesOf, type TickMessage } from '../../src/live/ticks.ts'
import type { ClockOptions, SteeredClock } from '../round-clock.ts'

/** The round's side of a guest's connection. */
export interface HostLink extends Pick<HostConnection, 'send'> {
  listen: (onEvent: (event: HostEvent) => void) => void
}

/** A guest has no timer. It plays each tick on its own engine when the host's moves arrive. */
export function useGuestClock(options: ClockOptions, { send, listen }: HostLink): SteeredClock {
  const { recorder, onTick, onPause, onEnd } = options
  const engine = shallowRef<Engine>(recorder.game)
  // The host's next message gives the phase. Until then, nothing should flash on the board.
  const phase = shallowRef<Phase>({ name: recorder.ending === null ? 'running' : 'over' })
  let lastTurn: Direction | null = null
  /** This engine differs from the host's. It plays no more ticks, and the host's record will open a new round. */
  let hasDrifted = false

  function setPhase(next: Phase): void {
    if (phase.value.name === 'over')
      return
    phase.value = next
    if (next.name === 'paused')
      onPause()
    else if (next.name === 'over')
      onEnd(true)
  }

  function playTick(message: TickMessage): void {
    if (hasDrifted)
      return
    const moves = recorder.ending === null && movesOf(message, recorder.game)
    if (!moves) {
      hasDrifted = true
      return send({ type: 'resend' })
    }
    recorder.tick(moves)
    lastTurn = null
    triggerRef(engine)
    onTick()
    if (recorder.ending !== null)
      setPhase({ name: 'over' })
  }

  /** A held key is sent once per tick, and not just once: the host ignores a turn while others are queued. */
  function steer({ direction }: Steering): void {
    if (direction !== lastTurn)
      send({ type: 'turn', direction })
    lastTurn = direction
  }

  listen((event) => {
    if (event.type === 'tick')
      playTick(event)
    else if (event.type === 'phase')
      setPhase(event.phase)
    else if (event.type === 'lost')
      setPhase({ name: 'paused' })
  })

  return {
    isAutopilot: false,
    engine,
    phase,
    intervalMs: computed(() => phase.value.name === 'running' ? 1000 / engine.value.speed : null),
    isOverdue: shallowRef(false),
    pause: () => send({ type: 'pause' }),
    unpause: () => send({ type: 'resume' }),
    go: () => send({ type: 'resume' }),
    steer,
  }
}
