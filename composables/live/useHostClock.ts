import { computed, onScopeDispose, shallowRef, watch } from 'vue'
import type { Steering } from '../../src/app/controls/keys.ts'
import { isUnderWay, type Phase } from '../../src/app/round/phase.ts'
import type { GuestEvent } from '../../src/live/connections.ts'
import { tickMessageOf } from '../../src/live/ticks.ts'
import { usePlayClock } from '../usePlayClock.ts'
import type { ClockOptions } from '../round-clock.ts'
import type { Guest, Guests } from './useGuests.ts'

const ROUNDS_KEPT = 10

/** The clock of the one real game: the usual clock, with the guests' turns going in and each tick going out. */
export function useHostClock(options: ClockOptions, guests: Guests) {
  const { id, recorder, platform } = options
  const { addTurn, ...clock } = usePlayClock({ ...options, onTick })
  const { names } = recorder.toRecord().match!.live!
  const seated = guests.list.value.map(guest => ({ guest, seat: guest.seat })).filter(({ seat }) => seat !== null)
  const pausedBy = shallowRef<string>()

  /** The name of a guest that has dropped while its snake is alive. */
  const waitingFor = computed(() => {
    const { snakes } = clock.engine.value
    return guests.list.value.find(({ stopTimer, seat }) => stopTimer && seat !== null && !snakes[seat].died)?.name
  })
  const phase = computed<Phase>(() => {
    const own = clock.phase.value
    return own.name === 'paused' ? { ...own, by: pausedBy.value, waitingFor: waitingFor.value } : own
  })

  function onTick(): void {
    guests.broadcast(tickMessageOf(recorder.game))
    options.onTick()
  }

  function sendPhase({ connection }: Guest): void {
    const now = phase.value
    // A guest's own engine tells it when the round is over. A bot's problem may name a file, so it stays here.
    if (now.name === 'paused')
      connection?.send({ type: 'phase', phase: { name: 'paused', by: now.by, waitingFor: now.waitingFor } })
    else if (now.name === 'countdown' || now.name === 'running')
      connection?.send({ type: 'phase', phase: now })
  }

  function sendRound(guest: Guest): void {
    guest.connection?.send({ type: 'round', id, record: recorder.toRecord(platform.clock.date()), seat: guest.seat })
    sendPhase(guest)
  }

  function pauseBy(name: string): void {
    if (isUnderWay(phase.value)) {
      pausedBy.value = name
      clock.pause()
    }
  }

  function resume(): void {
    pausedBy.value = undefined
    if (!waitingFor.value)
      clock.unpause()
  }

  function resumeWithoutWaiting(): void {
    guests.stopWaiting()
    resume()
  }

  function onRequest(guest: Guest, request: GuestEvent): void {
    switch (request.type) {
      case 'turn': return guest.seat === null ? undefined : addTurn(guest.seat, request.direction)
      case 'pause': return pauseBy(guest.name)
      case 'resume': return resume()
      case 'resend': return sendRound(guest)
    }
  }

  watch(waitingFor, name => name ? clock.pause() : pausedBy.value ?? clock.unpause(), { immediate: true })
  watch(phase, () => guests.list.value.forEach(sendPhase))
  guests.list.value.forEach(sendRound)
  onScopeDispose(() => {
    const record = recorder.toRecord(platform.clock.date())
    for (const { guest, seat } of seated)
      guest.played = [...guest.played, { type: 'played' as const, id, record, seat }].slice(-ROUNDS_KEPT)
  })

  const ownControls = {
    pause: () => pauseBy(names[0]),
    unpause: resumeWithoutWaiting,
    go: resumeWithoutWaiting,
    steer: ({ direction }: Steering) => addTurn(0, direction),
  }
  return { clock: { ...clock, ...ownControls, phase }, sendRound, onRequest }
}
