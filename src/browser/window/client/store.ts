import { inOrder } from '../../../records/in-order.ts'
import { newRecord } from '../../../records/recorder.ts'
import type { Store } from '../../../records/store.ts'
import type { Connection } from './connection.ts'

/** The command's store, as a tab sees it. */
export function createRemoteStore({ call, callWithGame }: Connection): Store {
  return inOrder({
    save: game => callWithGame('save', game),
    locate: game => callWithGame('locate', game),
    load: id => call('load', id),
    remove: id => call('remove', id),
    list: () => call('list'),
    newestUnfinished: () => call('newestUnfinished'),
    // The setup is sent as a record, which packs its walls and lets the command check it.
    best: (setup, exceptId) => call('best', newRecord(setup, new Date()), exceptId),
    dailyDays: () => call('dailyDays'),
    stars: () => call('stars'),
    mazes: () => call('mazes'),
    contents: () => call('contents'),
    add: contents => call('add', contents),
    loadPreferences: () => call('loadPreferences'),
    savePreferences: preferences => call('savePreferences', preferences),
  })
}
