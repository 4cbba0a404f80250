// Reads one request, or the log that `battlesnake play --output` writes: the game, a request for each turn, the result.
import * as v from 'valibot'
import type { Match } from '../engine/match/match.ts'
import { SPEEDS } from '../modes/boards.ts'
import { MAX_NAME_LENGTH, printable } from '../modes/printable.ts'
import { isOwnBot } from '../modes/series.ts'
import type { GameSetup } from '../modes/setup.ts'
import { shortName } from '../modes/short-name.ts'
import { matchModeOf } from '../modes/table.ts'
import type { GameLog } from '../records/game-log.ts'
import { MAX_TIMEOUT_MS, RecordError } from '../records/record.ts'
import { jsonValuesIn, lineAt } from './json-values.ts'
import { type BattlesnakeRequest, checkRequest, matchOf } from './request.ts'

/** Each turn is checked on a board of its own, so this bounds the time: 32,000 turns on the largest official board. */
const MAX_CELLS_OF_ALL_TURNS = 20_000_000
const MAX_NAME_SHOWN = 16
const KNOWN_MAPS = ['', 'standard', 'royale', 'empty']
const KNOWN_RULESETS = ['standard', 'solo', 'royale', 'constrictor', 'wrapped', 'wrapped_constrictor']

const ANOTHER_GAME = 'Another game starts here, and a file may hold only one.'

/** `contradiction` is our own field, which `export` adds. */
const GAME_LINE = v.object({
  ruleset: v.object({}), board: v.optional(v.never()), contradiction: v.optional(v.string()),
})
const RESULT_LINE = v.object({ winnerId: v.nullish(v.string()), isDraw: v.boolean() })

/** A request as the file has it, with the fields that we do not know. */
interface LoggedRequest {
  game?: object
  board: { snakes: { id: string }[] }
  you: { id: string }
}

export interface OfficialGame {
  log: GameLog
  /** One for each of the log's positions. */
  requests: LoggedRequest[]
  /** The snakes' IDs, by seat. */
  ids: string[]
  /** The log's last line, if it has a result. */
  result?: unknown
  /** Why a ladder game may not have followed the rules in `log.setup`, if so. */
  contradiction?: string
}

/** The values of a log, each with its place. A value is `undefined` where the log is cut off. */
type Entries = Iterable<{ value: unknown, offset: number }>
/** The start of a message about the entry at an offset. */
type PlaceOf = (offset: number) => string

interface Turn {
  body: LoggedRequest
  request: BattlesnakeRequest
  offset: number
}

/** Adds the place to any `RecordError` that `read` throws. */
function at<Result>(placeOf: PlaceOf, offset: number, read: () => Result): Result {
  try {
    return read()
  }
  catch (error) {
    throw error instanceof RecordError ? new RecordError(placeOf(offset) + error.message) : error
  }
}

function checkFollows({ game, turn, board }: BattlesnakeRequest, before: BattlesnakeRequest, count: number): void {
  const isSameBoard = board.width === before.board.width && board.height === before.board.height
  const areSameSnakes = board.snakes.every(({ id }) => before.board.snakes.some(snake => snake.id === id))
  if (game.id !== before.game.id || !isSameBoard || !areSameSnakes)
    throw new RecordError(ANOTHER_GAME)
  if (turn !== before.turn && turn !== before.turn + 1)
    throw new RecordError(`Turn ${turn} follows turn ${before.turn}, and a log must have every turn, in order.`)
  if (count * board.width * board.height > MAX_CELLS_OF_ALL_TURNS)
    throw new RecordError(`The log is over ${count - 1} turns, which is too long for a board of this size.`)
}

function readLines(entries: Entries, placeOf: PlaceOf) {
  const turns: Turn[] = []
  let result: v.InferOutput<typeof RESULT_LINE> | undefined
  let gameLine: v.InferOutput<typeof GAME_LINE> | undefined
  let isCutOff = false

  function addTurn(body: unknown, offset: number): void {
    const [request, before] = [checkRequest(body), turns.at(-1)?.request]
    if (before)
      checkFollows(request, before, turns.length + 1)
    // A server's own log has the first turn twice: for `/start` and for `/move`.
    if (request.turn !== before?.turn)
      turns.push({ body: body as LoggedRequest, request, offset })
  }

  function addLine(value: unknown, offset: number): void {
    const isGameLine = v.is(GAME_LINE, value)
    const isResult = v.is(RESULT_LINE, value)
    if ((isGameLine && gameLine) || (isResult && result))
      throw new RecordError(ANOTHER_GAME)
    if (isResult)
      result = value
    else if (isGameLine)
      gameLine = value
    else
      addTurn(value, offset)
  }

  for (const { value, offset } of entries) {
    if (value === undefined)
      isCutOff = true
    else
      at(placeOf, offset, () => addLine(value, offset))
  }
  if (turns.length === 0)
    throw new RecordError(`The Battlesnake file ${isCutOff ? 'is cut off before it has one whole' : 'has no'} turn.`)
  return { turns, gameLine, result, isCutOff }
}

