import * as v from 'valibot'
import type { Platform } from '../../../app/platform.ts'
import { checkContents, jsonIn } from '../../../records/backup/format.ts'
import { checkRecord } from '../../../records/parse.ts'
import { setupOf } from '../../../records/record.ts'
import { PREFERENCES, RECORD } from '../../../records/schema.ts'
import { Changes } from '../changes.ts'
import type { Answer, CallName, Calls, ResultOf } from '../protocol.ts'
import { createTabBots } from './bots.ts'
import type { TabGames } from './games.ts'

/** What the command does for a tab. */
export type Services = Pick<Platform, 'store' | 'players' | 'seatBot' | 'writeJson'>

const ID = v.pipe(v.string(), v.regex(/^[a-z\d-]{1,64}$/))
const JSON_LINES = v.pipe(v.string(), v.check(text => !text.trim().split('\n').map(jsonIn).includes(undefined)))
const EXTENSION = v.nullish(v.picklist(['json', 'jsonl']), 'json')
const CHANGE = v.object({ id: ID, fields: v.looseObject({}), kept: v.number(), added: v.string() })

const CALL = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ name: v.string(), args: v.array(v.unknown()), number: v.optional(v.number()) }),
)

/** The calls that concern all tabs. */
type SharedCalls = Pick<Calls, 'opening' | 'remove'>
type CallHandlers = { [Name in CallName]: (...args: unknown[]) => Promise<ResultOf<Name>> }

/** Answers one tab's calls. Each checks its arguments first, and throws if they are not valid. */
export function createHandlers(services: Services, games: TabGames, { opening, remove }: SharedCalls): CallHandlers {
  const { store, writeJson } = services
  const changes = new Changes()
  const unpack = (change: unknown) => changes.unpack(v.parse(CHANGE, change))

  return {
    ...createTabBots(services),
    opening,
    begin: async (change) => { unpack(change) },
    move: async change => games.move(unpack(change)),
    save: change => games.save(unpack(change)),
    locate(change) {
      const { id, record } = unpack(change)
      return store.locate({ id, record: v.parse(RECORD, record) })
    },
    load: id => store.load(v.parse(ID, id)),
    remove: id => remove(v.parse(ID, id)),
    list: () => store.list(),
    newestUnfinished: () => store.newestUnfinished(),
    best: (record, exceptId) => store.best(setupOf(checkRecord(record)), v.parse(v.nullish(ID), exceptId) ?? undefined),
    dailyDays: () => store.dailyDays(),
    stars: () => store.stars(),
    mazes: () => store.mazes(),
    contents: () => store.contents(),
    add: async contents => store.add(await checkContents(contents)),
    writeJson: (name, text, type) => writeJson(v.parse(ID, name), v.parse(JSON_LINES, text), v.parse(EXTENSION, type)),
    loadPreferences: () => store.loadPreferences(),
    savePreferences: preferences => store.savePreferences(v.parse(PREFERENCES, preferences)),
  }
}

async function run(handlers: CallHandlers, name: string, args: unknown[]): Promise<Answer> {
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
export async function answer(handlers: CallHandlers, message: string, reply: (text: string) => void) {
  const { name, args, number } = v.parse(CALL, message)
  const outcome = await run(handlers, name, args)
  if (number !== undefined)
    reply(JSON.stringify({ number, ...outcome }))
}
