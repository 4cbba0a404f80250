import * as v from 'valibot'
import { isDay } from '../../modes/days.ts'
import { checkRecord } from '../../records/parse.ts'
import { setupOf } from '../../records/record.ts'
import { RECORD } from '../../records/schema.ts'
import type { Store } from '../../records/store.ts'
import type { AnswerOf, CallName, Place } from '../protocol.ts'
import type { Ledger } from './ledger.ts'
import type { Tabs } from './tabs.ts'

const NAME = v.pipe(v.string(), v.regex(/^[a-z\d-]{1,64}$/))
const DAY = v.pipe(v.string(), v.check(isDay))
const CHOICE = v.optional(v.pipe(v.string(), v.maxLength(256)))
const PREFERENCES = v.object({ mode: CHOICE, maze: CHOICE, size: CHOICE, speed: CHOICE, theme: CHOICE })
const BEGINNING = v.object({ key: NAME, record: v.unknown(), receipt: v.nullable(v.object({ id: NAME, revision: NAME })) })

const { date, ticks, score, length, cause, turns } = RECORD.entries
const PROGRESS = v.object({ key: NAME, date, ticks, score, length, cause, knownTurns: ticks, newTurns: turns })

export type Handlers = { [Name in CallName]: (body: unknown) => Promise<AnswerOf<Name>> }

/** Answers the page's calls. Each checks its body first, and throws if that is not valid. */
export function createHandlers(store: Store, ledger: Ledger, tabs: Tabs, start: Place): Handlers {
  /** Once a game has been played, the command line's choice is out of date: to open it again would fork a continued game. */
  function place(): Place {
    if (ledger.outcomes().length > 0)
      return { to: 'home' }
    return start.to === 'play' ? { ...start, receipt: ledger.conceal(start.receipt) } : start
  }

  return {
    opening: async () => ({ place: place(), preferences: await store.loadPreferences() }),
    async begin(body) {
      const { key, record, receipt } = v.parse(BEGINNING, body)
      ledger.begin(key, checkRecord(record), receipt)
    },
    save: body => ledger.save(v.parse(PROGRESS, body)),
    load: body => store.load(v.parse(NAME, body)).then(ledger.conceal),
    list: () => store.list(),
    newestUnfinished: () => store.newestUnfinished().then(ledger.conceal),
    best: body => store.best(setupOf(checkRecord(body))).then(ledger.conceal),
    streak: body => store.streak(v.parse(DAY, body)),
    loadPreferences: () => store.loadPreferences(),
    savePreferences: body => store.savePreferences(v.parse(PREFERENCES, body)),
    quit: async () => tabs.expectQuit(),
  }
}
