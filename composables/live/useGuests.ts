import { computed, onScopeDispose, shallowReactive, shallowRef } from 'vue'
import { GuestRounds } from '../../src/app/live/guest-rounds.ts'
import { freeName, tidyName } from '../../src/app/live/names.ts'
import type { Clock } from '../../src/app/platform.ts'
import { MAX_PLAYERS } from '../../src/engine/match/options.ts'
import type { GuestConnection, GuestEvent } from '../../src/live/connections.ts'
import { useEvents } from './useEvents.ts'

/** How long a guest that has dropped keeps its place. */
const AWAY_MS = 5 * 60_000
/** How many guests that are gone are remembered, so that one who returns has its wins and its missed rounds. */
const GONE_KEPT = 24
/** From this round trip on, a turn often comes a move late at the normal speed. */
const LAGGING_MS = 90

/** A browser, or one terminal of a computer. */
export interface Device {
  readonly key: string
  /** The name that a terminal was started with. */
  terminal: string | undefined
  /** The name that it last asked for. The guest's name may have a number added. */
  name: string
}

/** A place in the lobby. */
export interface Guest {
  name: string
  readonly owner: Device
  /** A newcomer who gave this guest's name while it was absent. It has the place until the owner returns. */
  standIn: Device | null
  connection: GuestConnection | null
  /** `away` has dropped, and keeps its place. `gone` has left, or stayed away for too long. */
  presence: 'here' | 'away' | 'gone'
  /** A round has already waited for it during this absence. */
  wasWaitedFor: boolean
  lag: number | null
  /** Its seat in the match that is being played. */
  seat: number | null
  wins: number
  readonly rounds: GuestRounds<Device>
  cancelTimer: (() => void) | null
}

/** `arrived` is sent for each new connection, and `gone` when a guest loses its place. */
export type LobbyEvent = GuestEvent | { type: 'arrived', isBack: boolean } | { type: 'gone' }

export type Guests = ReturnType<typeof useGuests>

export const deviceOf = ({ standIn, owner }: Guest): Device => standIn ?? owner

/** A restarted terminal has either the same `--name` as before, or the name that it remembered last. */
function isFrom(device: Device | null, { key, terminal }: GuestConnection): boolean {
  return device?.key === key && (terminal === device.terminal || terminal === device.name)
}

/** The host's list of guests. It decides whose place each new connection gets. */
export function useGuests(clock: Clock, hostName: () => string) {
  const all = shallowRef<readonly Guest[]>([])
  /** Those who will play in the next match. */
  const listed = computed(() => all.value.filter(({ presence }) => presence !== 'gone'))
  /** A guest that is gone keeps its name for as long as its snake is in the match. */
  const named = computed(() => all.value.filter(({ presence, seat }) => presence !== 'gone' || seat !== null))
  const { listen, emit } = useEvents<[Guest, LobbyEvent]>()

  function setPresence(guest: Guest, presence: Guest['presence'], connection: GuestConnection | null = null): void {
    guest.cancelTimer?.()
    const cancelTimer = presence === 'away' ? clock.after(AWAY_MS, () => setPresence(guest, 'gone')) : null
    Object.assign(guest, { presence, connection, cancelTimer, wasWaitedFor: false, lag: null })
    if (presence === 'gone')
      emit(guest, { type: 'gone' })
  }

  function rename(guest: Guest, wanted: string): void {
    const others = named.value.filter(other => other !== guest).map(({ name }) => name)
    guest.name = freeName(wanted || 'Guest', [hostName(), ...others])
  }

  function forget(guests: Guest[]): void {
    all.value = all.value.filter(guest => !guests.includes(guest))
  }

  function add(owner: Device): Guest {
    forget(all.value.filter(guest => !named.value.includes(guest)).slice(0, -GONE_KEPT))
    const guest = shallowReactive<Guest>({
      name: '', owner, standIn: null, connection: null, presence: 'gone', wasWaitedFor: false, lag: null, seat: null,
      wins: 0, rounds: new GuestRounds(), cancelTimer: null,
    })
    all.value = [...all.value, guest]
    return guest
  }

  function connect(guest: Guest, connection: GuestConnection): void {
    const isBack = guest.presence !== 'gone'
    if (!named.value.includes(guest))
      rename(guest, deviceOf(guest).name)
    setPresence(guest, 'here', connection)
    connection.listen(event => onEvent(guest, event))
    emit(guest, { type: 'arrived', isBack })
  }

  const isFull = () => listed.value.length >= MAX_PLAYERS
  const hasRoomFor = ({ presence }: Guest) => presence !== 'gone' || !isFull()
  const absentNamed = (name: string) => named.value.find(guest => guest.name === name && !guest.connection)

  function admitNewcomer(connection: GuestConnection, device: Device): void {
    const absent = absentNamed(device.name)
    if (absent ? !hasRoomFor(absent) : isFull())
      return connection.dismiss('full')
    if (absent)
      absent.standIn = device
    connect(absent ?? add(device), connection)
  }

  function readmit(guest: Guest, connection: GuestConnection): void {
    if (!hasRoomFor(guest))
      return connection.dismiss('full')
    const [earlier, displaced] = [guest.connection, isFrom(guest.owner, connection) ? guest.standIn : null]
    if (displaced)
      guest.standIn = null
    const device = deviceOf(guest)
    const name = tidyName(connection.name) || device.name
    if (displaced || name !== device.name)
      rename(guest, name)
    Object.assign(device, { name, terminal: connection.terminal })
    connect(guest, connection)
    if (earlier && displaced)
      admitNewcomer(earlier, displaced)
    else
      earlier?.dismiss('replaced')
  }

  function admit(connection: GuestConnection): void {
    const { key, terminal, name, hasOldWord } = connection
    const known = all.value.find(({ owner, standIn }) => isFrom(owner, connection) || isFrom(standIn, connection))
    if (known)
      readmit(known, connection)
    else if (hasOldWord)
      connection.dismiss('word')
    else
      admitNewcomer(connection, { key, terminal, name: tidyName(name) })
  }

  /** A phone has no name until it is in the lobby. So a name that is typed there can claim a place too. */
  function onName(guest: Guest, name: string, isFinal: boolean): void {
    const device = Object.assign(deviceOf(guest), { name })
    if (!isFinal || !absentNamed(name) || !guest.rounds.isEmpty || guest.standIn)
      return rename(guest, name)
    forget([guest])
    admitNewcomer(guest.connection!, device)
  }

  function onEvent(guest: Guest, event: GuestEvent): void {
    switch (event.type) {
      case 'measured':
        guest.lag = event.ping >= LAGGING_MS ? event.ping : null
        break
      case 'name': return onName(guest, tidyName(event.name), event.isFinal)
      case 'saved': return guest.rounds.noteSaved(deviceOf(guest), event.id, event.ticks)
      case 'dropped': return setPresence(guest, 'away')
      case 'leave': return setPresence(guest, 'gone')
      default: emit(guest, event)
    }
  }

  function remove(guest: Guest): void {
    guest.connection?.dismiss('removed')
    setPresence(guest, 'gone')
    forget([guest])
  }

  onScopeDispose(() => all.value.forEach(({ cancelTimer }) => cancelTimer?.()))
  return { all, listed, named, admit, remove, listen }
}
