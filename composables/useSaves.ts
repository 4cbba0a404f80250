import { computed, proxyRefs, shallowReactive, shallowRef, watch } from 'vue'
import type { Saves } from '../src/app/model.ts'
import type { Platform } from '../src/app/platform.ts'
import type { UnsavedGame } from '../src/app/result/verdict.ts'
import { removeGame } from '../src/records/held.ts'
import type { GameRecord } from '../src/records/record.ts'
import type { StoredGame } from '../src/records/store.ts'

const SILENCE_MS = 2000
const RETRY_MS = 2000

/** Saves and deletes games. It holds a game only until the store has it, and retries a save that fails. */
export function useSaves({ clock, store }: Platform): Saves {
  const held = shallowReactive(new Map<string, UnsavedGame>())
  /** The records whose saves are still running, oldest first. */
  const sending = shallowReactive(new Set<GameRecord>())
  const isSilent = shallowRef(false)
  const revision = shallowRef(0)

  const unsaved = computed(() => [...held.values()].map((game) => {
    return isSilent.value ? { ...game, problem: 'saves get no answer' } : game
  }))

  /** Resolves to the error's message, or `null`. An error is ignored if another copy has already saved this record. */
  function save(game: StoredGame): Promise<string | null> {
    const isStored = () => store.locate(game).catch(() => null)
    return store.save(game).then(() => null, async (error: Error) => await isStored() ? null : error.message)
  }

  async function send({ id, record }: StoredGame): Promise<void> {
    sending.add(record)
    const problem = await save({ id, record })
    // During the save, the game may have been played further, or deleted.
    const latest = held.get(id)
    if (latest?.record === record && problem === null)
      held.delete(id)
    else if (latest)
      held.set(id, { ...latest, problem })
    sending.delete(record)
    if (problem === null)
      revision.value++
  }

  function retry(): void {
    [...held.values()].filter(({ record }) => !sending.has(record)).forEach(send)
  }

  function keep({ id, record }: StoredGame): void {
    held.set(id, { id, record, problem: held.get(id)?.problem ?? null })
    retry()
  }

  async function remove(id: string): Promise<void> {
    await removeGame(store, id, [held])
    revision.value++
  }

  function refresh(): void {
    retry()
    revision.value++
  }

  watch(() => [...sending].at(0), (oldest, _, onCleanup) => {
    isSilent.value = false
    if (oldest)
      onCleanup(clock.after(SILENCE_MS, () => { isSilent.value = true }))
  }, { flush: 'sync' })

  watch(() => held.size > 0 && sending.size === 0, (hasFailed, _, onCleanup) => {
    if (hasFailed)
      onCleanup(clock.after(RETRY_MS, retry))
  }, { flush: 'sync' })

  const problem = computed(() => unsaved.value.find(game => game.problem)?.problem ?? null)
  return proxyRefs({ unsaved, problem, revision, keep, remove, refresh })
}
