// One guest's socket: its first message, its heartbeat and its limits.
import type { WebSocket } from 'ws'
import type { GuestConnection, GuestEvent } from '../connections.ts'
import {
  BEAT_MS, type Dismissal, GUEST_MESSAGES_IN_BEAT, type Hello, type HostMessage, readGuestMessage, SILENT_BEATS,
  VERSION,
} from '../protocol.ts'

/** In one beat. It allows for the messages of several beats, which a slow network can deliver at once. */
const MAX_MESSAGES = (SILENT_BEATS + 2) * GUEST_MESSAGES_IN_BEAT
/** A guest that has this much waiting for it has stopped reading. */
const MAX_UNREAD_BYTES = 4_000_000
/** The ping that the lobby shows is the median of this many. */
const PING_SAMPLES = 5
/** The time that a dismissed guest gets to read why. */
const FAREWELL_MS = 1000

export interface SocketOptions {
  address: string
  /** Why this guest is refused, or `null` if it may come in. */
  judge: (hello: Hello) => Dismissal | null
  onGuest: (guest: GuestConnection) => void
}

/** Runs a new socket until it closes. Returns the function that dismisses it. */
export function runGuestSocket(socket: WebSocket, options: SocketOptions): GuestConnection['dismiss'] {
  const { address, judge, onGuest } = options
  const heartbeat = setInterval(beat, BEAT_MS)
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
    clearInterval(heartbeat)
    socket.close()
    setTimeout(() => socket.terminate(), FAREWELL_MS).unref()
    if (lastEvent)
      onEvent?.(lastEvent)
  }

  function dismiss(reason: Dismissal, lastEvent?: GuestEvent): void {
    send({ type: 'dismissed', reason, version: VERSION })
    close(lastEvent)
  }

  /** The round does not wait for such a guest. */
  const expel = () => dismiss('misbehaved', { type: 'leave' })

  function ping(): void {
    pingsSentAt.push(performance.now())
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
    pings = [...pings, Math.round(performance.now() - sentAt)].slice(-PING_SAMPLES)
    onEvent?.({ type: 'measured', ping: pings.toSorted((a, b) => a - b)[(pings.length - 1) >> 1] })
  }

  function greet(hello: Hello): void {
    const refusal = judge(hello)
    if (refusal)
      return dismiss(refusal)
    state = 'open'
    silentBeats = 0
    ping()
    onGuest({ key: hello.key, name: hello.name, address, send, dismiss, listen: (listener) => { onEvent = listener } })
  }

  /** Counts a message, or a ping or pong of the WebSocket itself. Of a flood, nothing more is read. */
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
  // An error is a broken rule of WebSockets, such as a message that is too large.
  socket.on('error', expel)
  socket.on('close', () => close({ type: 'dropped' }))
  return dismiss
}