function warningsAbout({ game: { map, ruleset } }: BattlesnakeRequest): string[] {
  const quoted = (name: string) => `"${printable(name.slice(0, 40))}"`
  const warnings = [
    !KNOWN_MAPS.includes(map) && `Unknown map ${quoted(map)}: its hazards stay where the file has them.`,
    !KNOWN_RULESETS.includes(ruleset.name) && `Unknown ruleset ${quoted(ruleset.name)}: the usual rules apply.`,
    ruleset.settings.hazardDamagePerTurn < 0 && 'Its hazards heal, which ours cannot: here they do nothing.',
  ]
  return warnings.filter(warning => warning !== false)
}

/** A name for the screens, which would otherwise cut off its start, and take `human` or `2` for one of our players. */
function seatNameOf(name: string, names: string[]): string {
  const short = shortName(name, names, MAX_NAME_SHOWN)
  return isOwnBot(short) ? short : `"${short}"`
}

function setupOfMatch({ options: rules }: Match, names: string[], timeout: number): GameSetup {
  const options = { ...rules, startSpeed: SPEEDS.normal }
  const match = { seats: names.map(name => seatNameOf(name, names)), wins: names.map(() => 0) }
  const setup = { mode: matchModeOf(options), maze: null, day: null, options, match }
  return timeout > 0 ? { ...setup, timeout: Math.min(timeout, MAX_TIMEOUT_MS) } : setup
}

/** Throws a `RecordError` with the cause if the text is damaged, or its game cannot be played. */
export function readLog(text: string): OfficialGame {
  return readEntries(jsonValuesIn(text), offset => lineAt(text, offset) > 1 ? `line ${lineAt(text, offset)}: ` : '')
}

export function readEntries(entries: Entries, placeOf: PlaceOf): OfficialGame {
  const { turns, gameLine, result, isCutOff } = readLines(entries, placeOf)
  const first = turns[0].request
  const { snakes } = first.board
  const ids = [...new Set([...snakes, first.you].map(({ id }) => id))]
  const names = ids.map((_, seat) => printable(snakes[seat]?.name.trim().slice(0, MAX_NAME_LENGTH) || 'Unnamed'))
  // With one snake, the official command plays a solo game under any ruleset's name.
  const seating = { ids, isSolo: ids.length === 1 }
  const matchAt = ({ request, offset }: Turn) => at(placeOf, offset, () => matchOf(request, seating).match)
  const positions = turns.map(turn => matchAt(turn).position())
  const winnerSeat = ids.findIndex(id => id === result?.winnerId)
  const winner = winnerSeat >= 0 ? winnerSeat : result?.isDraw ? 'draw' : null
  // A request without hazards gives no damage, so the rules come from the turn that has the most.
  const fullest = turns.reduce((a, b) => b.request.board.hazards.length > a.request.board.hazards.length ? b : a)
  const cutOff = isCutOff ? [`The file is cut off after turn ${turns.at(-1)!.request.turn}.`] : []
  const warnings = [...warningsAbout(first), ...cutOff]
  return {
    log: { setup: setupOfMatch(matchAt(fullest), names, first.game.timeout), names, positions, winner, warnings },
    requests: turns.map(({ body }) => body),
    ids,
    result,
    contradiction: gameLine?.contradiction && printable(gameLine.contradiction.slice(0, 100)),
  }
}

/** The last line of a log. A solo game has no winner, and is not a draw. */
export function resultLine(winner: { id: string, name: string } | undefined, players: number) {
  return { winnerId: winner?.id ?? '', winnerName: winner?.name ?? '', isDraw: !winner && players > 1 }
}

/** The logged request of a tick, as it was sent to the living snake in `seat`. */
export function loggedRequest({ requests, ids, log }: OfficialGame, tick: number, seat: number): LoggedRequest {
  const request = requests[tick - (log.positions[0].ticks ?? 0)]
  const you = request.board.snakes.find(({ id }) => id === ids[seat])!
  return { ...request, you: request.you.id === you.id ? { ...you, ...request.you } : you }
}
