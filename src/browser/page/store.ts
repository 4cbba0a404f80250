import { inOrder } from '../../records/in-order.ts'
import { newRecord } from '../../records/recorder.ts'
import type { Store } from '../../records/store.ts'
import type { Connection } from './connection.ts'

/** The command's store, as the page sees it. */
export function createRemoteStore({ call, save }: Connection): Store {
  return inOrder({
    save,
    load: id => call('load', id),
    remove: id => call('remove', id),
    list: () => call('list'),
    newestUnfinished: () => call('newestUnfinished'),
    // As a record, a setup has its walls packed, and can be checked.
    best: (setup, exceptId) => call('best', newRecord(setup, new Date()), exceptId),
    dailyDays: () => call('dailyDays'),
    stars: () => call('stars'),
    mazes: () => call('mazes'),
    loadPreferences: () => call('loadPreferences'),
    savePreferences: preferences => call('savePreferences', preferences),
  })
}
