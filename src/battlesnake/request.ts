// Reads a request of the Battlesnake API.
import * as v from 'valibot'
import { FULL_HEALTH } from '../engine/match/contestant.ts'
import { Match } from '../engine/match/match.ts'
import { MAX_PLAYERS, MIN_PLAYERS } from '../engine/match/options.ts'
import type { GivenSnake } from '../engine/match/position.ts'
import type { GivenMatchPosition, MatchOptions } from '../engine/match/types.ts'
import { MAX_SEED_LENGTH, MAX_SIDE, MIN_POSITION_SIDE } from '../engine/options.ts'
import type { Cell } from '../engine/types.ts'
import { RecordError } from '../records/record.ts'
import { parseFields } from '../records/schema.ts'
import { DEFAULT_TIMEOUT_MS } from './state.ts'

const WHOLE = v.pipe(v.number(), v.safeInteger())
const COUNT = v.pipe(WHOLE, v.minValue(0))
/** A game's ID becomes its seed. */
const ID = v.pipe(v.string(), v.maxLength(MAX_SEED_LENGTH))
const POINT = v.object({ x: WHOLE, y: WHOLE })
/** Go writes an empty list as `null`. */
const POINTS = v.nullish(v.array(POINT), [])

const SNAKE = v.object({
  id: ID,
  name: v.nullish(v.string(), ''),
  health: WHOLE,
  body: v.pipe(v.array(POINT), v.nonEmpty()),
  shout: v.nullish(v.string(), ''),
  squad: v.nullish(v.string(), ''),
})

/** The defaults are those of the official command. */
const SETTINGS = v.object({
  foodSpawnChance: v.nullish(COUNT, 15),
  minimumFood: v.nullish(COUNT, 1),
  hazardDamagePerTurn: v.nullish(WHOLE, 14),
  royale: v.nullish(v.object({ shrinkEveryNTurns: v.nullish(COUNT, 25) }), {}),
})

const GAME = v.object({
  id: v.nullish(ID, ''),
  ruleset: v.nullish(v.object({ name: v.nullish(v.string(), 'standard'), settings: v.nullish(SETTINGS, {}) }), {}),
  map: v.nullish(v.string(), ''),
  timeout: v.nullish(COUNT, DEFAULT_TIMEOUT_MS),
})

const REQUEST = v.object({
  game: v.nullish(GAME, {}),
  turn: v.nullish(COUNT, 0),
  board: v.object({ width: WHOLE, height: WHOLE, snakes: v.array(SNAKE), food: POINTS, hazards: POINTS }),
  you: v.object({ id: ID }),
})

/** The fields of a request that we use, with defaults for those that were left out. */
export type BattlesnakeRequest = v.InferOutput<typeof REQUEST>
type ApiPoint = v.InferOutput<typeof POINT>

/** A request leaves out dead snakes. This fills the seat of one. */
const ABSENT_SNAKE: GivenSnake = { body: [[0, 0]], health: 0, died: 'hunger' }

function refuse(why: string): never {
  throw new RecordError(`The Battlesnake game cannot be played: ${why}.`)
}

function checkPlayable({ game, board: { width, height, snakes }, you }: BattlesnakeRequest): void {
  const squads = snakes.map(({ squad }) => squad).filter(Boolean)
  if (game.ruleset.name === 'squad' || new Set(squads).size < squads.length)
    refuse('it has squads')
  const ids = new Set(snakes.map(({ id }) => id))
  if (ids.size < snakes.length)
    refuse('two of its snakes have the same id')
  if (ids.add(you.id).size > MAX_PLAYERS)
    refuse(`it has ${ids.size} snakes, and the limit is ${MAX_PLAYERS}`)
  if (Math.min(width, height) < MIN_POSITION_SIDE || Math.max(width, height) > MAX_SIDE)
    refuse(`its board is ${width}x${height}, and a side must be from ${MIN_POSITION_SIDE} to ${MAX_SIDE}`)
}

/** Checks a parsed body, and drops the fields that we do not use. Throws a `RecordError`. */
export function checkRequest(body: unknown): BattlesnakeRequest {
  const request = parseFields(REQUEST, body, 'The Battlesnake request')
  checkPlayable(request)
  return request
}

