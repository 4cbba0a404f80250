import { shallowReactive, shallowRef } from 'vue'
import type { Clock } from '../../src/app/platform.ts'
import { freeName, tidyName } from '../../src/app/live/names.ts'
import type { GuestConnection, GuestEvent } from '../../src/live/connections.ts'
import type { HostMessage } from '../../src/live/protocol.ts'

/** Three play, and the others watch. */
const MAX_GUESTS = 8
/** How long a round waits for a guest that has dropped. */
const WAIT_MS = 15_000

export interface Guest {
  key: string
  address: string
  name: string
  /** `null` while the guest is away. */
  connection: GuestConnection | null
  ping: number | null
  /** Its seat in the match that is being played. */
  seat: number | null
  /** Set for as long as a guest that has dropped is expected back. It cancels the timer. */
  stopTimer: (() => void) | null
  /** Its latest rounds. They are sent when it comes back, since it may have missed their ends. */
  played: HostMessage[]
}

export interface UseGuestsOptions {
  clock: Clock
  hostName: () => string
  /** A guest has come, or come back. */
  onArrive: (guest: Guest) => void
  onRequest: (guest: Guest, request: GuestEvent) => void
}

export type Guests = ReturnType<typeof useGuests>

/** The host's list of guests. A guest that is away stays in it while it is expected back, or has a seat. */
export function useGuests({ clock, hostName, onArrive, onRequest }: UseGuestsOptions) {
  const list = shallowRef<readonly Guest[]>([])
  const removedKeys = new Set<string>()

  function rename(guest: Guest, wanted: string): void {
    const others = list.value.filter(other => other !== guest).map(({ name }) => name)
    guest.name = freeName(tidyName(wanted) || 'Guest', [hostName(), ...others])
  }

  function forgetAbsent(): void {
    list.value = list.value.filter(({ connection, stopTimer, seat }) => connection || stopTimer || seat !== null)
  }

  function stopWaitingFor(guest: Guest): void {
    guest.stopTimer?.()
    guest.stopTimer = null
    forgetAbsent()
  }

  function onEvent(guest: Guest, event: GuestEvent): void {
    switch (event.type) {
      case 'measured':
        guest.ping = event.ping
        break
      case 'name':
        rename(guest, event.name)
        break
      case 'dropped':
        guest.connection = null
        guest.stopTimer = clock.after(WAIT_MS, () => stopWaitingFor(guest))
        break
      case 'leave':
        guest.connection = null
        forgetAbsent()
        break
      default:
        onRequest(guest, event)
    }
  }

  /** A new tab or a restart has a new key. So an absent guest is also known by its name, or else by its device. */
  function recognise({ key, name, address }: GuestConnection): Guest | undefined {
    const [wanted, absent] = [tidyName(name), list.value.filter(({ connection }) => !connection)]
    return list.value.find(guest => guest.key === key)
      ?? absent.find(guest => wanted ? guest.name === wanted : guest.address === address)
  }

  function admit(connection: GuestConnection): void {
    const { key, name, address } = connection
    const known = recognise(connection)
    if (removedKeys.has(key) || (!known && list.value.length >= MAX_GUESTS))
      return connection.dismiss(removedKeys.has(key) ? 'removed' : 'full')
    const guest = known
      ?? shallowReactive({ key, address, name, connection, ping: null, seat: null, stopTimer: null, played: [] })
    if (known) {
      known.connection?.dismiss('replaced')
      Object.assign(known, { key, address, connection })
      stopWaitingFor(known)
    }
    else {
      rename(guest, name)
      list.value = [...list.value, guest]
    }
    connection.listen(event => onEvent(guest, event))
    guest.played.forEach(connection.send)
    onArrive(guest)
  }

  function remove(guest: Guest): void {
    removedKeys.add(guest.key)
    guest.connection?.dismiss('removed')
    guest.connection = guest.seat = null
    stopWaitingFor(guest)
  }

  function clearSeats(): void {
    list.value.forEach((guest) => { guest.seat = null })
    forgetAbsent()
  }

  return {
    list,
    admit,
    remove,
    clearSeats,
    stopWaiting: () => list.value.forEach(stopWaitingFor),
    broadcast: (message: HostMessage) => list.value.forEach(({ connection }) => connection?.send(message)),
  }
}
