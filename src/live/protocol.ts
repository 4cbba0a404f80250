// The messages of live play. Each is one JSON text on a WebSocket, and neither end trusts the other's.
import * as v from 'valibot'
import packageJson from '../../package.json'
import { DIRECTIONS } from '../engine/directions.ts'
import { MAX_PLAYERS } from '../engine/match/options.ts'
import { printable } from '../modes/printable.ts'

/** Both ends must have the same version, because each plays the moves on its own engine. */
export const VERSION = packageJson.version
/** One beat: the time between the host's pings. Either end drops a connection after `SILENT_BEATS` of silence. */
export const BEAT_MS = 500
export const SILENT_BEATS = 4
/** A guest sends at most this many keys in one beat. No player presses so many. */
export const GUEST_MESSAGES_IN_BEAT = 25

const text = (maxLength: number) => v.pipe(v.string(), v.maxLength(maxLength), v.transform(printable))
const COUNT = v.pipe(v.number(), v.safeInteger(), v.minValue(0))
const SEAT = v.pipe(COUNT, v.maxValue(MAX_PLAYERS - 1))
const NAME = text(64)
const DIRECTION = v.picklist(DIRECTIONS)

const ID = v.pipe(v.string(), v.regex(/^[a-z\d]{8}$/))

/** A guest's first message. */
const HELLO = v.object({
  type: v.literal('hello'),
  version: text(32),
  word: text(64),
  /** Identifies the device in this lobby. See `keyFor`. */
  key: text(64),
  name: NAME,
  /** Only from a terminal: the name that it was started with. It tells two terminals on one computer apart. */
  terminal: v.optional(NAME),
})

const GUEST_MESSAGE = v.variant('type', [
  HELLO,
  v.object({ type: v.literal('pong') }),
  // The name is sent as it is typed, since the match may start at any moment.
  v.object({ type: v.literal('name'), name: NAME, isFinal: v.boolean() }),
  // The guest has saved this many ticks of a round. `id` is the guest's own ID for it.
  v.object({ type: v.literal('saved'), id: ID, ticks: COUNT }),
  v.object({ type: v.literal('turn'), direction: DIRECTION }),
  // `resend` asks for the round's record again.
  v.object({ type: v.picklist(['pause', 'resume', 'resend', 'leave']) }),
])

const LOBBY_PLAYER = v.object({
  name: NAME,
  /** Its seat in the next match. */
  seat: SEAT,
  /** The round trip in milliseconds, but only if it is too long for good play. */
  lag: v.nullable(COUNT),
  isAway: v.boolean(),
  /** The matches that it has won in this lobby. */
  wins: COUNT,
})

const PHASE = v.variant('name', [
  v.object({ name: v.literal('countdown'), count: v.pipe(COUNT, v.maxValue(9)) }),
  v.object({ name: v.literal('running') }),
  v.object({ name: v.literal('paused'), by: v.optional(NAME), waitingFor: v.optional(NAME), isOwn: v.boolean() }),
])

const DISMISSAL = v.picklist(['word', 'guesses', 'version', 'full', 'removed', 'replaced', 'misbehaved', 'closed'])

const ROUND = {
  id: ID,
  /** The guest checks it by playing it. */
  record: v.unknown(),
  /** The guest's own seat, or `null` if it watches. */
  seat: v.nullable(SEAT),
  /** The guest's ID for a round of this match that it has saved. If that is gone, the player has deleted the match. */
  savedId: v.nullable(ID),
}

const HOST_MESSAGE = v.variant('type', [
  v.object({ type: v.literal('ping') }),
  v.object({ type: v.literal('dismissed'), reason: DISMISSAL, version: text(32) }),
  v.object({
    type: v.literal('lobby'),
    rules: text(400),
    players: v.pipe(v.array(LOBBY_PLAYER), v.maxLength(MAX_PLAYERS)),
    you: SEAT,
    isMatchOn: v.boolean(),
  }),
  v.object({ type: v.literal('round'), ...ROUND }),
  // An earlier round, which the guest has not saved to its end.
  v.object({ type: v.literal('missed'), ...ROUND }),
  v.object({ type: v.literal('phase'), phase: PHASE }),
  // `moves` has a digit for each seat, an index into `DIRECTIONS`. `check` is the checksum of the position after them.
  v.object({ type: v.literal('tick'), moves: v.pipe(text(MAX_PLAYERS), v.regex(/^[0-3]+$/)), check: COUNT }),
])

export type Hello = v.InferOutput<typeof HELLO>
export type GuestMessage = v.InferOutput<typeof GUEST_MESSAGE>
export type HostMessage = v.InferOutput<typeof HOST_MESSAGE>
export type RoundMessage = Extract<HostMessage, { type: 'round' | 'missed' }>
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