/** The rules of a request's game. The game's ID is the seed, from which future food comes. */
export function matchOptionsOf({ game, board }: BattlesnakeRequest): MatchOptions {
  const { name, settings } = game.ruleset
  const isRoyale = name === 'royale' || game.map === 'royale'
  // The settings give a damage in every game. It is negative where hazards heal, which the engine cannot do.
  const canHaveHazards = isRoyale || board.hazards.length > 0 || !['', 'standard', 'empty'].includes(game.map)
  // The map `empty` places no food, whatever the settings say.
  const { minimumFood, foodSpawnChance } = game.map === 'empty' ? { minimumFood: 0, foodSpawnChance: 0 } : settings
  return {
    cols: board.width,
    rows: board.height,
    seed: game.id || undefined,
    wrap: name.includes('wrapped'),
    hunger: true,
    minFood: Math.min(minimumFood, board.width * board.height),
    foodChance: Math.min(foodSpawnChance, 100),
    alwaysGrow: name.includes('constrictor'),
    hazardDamage: canHaveHazards ? Math.max(0, Math.min(settings.hazardDamagePerTurn, FULL_HEALTH)) : 0,
    shrinkEvery: (isRoyale && settings.royale.shrinkEveryNTurns) || null,
  }
}

const keyOf = ({ x, y }: ApiPoint) => `${x},${y}`

/** The snakes of `board.snakes`, in that order, with the food, the hazards and the tick. */
function matchPositionOf({ board, turn }: BattlesnakeRequest): GivenMatchPosition {
  const cellOf = ({ x, y }: ApiPoint): Cell => [x, board.height - 1 - y]

  /** The API repeats the tail's cell once for each cell that the snake will still grow. */
  function snakeOf({ body, health }: BattlesnakeRequest['board']['snakes'][number]): GivenSnake {
    const tail = body[body.length - 1]
    const length = body.findLastIndex(({ x, y }) => x !== tail.x || y !== tail.y) + 2
    return { body: body.slice(0, length).map(cellOf), growing: body.length - length, health }
  }

  // Some maps put food twice on one cell, or under a snake. A cell of the engine holds only one thing.
  const taken = new Set(board.snakes.flatMap(({ body }) => body).map(keyOf))
  const food = board.food.filter(point => !taken.has(keyOf(point)) && taken.add(keyOf(point)))
  // Some maps store their own state as hazards outside the board.
  const hazards = board.hazards.filter(({ x, y }) => x >= 0 && y >= 0 && x < board.width && y < board.height)
  return { snakes: board.snakes.map(snakeOf), food: food.map(cellOf), hazards: hazards.map(cellOf), ticks: turn }
}

export interface SeatingOptions {
  /** The snakes' IDs by seat, to keep the seats of an earlier turn. By default the seats follow `board.snakes`. */
  ids?: readonly string[]
  /** Whether one snake plays on alone. Otherwise it has won. */
  isSolo?: boolean
}

/** The match at a request's position, and the seat of `you`. A dead `you` is seated after the living snakes. */
export function matchOf(request: BattlesnakeRequest, seating: SeatingOptions = {}): { match: Match, seat: number } {
  const living = request.board.snakes.map(({ id }) => id)
  const { ids = [...new Set([...living, request.you.id])], isSolo = request.game.ruleset.name === 'solo' } = seating
  const position = matchPositionOf(request)
  const players = isSolo ? ids.length : Math.max(ids.length, MIN_PLAYERS)
  const snakeIn = (seat: number) => position.snakes[living.indexOf(ids[seat])] ?? ABSENT_SNAKE
  const snakes = Array.from({ length: players }, (_, seat) => snakeIn(seat))
  try {
    const match = new Match({ ...matchOptionsOf(request), players }, { ...position, snakes })
    return { match, seat: ids.indexOf(request.you.id) }
  }
  catch (error) {
    const { message } = error as RangeError
    refuse(message.endsWith(']') ? `${message}, counting from the top left` : message)
  }
}

/** Turns the parsed body of a `/move` into a match, and the seat of `you`. Throws a `RecordError` that says why not. */
export function fromBattlesnake(request: unknown): { match: Match, seat: number } {
  return matchOf(checkRequest(request))
}
