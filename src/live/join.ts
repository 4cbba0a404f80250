// A guest's connection to the host, in a terminal or a browser. It reconnects by itself.
import ReconnectingWebSocket from 'partysocket/ws'
import type { EndReason, HostConnection, HostEvent } from './connections.ts'
import { startHeartbeat, type Timers } from './heartbeat.ts'
import { createInbox } from './inbox.ts'
import { keyFor } from './key.ts'
import type { LobbyAddress } from './link.ts'
import {
  BEAT_MS, GUEST_MESSAGES_IN_BEAT, type GuestMessage, type HostMessage, readHostMessage, SILENT_BEATS, VERSION,
} from './protocol.ts'

/** The longest record that a guest accepts fits in this, however much its snakes turn. */
export const MAX_HOST_MESSAGE_BYTES = 2_000_000
/** Messages and records allowed per beat. A real host sends far fewer, even at the highest speed. */
const MAX_MESSAGES = 5000
const MAX_RECORDS = 100
/** The most that one host can make a guest store. Even a small round takes a whole block of the disk. */
const MAX_STORED_BYTES = 100_000_000
const BLOCK_BYTES = 4096
const TICK_BYTES = 16
/** How many silent beats a guest waits before it gives up: at first, and once it has been in the lobby. */
const FIRST_PATIENCE = 5000 / BEAT_MS
const LATER_PATIENCE = 60_000 / BEAT_MS

function explain(reason: EndReason, host: string, hostVersion: string): string {
  return {
    word: 'The word after the # is wrong or missing. The host\'s screen shows the whole link.',
    guesses: 'Too many wrong words were tried. Wait a minute, and try again.',
    version: `The host has temir-sg ${hostVersion}, and this is ${VERSION}. `
      + 'Use the same version, or open the link in a browser.',
    full: 'The lobby is full.',
    removed: 'The host has removed you.',
    replaced: 'You have joined again from another tab or terminal.',
    misbehaved: 'The host refused what this game sent.',
    closed: 'The host has left.',
    silent: `There is no answer from ${host}. Is the lobby open, and are you on the same network?`,
    invalid: 'The host sent something that is not part of the game.',
  }[reason]
}

function bytesToStore(message: HostMessage, length: number): number {
  return 'record' in message ? Math.max(length, BLOCK_BYTES) : message.type === 'tick' ? TICK_BYTES : 0
}

export interface JoinOptions {
  address: LobbyAddress
  deviceId: string
  /** It is empty if the player has not chosen one. */
  name: string
  /** In a terminal, the name that the command was started with. */
  terminal?: string
  clock: Timers
  onEvent: (event: HostEvent) => void
  /** The WebSocket class, where there is no global one. */
  WebSocket?: unknown
}

export function joinLobby(options: JoinOptions): HostConnection {
  const { address, deviceId, terminal, clock, onEvent, WebSocket } = options
  const socket = new ReconnectingWebSocket(`${address.isSecure ? 'wss' : 'ws'}://${address.host}/`, [], {
    WebSocket, minReconnectionDelay: 250, maxReconnectionDelay: 1000, connectionTimeout: 3000, minUptime: 1000,
  })
  const key = keyFor(deviceId, address)
  const stopHeartbeat = startHeartbeat(clock, beat)
  const inbox = createInbox(onEvent, refuse)
  let { name } = options
  let hasJoined = false
  let silentBeats = 0
  let storedBytes = 0
  let inThisBeat = { keys: 0, messages: 0, records: 0 }

  function send(message: GuestMessage): void {
    if (socket.readyState === socket.OPEN)
      socket.send(JSON.stringify(message))
  }

  /** Text that is pasted by mistake acts as keys. They are limited here, or the host would see a flood. */
  function sendForApp(message: GuestMessage): void {
    if (message.type === 'name')
      name = message.name
    if (message.type === 'saved' || ++inThisBeat.keys <= GUEST_MESSAGES_IN_BEAT)
      send(message)
  }

  function close(): void {
    stopHeartbeat()
    socket.onclose = socket.onmessage = null
    socket.close()
  }

  function leave(): void {
    send({ type: 'leave' })
    close()
    inbox.close()
  }

  /** The messages that came before are still passed on. */
  function end(reason: EndReason, hostVersion = VERSION): void {
    close()
    inbox.add({ type: 'ended', reason, why: explain(reason, address.host, hostVersion) })
  }

  function refuse(): void {
    leave()
    onEvent({ type: 'ended', reason: 'invalid', why: explain('invalid', address.host, VERSION) })
  }

  /** Silence is counted in beats and not by the clock, so that a phone that wakes up does not give up at once. */
  function beat(): void {
    inThisBeat = { keys: 0, messages: 0, records: 0 }
    silentBeats++
    if (silentBeats > (hasJoined ? LATER_PATIENCE : FIRST_PATIENCE))
      end('silent')
    else if (silentBeats % (SILENT_BEATS + 1) === 0 && socket.readyState === socket.OPEN)
      socket.reconnect()
  }

  function receive(message: HostMessage, length: number): void {
    storedBytes += bytesToStore(message, length)
    if (storedBytes > MAX_STORED_BYTES || ('record' in message && ++inThisBeat.records > MAX_RECORDS))
      return refuse()
    if (message.type === 'dismissed')
      return end(message.reason, message.version)
    if (message.type === 'ping')
      return send({ type: 'pong' })
    hasJoined = true
    inbox.add(message)
  }

  socket.onopen = () => send({ type: 'hello', version: VERSION, word: address.word, key, name, terminal })
  socket.onclose = () => hasJoined && inbox.add({ type: 'lost' })
  socket.onmessage = ({ data }) => {
    const isInLimits = ++inThisBeat.messages <= MAX_MESSAGES && data.length <= MAX_HOST_MESSAGE_BYTES
    const message = isInLimits ? readHostMessage(data) : null
    silentBeats = 0
    return message ? receive(message, data.length) : refuse()
  }

  return { send: sendForApp, leave }
}
