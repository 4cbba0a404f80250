import type { GameRecord, PackedOptions } from '../../records/record.ts'
import type { Receipt, Store } from '../../records/store.ts'
import { Recorder } from '../../records/recorder.ts'
import type { Progress } from '../protocol.ts'
import type { Link } from './link.ts'

/** What the server has of one game. */
interface Thread {
  key: string
  begun: Promise<unknown>
  knownTurns: number
}

/** The command's store, over HTTP. A game crosses whole once, and each save sends only what is new. */
export function createHttpStore({ call }: Link) {
  // All records of one Recorder share one options object, which tells games apart before they have an ID.
  const threads = new WeakMap<PackedOptions, Thread>()

  /** Tells the server of a game, before its first tick here. */
  function begin(record: GameRecord, receipt: Receipt | null): void {
    const key = crypto.randomUUID()
    // If this fails, so will each save, and that tells the player.
    const begun = call('begin', { key, record, receipt }).catch(() => {})
    threads.set(record.options, { key, begun, knownTurns: record.turns.length })
  }

  function progressOf({ options, date, ticks, score, length, cause, turns }: GameRecord): Progress {
    const { key, knownTurns } = threads.get(options)!
    return { key, date, ticks, score, length, cause, knownTurns, newTurns: turns.slice(knownTurns) }
  }

  const store: Store = {
    async save(record) {
      const thread = threads.get(record.options)!
      await thread.begun
      const receipt = await call('save', progressOf(record))
      thread.knownTurns = record.turns.length
      return receipt!
    },
    savePreferences: preferences => call('savePreferences', preferences),
    // A Store's reads never reject: once the command has gone, they find nothing.
    load: id => call('load', id).catch(() => null),
    list: () => call('list', null).catch(() => []),
    newestUnfinished: () => call('newestUnfinished', null).catch(() => null),
    best: setup => call('best', new Recorder(setup).toRecord(new Date())).catch(() => null),
    streak: today => call('streak', today).catch(() => 0),
    loadPreferences: () => call('loadPreferences', null).catch(() => ({})),
  }

  return { ...store, begin, progressOf }
}

export type HttpStore = ReturnType<typeof createHttpStore>
