import { computed, readonly, shallowRef } from 'vue'
import type { Store, StoredGame, Summary } from '../src/records/store.ts'
import type { Queue } from '../src/records/queue.ts'

/** The list of stored games, with one of them chosen. */
export function useRecords(store: Store, queue: Queue) {
  const isOpen = shallowRef(false)
  /** `null` while they load. */
  const games = shallowRef<Summary[] | null>(null)
  const cursor = shallowRef(0)
  const chosen = computed(() => games.value?.[cursor.value] ?? null)

  function open(): void {
    isOpen.value = true
    games.value = null
    cursor.value = 0
    void queue.add(async () => {
      games.value = await store.list()
    })
  }

  function close(): void {
    isOpen.value = false
    games.value = null
  }

  function choose(index: number): void {
    cursor.value = Math.max(0, Math.min(index, (games.value?.length ?? 0) - 1))
  }

  /** Loads the chosen game for `use`. If another copy has taken it away, the list is read again. */
  function withChosen(use: (game: StoredGame) => void): void {
    const id = chosen.value?.id
    if (id === undefined)
      return
    void queue.add(() => store.load(id)).then((game) => {
      if (isOpen.value)
        return game ? use(game) : open()
    })
  }

  return { isOpen: readonly(isOpen), games: computed(() => games.value), cursor: readonly(cursor), chosen, open, close, choose, withChosen }
}

export type Records = ReturnType<typeof useRecords>
