import { computed, proxyRefs, shallowRef } from 'vue'
import type { Records } from '../src/app/model.ts'
import type { Queue } from '../src/records/queue.ts'
import type { Store, Summary } from '../src/records/store.ts'

export interface UseRecordsOptions {
  store: Store
  queue: Queue
}

/** The list of stored games, with one of them chosen. */
export function useRecords({ store, queue }: UseRecordsOptions): Records {
  const games = shallowRef<Summary[]>([])
  const notice = shallowRef('Reading the records...')
  const cursor = shallowRef(0)
  const chosen = computed(() => games.value[cursor.value] ?? null)

  function choose(index: number): void {
    cursor.value = Math.max(0, Math.min(index, games.value.length - 1))
  }

  function refresh(): void {
    void queue.add(async () => {
      try {
        games.value = await store.list()
        notice.value = 'No games yet. Go and play one!'
      }
      catch (error) {
        games.value = []
        notice.value = `Cannot read the records: ${(error as Error).message}`
      }
      choose(cursor.value)
    })
  }

  refresh()
  return proxyRefs({ games, notice, cursor, chosen, choose, refresh })
}
