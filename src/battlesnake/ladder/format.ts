// The JSON in which Battlesnake's engine serves a ladder game: a `Game` with the rules, and a frame for each turn.
import * as v from 'valibot'
import { RecordError } from '../../records/record.ts'
import { parseFields } from '../../records/schema.ts'
import { DEFAULT_SETTINGS } from '../state.ts'

/** More than a real game of 32 MB has. Parsing a whole file of `{},{},` would take a gigabyte. */
const MAX_OBJECTS = 3_000_000

/** Go writes an empty list as `null`, and may leave out a zero. */
const listOf = <Item extends v.GenericSchema>(item: Item) => v.nullish(v.array(item), [])
const NUMBER = v.nullish(v.pipe(v.number(), v.safeInteger()), 0)
const TEXT = v.nullish(v.string(), '')
const POINTS = listOf(v.pipe(v.object({ X: NUMBER, Y: NUMBER }), v.transform(({ X, Y }) => ({ x: X, y: Y }))))

/** A number that the engine writes as a text, such as `"14"`. It is `usual` if it is empty or left out. */
function numberOr(usual: number) {
  const read = v.transform((value: string | number) => value === '' ? usual : Number(value))
  return v.pipe(v.nullish(v.union([v.string(), v.number()]), ''), read, v.safeInteger())
}

const SNAKE = v.object({
  ID: v.string(), Name: TEXT, Body: POINTS, Health: NUMBER, Shout: TEXT, Squad: TEXT,
  Color: TEXT, HeadType: TEXT, TailType: TEXT, Latency: numberOr(0), Error: TEXT,
  Death: v.nullish(v.object({ Cause: TEXT, EliminatedBy: TEXT })),
})
const SNAKES = v.pipe(v.array(SNAKE), v.nonEmpty(), v.maxLength(100))
const FRAME = v.object({ Turn: NUMBER, Snakes: SNAKES, Food: POINTS, Hazards: POINTS })
const RULESET = v.object({
  name: TEXT,
  foodSpawnChance: numberOr(15),
  minimumFood: numberOr(1),
  damagePerTurn: numberOr(DEFAULT_SETTINGS.hazardDamagePerTurn),
  shrinkEveryNTurns: numberOr(DEFAULT_SETTINGS.royale.shrinkEveryNTurns),
})
const GAME = v.object({
  ID: TEXT, Status: TEXT, Width: NUMBER, Height: NUMBER,
  Ruleset: v.nullish(RULESET, {}), RulesetName: TEXT, Map: TEXT, SnakeTimeout: NUMBER,
})

export type LadderGame = v.InferOutput<typeof GAME>
export type Frame = v.InferOutput<typeof FRAME>
export type FrameSnake = v.InferOutput<typeof SNAKE>

/** The engine's keys are `Game` and `Frames`. Some tools save them as `game` and `frames`. */
export function parseLadderJson(text: string): { Game: unknown, Frames: unknown } {
  if (text.split(/[{[]/, MAX_OBJECTS + 1).length > MAX_OBJECTS)
    throw new RecordError('The ladder game is damaged: it has more values than any game.')
  try {
    const { game, frames, Game = game, Frames = frames } = JSON.parse(text)
    return { Game, Frames }
  }
  catch {
    // The parser's own message quotes the text.
    throw new RecordError('The ladder game is damaged or cut off: it is not valid JSON.')
  }
}

export function checkGame(json: unknown): LadderGame {
  return parseFields(v.object({ Game: GAME }), json, 'The ladder game').Game
}

/** The frames must be the turns from `firstTurn` on, each once and in order. */
export function checkFrames(json: unknown, firstTurn: number): Frame[] {
  const frames = parseFields(v.object({ Frames: v.nullable(v.array(FRAME)) }), json, 'The ladder game').Frames ?? []
  for (const [index, { Turn }] of frames.entries()) {
    if (Turn !== firstTurn + index)
      throw new RecordError(`The ladder game is damaged: it has turn ${Turn} in place of ${firstTurn + index}.`)
  }
  return frames
}
