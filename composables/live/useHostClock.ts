import { computed, shallowRef, watch } from 'vue'
import { isUnderWay, type Phase } from '../../src/app/round/phase.ts'
import { tickMessageOf } from '../../src/live/ticks.ts'
import type { ClockOptions, SteeredClock } from '../round-clock.ts'
import { usePlayClock } from '../usePlayClock.ts'
import { deviceOf, type Guest, type Guests, type LobbyEvent } from './useGuests.ts'

/** How long a round waits for a guest that has dropped. */
const WAIT_MS = 15_000
/** For this long after a guest has paused, the host's pause key still means "pause". Both may have pressed it. */
const SAME_MOMENT_MS = 1000

/** The clock of the one real game: `usePlayClock`, with the guests' turns coming in and each tick going out. */
export function useHostClock(options: ClockOptions, guests: Guests, hostName: () => string): SteeredClock {
  const { id, recorder, platform: { clock }, seating: { steeredSeats } } = options
  const { addTurn, ...game } = usePlayClock({ ...options, onTick })
  const pausedBy = shallowRef<Guest | 'host' | null>(null)
  let pausedAt = -Infinity

  /** The guests that have dropped while their snakes are alive. Each is waited for once per absence. */
  const awaited = computed(() => guests.listed.value.filter(({ presence, wasWaitedFor, seat }) => {
    return presence === 'away' && !wasWaitedFor && seat !== null && !game.engine.value.snakes[seat].died
  }))
  /** A string, so that its watcher runs only when a guest drops or returns, and not on each tick. */
  const awaitedNames = computed(() => {
    return game.phase.value.name === 'over' ? '' : awaited.value.map(({ name }) => name).join(', ')
  })
  const phase = computed<Phase>(() => {
    if (game.phase.value.name !== 'paused')
      return game.phase.value
    const by = pausedBy.value === 'host' ? hostName() : pausedBy.value?.name
    return { ...game.phase.value, by, waitingFor: awaited.value.at(0)?.name, isOwn: true }
  })

  function onTick(): void {
    const message = tickMessageOf(recorder.game)
    guests.listed.value.forEach(({ connection }) => connection?.send(message))
    options.onTick()
  }

  /** A guest's own engine tells it when the round is over. A bot's problem may name a file, so it is not sent. */
  function sendPhase(guest: Guest): void {
    const now = phase.value
    if (now.name === 'paused') {
      const { name, by, waitingFor } = now
      guest.connection?.send({ type: 'phase', phase: { name, by, waitingFor, isOwn: pausedBy.value === guest } })
    }
    else if (now.name === 'countdown' || now.name === 'running') {
      guest.connection?.send({ type: 'phase', phase: now })
    }
  }

  function sendRound(guest: Guest): void {
    guest.connection?.send(guest.rounds.messageFor(deviceOf(guest), 'round', { id, recorder }))
    sendPhase(guest)
  }

  function pauseBy(who: Guest | 'host'): void {
    if (!isUnderWay(phase.value))
      return
    pausedBy.value = who
    pausedAt = who === 'host' ? -Infinity : clock.now()
    game.pause()
  }

  function resume(): void {
    pausedBy.value = null
    if (!awaitedNames.value)
      game.unpause()
  }

  function stopWaiting(): void {
    awaited.value.forEach((guest) => { guest.wasWaitedFor = true })
  }

  /** The host can end anyone's pause, and goes on without the guests that have dropped. */
  function go(): void {
    stopWaiting()
    resume()
  }

  function onEvent(guest: Guest, event: LobbyEvent): void {
    if (event.type === 'arrived' || event.type === 'resend')
      sendRound(guest)
    else if (event.type === 'turn' && guest.seat !== null)
      addTurn(guest.seat, event.direction)
    else if (event.type === 'pause' && guest.seat !== null)
      pauseBy(guest)
    else if ((event.type === 'resume' || event.type === 'gone') && guest === pausedBy.value)
      resume()
  }

  for (const { rounds, seat } of guests.all.value) {
    if (seat !== null)
      rounds.add({ id, recorder }, seat)
  }
  watch(awaitedNames, (names, _, onCleanup) => {
    if (names) {
      game.pause()
      onCleanup(clock.after(WAIT_MS, stopWaiting))
    }
    else if (!pausedBy.value) {
      game.unpause()
    }
  }, { immediate: true })
  watch(phase, () => guests.listed.value.forEach(sendPhase))
  guests.listed.value.forEach(sendRound)
  guests.listen(onEvent)

  return {
    ...game,
    phase,
    pause: () => pauseBy('host'),
    unpause: () => clock.now() - pausedAt >= SAME_MOMENT_MS && go(),
    go,
    steer: ({ direction }) => steeredSeats.forEach(seat => addTurn(seat, direction)),
  }
}
