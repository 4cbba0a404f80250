import * as v from 'valibot'
import { isDay } from '../../modes/days.ts'
import { checkRecord } from '../../records/parse.ts'
import { setupOf } from '../../records/record.ts'
import type { Store } from '../../records/store.ts'
import { Changes } from '../changes.ts'
import type { Answer, CallName, Opening, ResultOf } from '../protocol.ts'
import type { TabGames } from './games.ts'

const ID = v.pipe(v.string(), v.regex(/^[a-z\d-]{1,64}$/))
const DAY = v.pipe(v.string(), v.check(isDay))
const PREFERENCES = v.record(v.pipe(v.string(), v.regex(/^[a-z]{1,16}$/)), v.pipe(v.string(), v.maxLength(256)))
const CHANGE = v.object({ id: ID, fields: v.looseObject({}), kept: v.number(), added: v.string() })

const QUESTION = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ name: v.string(), args: v.array(v.unknown()), number: v.optional(v.number()) }),
)

type Handlers = { [Name in CallName]: (...args: unknown[]) => Promise<ResultOf<Name>> }

/** Answers one tab's calls. Each checks its arguments first, and throws if they are not valid. */
export function createHandlers(store: Store, games: TabGames, opening: () => Promise<Opening>): Handlers {
  const changes = new Changes()
  const unpack = (change: unknown) => changes.unpack(v.parse(CHANGE, change))

  return {
    opening,
    begin: async (change) => { unpack(change) },
    move: async change => games.move(unpack(change)),
    save: change => games.save(unpack(change)),
    load: id => store.load(v.parse(ID, id)),
    list: () => store.list(),
    newestUnfinished: () => store.newestUnfinished(),
    best: (record, exceptId) => store.best(setupOf(checkRecord(record)), v.parse(v.nullish(ID), exceptId) ?? undefined),
    streak: today => store.streak(v.parse(DAY, today)),
    loadPreferences: () => store.loadPreferences(),
    savePreferences: preferences => store.savePreferences(v.parse(PREFERENCES, preferences)),
  }
}

async function run(handlers: Handlers, name: string, args: unknown[]): Promise<Answer> {
  if (!Object.hasOwn(handlers, name))
    return { problem: 'there is no such call' }
  try {
    return { result: await handlers[name as CallName](...args) }
  }
  catch (error) {
    return { problem: v.isValiError(error) ? 'the call is not valid' : (error as Error).message }
  }
}

/** Does what a message asks, and replies if it has a number. */
export async function answer(handlers: Handlers, message: string, reply: (text: string) => void): Promise<void> {
  const { name, args, number } = v.parse(QUESTION, message)
  const outcome = await run(handlers, name, args)
  if (number !== undefined)
    reply(JSON.stringify({ number, ...outcome }))
}
