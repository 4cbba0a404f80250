// The messages of live play. Each is one JSON text on a WebSocket, and neither end trusts the other's.
import * as v from 'valibot'
import packageJson from '../../package.json'
import { DIRECTIONS } from '../engine/directions.ts'
import { MAX_PLAYERS } from '../engine/match/options.ts'
import { printable } from '../modes/printable.ts'

/** Both ends must have the same version, because each plays the moves on its own engine. */
export const VERSION = packageJson.version
/** The host sends a ping this often. An end that hears nothing for `SILENT_BEATS` of them drops the connection. */
export const BEAT_MS = 500
export const SILENT_BEATS = 4
/** A guest sends no more than this between two beats. No player presses so many keys. */
export const GUEST_MESSAGES_IN_BEAT = 25

const text = (maxLength: number) => v.pipe(v.string(), v.maxLength(maxLength), v.transform(printable))
const COUNT = v.pipe(v.number(), v.safeInteger(), v.minValue(0))
const SEAT = v.pipe(COUNT, v.maxValue(MAX_PLAYERS - 1))
const NAME = text(64)
const DIRECTION = v.picklist(DIRECTIONS)

/** A guest's first message. `key` is a random text that a guest keeps, to get its seat back after a drop. */
const HELLO = v.object({ type: v.literal('hello'), version: text(32), word: text(64), key: text(64), name: NAME })

const GUEST_MESSAGE = v.variant('type', [
  HELLO,
  v.object({ type: v.literal('pong') }),
  v.object({ type: v.literal('name'), name: NAME }),
  v.object({ type: v.literal('turn'), direction: DIRECTION }),
  // `resend` asks for the round's record again.
  v.object({ type: v.picklist(['pause', 'resume', 'resend', 'leave']) }),
])

const LOBBY_PLAYER = v.object({
  name: NAME,
  /** Its seat in the next match, or `null` for someone who will watch. */
  seat: v.nullable(SEAT),
  /** The round trip in milliseconds. The host and the computer rivals have none. */
  ping: v.nullable(COUNT),
  isAway: v.boolean(),
})

const PHASE = v.variant('name', [
  v.object({ name: v.literal('countdown'), count: v.pipe(COUNT, v.maxValue(9)) }),
  v.object({ name: v.literal('running') }),
  v.object({ name: v.literal('paused'), by: v.optional(NAME), waitingFor: v.optional(NAME) }),
])

const DISMISSAL = v.picklist(['word', 'guesses', 'version', 'full', 'removed', 'replaced', 'misbehaved', 'closed'])

/** `record` is checked by playing it. `seat` is the guest's own, or `null` if it watches. */
const ROUND = { id: v.pipe(v.string(), v.regex(/^[a-z\d]{8}$/)), record: v.unknown(), seat: v.nullable(SEAT) }

const HOST_MESSAGE = v.variant('type', [
  v.object({ type: v.literal('ping') }),
  v.object({ type: v.literal('dismissed'), reason: DISMISSAL, version: text(32) }),
  v.object({
    type: v.literal('lobby'),
    rules: text(400),
    players: v.pipe(v.array(LOBBY_PLAYER), v.maxLength(16)),
    you: COUNT,
  }),
  v.object({ type: v.literal('round'), ...ROUND }),
  // An earlier round, whose end the guest may have missed.
  v.object({ type: v.literal('played'), ...ROUND }),
  v.object({ type: v.literal('phase'), phase: PHASE }),
  // `moves` has a digit for each seat, an index into `DIRECTIONS`. `check` is the checksum of the position after them.
  v.object({ type: v.literal('tick'), moves: v.pipe(v.string(), v.regex(/^[0-3]{2,4}$/)), check: COUNT }),
])

export type Hello = v.InferOutput<typeof HELLO>
export type GuestMessage = v.InferOutput<typeof GUEST_MESSAGE>
export type HostMessage = v.InferOutput<typeof HOST_MESSAGE>
export type LobbyPlayer = v.InferOutput<typeof LOBBY_PLAYER>
export type Dismissal = v.InferOutput<typeof DISMISSAL>

function reader<Message>(schema: v.GenericSchema<unknown, Message>) {
  const json = v.pipe(v.string(), v.parseJson(), schema)
  return (data: unknown): Message | null => {
    const { success, output } = v.safeParse(json, data, { abortEarly: true })
    return success ? output : null
  }
}

/** Each gives `null` for anything that is not a valid message. */
export const readGuestMessage = reader<GuestMessage>(GUEST_MESSAGE)
export const readHostMessage = reader<HostMessage>(HOST_MESSAGE)
