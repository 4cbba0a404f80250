// One guest's socket: its first message, its heartbeat and its limits.
import type { WebSocket } from 'ws'
import type { GuestConnection, GuestEvent } from '../connections.ts'
import { startHeartbeat, type Timers } from '../heartbeat.ts'
import {
  type Dismissal, GUEST_MESSAGES_IN_BEAT, type Hello, type HostMessage, readGuestMessage, SILENT_BEATS, VERSION,
} from '../protocol.ts'
import type { Gate } from './gate.ts'

/** Messages allowed per beat. A slow network can deliver those of several beats at once. */
const MAX_MESSAGES = (SILENT_BEATS + 2) * GUEST_MESSAGES_IN_BEAT
/** If this many bytes are waiting to be sent, the guest has stopped reading. */
const MAX_UNREAD_BYTES = 4_000_000
/** A guest's ping is the median of this many round trips. */
const PING_SAMPLES = 5
/** How long a closing socket gets to deliver its last message. */
const FAREWELL_MS = 1000

export interface SocketOptions {
  address: string
  gate: Gate
  clock: Timers
  onGuest: (guest: GuestConnection) => void
}

/** Runs a new socket until it closes. Returns the function that dismisses it. */
export function runGuestSocket(socket: WebSocket, options: SocketOptions): GuestConnection['dismiss'] {
  const { address, gate, clock, onGuest } = options
  const stopHeartbeat = startHeartbeat(clock, beat)
  /** When each ping that has no pong yet was sent. */
  const pingsSentAt: number[] = []
  let pings: number[] = []
  let onEvent: ((event: GuestEvent) => void) | null = null
  let state: 'greeting' | 'open' | 'closed' = 'greeting'
  let silentBeats = 0
  let messagesInBeat = 0

  function send(message: HostMessage): void {
    if (socket.bufferedAmount > MAX_UNREAD_BYTES)
      socket.terminate()
    else if (state !== 'closed')
      socket.send(JSON.stringify(message))
  }

  function close(lastEvent?: GuestEvent): void {
    if (state === 'closed')
      return
    state = 'closed'
    stopHeartbeat()
    socket.close()
    setTimeout(() => socket.terminate(), FAREWELL_MS).unref()
    if (lastEvent)
      onEvent?.(lastEvent)
  }

  function dismiss(reason: Dismissal, lastEvent?: GuestEvent): void {
    send({ type: 'dismissed', reason, version: VERSION })
    close(lastEvent)
  }

  /** Disconnects a guest that has broken the protocol. That counts as leaving, so the round does not wait for it. */
  const expel = () => dismiss('misbehaved', { type: 'leave' })

  function ping(): void {
    pingsSentAt.push(clock.now())
    send({ type: 'ping' })
  }

  /** Only a pong counts as a sign of life, because only a guest that reads can send one. */
  function beat(): void {
    messagesInBeat = 0
    if (++silentBeats > SILENT_BEATS)
      close({ type: 'dropped' })
    else if (state === 'open')
      ping()
  }

  function onPong(): void {
    const sentAt = pingsSentAt.shift()
    if (sentAt === undefined)
      return expel()
    silentBeats = 0
    pings = [...pings, Math.round(clock.now() - sentAt)].slice(-PING_SAMPLES)
    onEvent?.({ type: 'measured', ping: pings.toSorted((a, b) => a - b)[(pings.length - 1) >> 1] })
  }

  function greet(hello: Hello): void {
    const refusal = gate.judge(hello, address, clock.now())
    if (refusal)
      return dismiss(refusal)
    state = 'open'
    silentBeats = 0
    ping()
    const { key, name, terminal } = hello
    const listen: GuestConnection['listen'] = (listener) => { onEvent = listener }
    onGuest({ key, name, terminal, hasOldWord: hello.word !== gate.word, send, dismiss, listen })
  }

  /** Counts a message, or a ping or pong of the WebSocket itself. After too many, the socket is no longer read. */
  function count(): void {
    if (++messagesInBeat <= MAX_MESSAGES)
      return
    expel()
    socket.pause()
  }

  function onMessage(data: Buffer, isBinary: boolean): void {
    count()
    if (state === 'closed')
      return
    const message = isBinary ? null : readGuestMessage(String(data))
    if (!message || (message.type === 'hello') !== (state === 'greeting'))
      return expel()
    switch (message.type) {
      case 'hello': return greet(message)
      case 'pong': return onPong()
      case 'leave': return close(message)
      default: onEvent?.(message)
    }
  }

  socket.on('message', onMessage).on('ping', count).on('pong', count)
  socket.on('ping', data => socket.pong(data))
  // An error means that the guest has broken a rule of WebSockets, such as a message that is too large.
  socket.on('error', expel)
  socket.on('close', () => close({ type: 'dropped' }))
  return dismiss
}
