import * as v from 'valibot'
import { DIRECTIONS } from '../engine/directions.ts'
import { MAX_PLAYERS } from '../engine/match/options.ts'
import { MAX_SEED_LENGTH, MAX_SIDE, MAX_SPEED, MIN_POSITION_SIDE, MIN_SPEED } from '../engine/options.ts'
import { STAGE_COUNT } from '../modes/campaign/index.ts'
import { isDay } from '../modes/days.ts'
import { MAX_NAME_LENGTH, printable } from '../modes/printable.ts'
import { ROUNDS_TO_WIN } from '../modes/series.ts'
import type { GameSetup } from '../modes/setup.ts'
import { ALL_MODES } from '../modes/table.ts'
import { MAX_TIMEOUT_MS, type PackedOptions, RECORD_FORMAT, RECORD_VERSION, RecordError } from './record.ts'
import { isTurns } from './turns.ts'

/** Parses untrusted JSON, or throws a `RecordError` that starts with `subject` and names the first bad field. */
export function parseFields<Schema extends v.GenericSchema>(schema: Schema, data: unknown, subject: string) {
  const { success, output, issues } = v.safeParse(schema, data, { abortEarly: true })
  if (success)
    return output as v.InferOutput<Schema>
  const field = v.getDotPath(issues[0])
  const why = field ? `its field "${field}" is missing or not valid` : 'it is not a JSON object'
  throw new RecordError(`${subject} is damaged: ${why}.`)
}

function whole(min: number, max = Number.MAX_SAFE_INTEGER) {
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max))
}

/** Tools that reformat JSON, such as PowerShell, may write a time in another ISO form. */
const TIMESTAMP = v.pipe(
  v.string(),
  v.isoTimestamp(),
  v.transform(text => new Date(text).toJSON()),
  v.string(),
  v.regex(/^\d{4}-/),
)

const RESULT = {
  ticks: whole(0),
  score: whole(0),
  length: whole(1),
  cause: v.nullable(v.picklist(['wall', 'body', 'full', 'goal', 'quit', 'won', 'lost', 'draw'])),
}

const NAME = v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH), v.transform(printable))
const TURNS = v.pipe(v.string(), v.check(isTurns))

/** One schema for each option of both engines. An option without one is a compile error, as parsing would drop it. */
const OPTIONS: { [Name in keyof Required<PackedOptions>]: v.GenericSchema<unknown, PackedOptions[Name]> } = {
  cols: whole(MIN_POSITION_SIDE, MAX_SIDE),
  rows: whole(MIN_POSITION_SIDE, MAX_SIDE),
  seed: v.pipe(v.string(), v.minLength(1), v.maxLength(MAX_SEED_LENGTH)),
  startSpeed: v.pipe(v.number(), v.minValue(MIN_SPEED), v.maxValue(MAX_SPEED)),
  foodScore: v.optional(v.number()),
  wrap: v.optional(v.boolean()),
  bonus: v.optional(v.boolean()),
  digits: v.optional(v.boolean()),
  startLength: v.optional(whole(2)),
  start: v.optional(v.object({ x: whole(0), y: whole(0), heading: v.picklist(DIRECTIONS) })),
  walls: v.optional(v.pipe(v.string(), v.check(text => !/[^\da-f]/.test(text)))),
  goal: v.optional(whole(1)),
  players: v.optional(whole(1, MAX_PLAYERS)),
  hunger: v.optional(v.boolean()),
  minFood: v.optional(whole(0)),
  foodChance: v.optional(whole(0, 100)),
  alwaysGrow: v.optional(v.boolean()),
  hazardDamage: v.optional(whole(0, 100)),
  shrinkEvery: v.optional(v.nullable(whole(1))),
  lanes: v.optional(v.boolean()),
}

/** The fields that every version of the format has. */
export const HEADER = v.object({ format: v.literal(RECORD_FORMAT), version: whole(1) })

/** Unknown fields are dropped, so the path in an error message has only names from this file. */
export const RECORD = v.object({
  format: v.literal(RECORD_FORMAT),
  version: whole(1, RECORD_VERSION),
  mode: v.picklist(ALL_MODES),
  maze: v.nullable(NAME),
  day: v.nullable(v.pipe(v.string(), v.check(isDay))),
  date: TIMESTAMP,
  imported: v.boolean(),
  practice: v.optional(v.literal(true)),
  ...RESULT,
  options: v.object(OPTIONS),
  player: v.optional(NAME),
  caption: v.optional(NAME),
  stage: v.optional(v.object({ number: whole(1, STAGE_COUNT), par: whole(1) })),
  match: v.optional(v.object({
    seats: v.array(NAME),
    wins: v.array(whole(0, ROUNDS_TO_WIN)),
    live: v.optional(v.object({ seat: v.nullable(whole(0, MAX_PLAYERS - 1)), names: v.array(NAME) })),
  })),
  // The engine checks the rest of it.
  position: v.optional(v.custom<NonNullable<GameSetup['position']>>(value => v.is(v.object({}), value))),
  timeout: v.optional(whole(1, MAX_TIMEOUT_MS)),
  turns: TURNS,
  ghost: v.optional(v.object({ ...RESULT, turns: TURNS })),
})

/** Only the shape is checked here. Home ignores the names and values that it does not know. */
export const PREFERENCES = v.record(v.pipe(v.string(), v.regex(/^[a-z]{1,16}$/)), v.pipe(v.string(), v.maxLength(300)))
