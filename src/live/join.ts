// A guest's connection to the host, in a terminal or a browser. It reconnects by itself.
import ReconnectingWebSocket from 'partysocket/ws'
import { HUMAN } from '../modes/series.ts'
import { checkRecord } from '../records/parse.ts'
import { type GameRecord, RecordError } from '../records/record.ts'
import { seenFrom } from '../records/recorder.ts'
import type { HostConnection, HostEvent } from './connections.ts'
import type { LobbyAddress } from './link.ts'
import {
  BEAT_MS, type Dismissal, GUEST_MESSAGES_IN_BEAT, type GuestMessage, type HostMessage, readHostMessage, SILENT_BEATS,
  VERSION,
} from './protocol.ts'

/** A record of `MAX_TICKS` fits in this, however much its snakes turn. */
export const MAX_HOST_MESSAGE_BYTES = 2_000_000
const MAX_TICKS = 200_000
/** In one beat. A host sends far fewer, even at the highest speed. */
const MAX_MESSAGES = 5000
const MAX_RECORDS = 100
/** What one host can make a guest store. Even a small round takes a block of the disk, and a tick adds its turns. */
const MAX_STORED_BYTES = 100_000_000
const BLOCK_BYTES = 4096
const TICK_BYTES = 8
/** The beats without an answer before a guest gives up: at first, and once it has been in the lobby. */
const FIRST_PATIENCE = 5000 / BEAT_MS
const LATER_PATIENCE = 60_000 / BEAT_MS

const NOT_VALID = 'The host sent something that is not part of the game.'

function explain(reason: Dismissal, hostVersion: string): string {
  return {
    word: 'The word after the # is wrong. Each lobby has a new one.',
    guesses: 'Too many wrong words were tried. Wait a minute, and try again.',
    version: `The host has temir-sg ${hostVersion}, and this is ${VERSION}. `
      + 'Use the same version, or open the link in a browser.',
    full: 'The lobby is full.',
    removed: 'The host has removed you.',
    replaced: 'You have joined again from another tab.',
    misbehaved: 'The host refused what this game sent.',
    closed: 'The host has left.',
  }[reason]
}

/** Throws a `RecordError` unless the record is a live round that plays out as it claims. */
function readRound(unchecked: unknown, seat: number | null): GameRecord {
  const record = checkRecord(unchecked, MAX_TICKS)
  if (!record.match?.live || record.match.seats[seat ?? 0] !== HUMAN)
    throw new RecordError(NOT_VALID)
  return seenFrom(record, seat)
}

function bytesToStore({ type }: HostMessage, length: number): number {
  return type === 'round' || type === 'played' ? Math.max(length, BLOCK_BYTES) : type === 'tick' ? TICK_BYTES : 0
}

export interface JoinOptions {
  address: LobbyAddress
  /** A random text that stays the same through a reload. */
  key: string
  /** It is empty if the player has not chosen one. */
  name: string
  /** The WebSocket class, where there is no global one. */
  WebSocket?: unknown
}

/** `firstAnswer` resolves to `null` once the host has let this guest in, or else to the reason that it has not. */
export function joinLobby({ address: { host, word, isSecure }, key, name, WebSocket }: JoinOptions) {
  const socket = new ReconnectingWebSocket(`${isSecure ? 'wss' : 'ws'}://${host}/`, [], {
    WebSocket, minReconnectionDelay: 250, maxReconnectionDelay: 1000, connectionTimeout: 3000, minUptime: 1000,
  })
  const heartbeat = setInterval(beat, BEAT_MS)
  const earlyEvents: HostEvent[] = []
  let onEvent = (event: HostEvent): void => { earlyEvents.push(event) }
  let onFirstAnswer: (refusal: string | null) => void
  const firstAnswer = new Promise<string | null>((resolve) => { onFirstAnswer = resolve })
  let hasJoined = false
  let silentBeats = 0
  let storedBytes = 0
  let inThisBeat = { sent: 0, messages: 0, records: 0 }

  function send(message: GuestMessage): void {
    if (socket.readyState === socket.OPEN)
      socket.send(JSON.stringify(message))
  }

  /** Text that is pasted by mistake acts as keys, and the host would take so many messages for a flood. */
  function sendForPlayer(message: GuestMessage): void {
    if (message.type === 'name')
      name = message.name
    if (++inThisBeat.sent <= GUEST_MESSAGES_IN_BEAT)
      send(message)
  }

  function leave(): void {
    send({ type: 'leave' })
    clearInterval(heartbeat)
    socket.onclose = socket.onmessage = null
    socket.close()
  }

  function end(why: string): void {
    leave()
    onFirstAnswer(why)
    onEvent({ type: 'ended', why })
  }

  /** Silence is counted in beats and not by the clock, so that a phone that wakes up does not give up at once. */
  function beat(): void {
    inThisBeat = { sent: 0, messages: 0, records: 0 }
    silentBeats++
    if (silentBeats > (hasJoined ? LATER_PATIENCE : FIRST_PATIENCE))
      end(`There is no answer from ${host}. Is the lobby open, and are you on the same network?`)
    else if (silentBeats % (SILENT_BEATS + 1) === 0 && socket.readyState === socket.OPEN)
      socket.reconnect()
  }

  function receive(message: HostMessage): void {
    if (message.type === 'dismissed')
      return end(explain(message.reason, message.version))
    if (message.type === 'ping')
      return send({ type: 'pong' })
    hasJoined = true
    onFirstAnswer(null)
    if (message.type !== 'round' && message.type !== 'played')
      return onEvent(message)
    if (++inThisBeat.records > MAX_RECORDS)
      return end(NOT_VALID)
    onEvent({ type: message.type, id: message.id, record: readRound(message.record, message.seat) })
  }

  socket.onopen = () => send({ type: 'hello', version: VERSION, word, key, name })
  socket.onclose = () => hasJoined && onEvent({ type: 'lost' })
  socket.onmessage = ({ data }) => {
    const isInLimits = ++inThisBeat.messages <= MAX_MESSAGES && data.length <= MAX_HOST_MESSAGE_BYTES
    const message = isInLimits ? readHostMessage(data) : null
    storedBytes += message ? bytesToStore(message, data.length) : 0
    silentBeats = 0
    try {
      return message && storedBytes <= MAX_STORED_BYTES ? receive(message) : end(NOT_VALID)
    }
    catch (error) {
      if (!(error instanceof RecordError))
        throw error
      end(NOT_VALID)
    }
  }

  function listen(listener: typeof onEvent): void {
    onEvent = listener
    earlyEvents.splice(0).forEach(event => onEvent(event))
  }

  const connection: HostConnection = { listen, send: sendForPlayer, leave }
  return { connection, firstAnswer }
}
