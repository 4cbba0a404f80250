import { computed, onScopeDispose, proxyRefs, shallowRef, watch } from 'vue'
import type { Hosting } from '../../src/app/live/model.ts'
import { freeName } from '../../src/app/live/names.ts'
import { describeRules, type LiveRules, lobbySettings, seatsFor } from '../../src/app/live/rules.ts'
import { type LobbyScreen, stackOf } from '../../src/app/screen.ts'
import { namesOf } from '../../src/app/round/seats.ts'
import { screenToPlay } from '../../src/app/round/start-game.ts'
import type { LobbyServer } from '../../src/live/connections.ts'
import type { LobbyPlayer } from '../../src/live/protocol.ts'
import { lacksRoom, setupFor } from '../../src/modes/index.ts'
import { HUMAN, newSeries } from '../../src/modes/series.ts'
import type { ClockOptions } from '../round-clock.ts'
import type { LiveCore, LiveSession } from './useLive.ts'
import { type Guest, useGuests } from './useGuests.ts'
import { useHostClock } from './useHostClock.ts'

/** With no guest after this long, the lobby says what to try. */
const UNVISITED_MS = 20_000

/** The host's side of live play: the server, the lobby, and the start of each match. */
export function useHosting(core: LiveCore, firstRules: LiveRules): Hosting & LiveSession {
  const { platform, screen, open, ownName, rename } = core
  const server = shallowRef<LobbyServer | null>(null)
  const serverProblem = shallowRef<string | null>(null)
  const rules = shallowRef(firstRules)
  const addressIndex = shallowRef(0)
  const cursor = shallowRef(0)
  const isUnvisited = shallowRef(false)
  const cancelAdvice = platform.clock.after(UNVISITED_MS, () => { isUnvisited.value = true })
  const hostName = () => freeName(ownName() || 'Host', [])
  const { clock } = platform
  const guests = useGuests({ clock, hostName, onArrive, onRequest: (...args) => round?.onRequest(...args) })
  let round: ReturnType<typeof useHostClock> | null = null
  let isClosed = false

  const seats = computed(() => seatsFor(rules.value, guests.list.value.length))
  const guestSeats = computed(() => [...seats.value.keys()].filter(seat => seat > 0 && seats.value[seat] === HUMAN))
  /** The host, the guests in the order of `guests.list`, and the rivals. */
  const players = computed<LobbyPlayer[]>(() => {
    const botNames = namesOf(newSeries(seats.value))
    const atHost = (name: string, seat: number) => ({ name, seat, ping: null, isAway: false })
    return [
      atHost(hostName(), 0),
      ...guests.list.value.map(({ name, ping, connection }, index) => {
        return { name, seat: guestSeats.value.at(index) ?? null, ping, isAway: !connection }
      }),
      ...seats.value.flatMap((who, seat) => who === HUMAN ? [] : atHost(botNames[seat], seat)),
    ]
  })
  const settings = computed(() => lobbySettings(rules.value, firstRules))
  const rowCount = computed(() => settings.value.length + guests.list.value.length)
  const row = computed(() => Math.min(cursor.value, rowCount.value - 1))
  const chosenGuestIndex = computed(() => row.value - settings.value.length)
  const isCrowded = computed(() => lacksRoom({ ...rules.value, seats: seats.value }))
  const isInLobby = computed(() => stackOf(screen.value).some(({ name }) => name === 'lobby'))

  function sendLobby(guest: Guest): void {
    const you = guests.list.value.indexOf(guest) + 1
    guest.connection?.send({ type: 'lobby', rules: describeRules(rules.value), players: players.value, you })
  }

  function onArrive(guest: Guest): void {
    cancelAdvice()
    isUnvisited.value = false
    return round ? round.sendRound(guest) : sendLobby(guest)
  }

  function startMatch(): void {
    guests.clearSeats()
    if (isCrowded.value || !server.value)
      return returnToLobby()
    guests.list.value.forEach((guest, index) => { guest.seat = guestSeats.value.at(index) ?? null })
    const names = seats.value.map((_, seat) => players.value.find(player => player.seat === seat)!.name)
    const setup = setupFor({ ...rules.value, seats: seats.value, seed: rules.value.seed ?? platform.newSeed() })
    const match = { ...newSeries(seats.value), live: { names, seat: 0 } }
    open(screenToPlay({ ...setup, match }, platform.clock.date()))
  }

  function returnToLobby(): void {
    open(bookmark())
    round = null
    guests.clearSeats()
  }

  function useClock(options: ClockOptions) {
    round = useHostClock(options, guests)
    return round.clock
  }

  function bookmark(): LobbyScreen {
    return { name: 'lobby', rules: rules.value }
  }

  platform.openLobby?.().then((opened) => {
    server.value = opened
    return isClosed ? opened.close() : opened.listen(guests.admit)
  }, (error: Error) => { serverProblem.value = `Cannot host: ${error.message}` })
  watch([isInLobby, players, rules], () => isInLobby.value && guests.list.value.forEach(sendLobby))
  onScopeDispose(() => {
    isClosed = true
    cancelAdvice()
    guests.stopWaiting()
    server.value?.close()
  })

  const invitations = computed(() => server.value?.invitations ?? [])
  return proxyRefs({
    isHost: true as const,
    rules: computed(() => describeRules(rules.value)),
    players,
    you: 0,
    problem: computed(() => serverProblem.value ?? (isCrowded.value ? 'This maze has no room for them all.' : null)),
    draftName: shallowRef<string | null>(null),
    rename,
    invitation: computed(() => invitations.value.at(addressIndex.value % invitations.value.length) ?? null),
    hasOtherAddresses: computed(() => invitations.value.length > 1),
    isUnvisited,
    settings,
    chosenSetting: computed(() => settings.value.at(row.value)),
    chosenGuest: computed(() => chosenGuestIndex.value < 0 ? undefined : players.value[chosenGuestIndex.value + 1]),
    moveCursor: (by: number) => { cursor.value = (row.value + by + rowCount.value) % rowCount.value },
    changeSetting: (by: number) => { rules.value = settings.value[row.value].changed(by) },
    removeGuest: () => guests.remove(guests.list.value[chosenGuestIndex.value]),
    showNextAddress: () => { addressIndex.value++ },
    startMatch,
    returnToLobby,
    useClock,
    bookmark,
  })
}
