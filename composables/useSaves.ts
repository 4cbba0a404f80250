import { computed, proxyRefs, shallowReactive, shallowRef } from 'vue'
import type { Host } from '../src/app/host.ts'
import type { Saves } from '../src/app/model.ts'
import type { Save } from '../src/app/verdict.ts'
import type { GameRecord } from '../src/records/record.ts'
import type { StoredGame } from '../src/records/store.ts'

const SILENCE_MS = 2000

export interface UseSavesOptions {
  host: Host
}

/** Brings the latest state of each game to the store, and knows which have arrived. */
export function useSaves({ host: { clock, store } }: UseSavesOptions): Saves {
  const games = shallowReactive(new Map<string, StoredGame & Save>())
  const silence = shallowRef<string | null>(null)
  let cancelSilence: (() => void) | undefined

  const unsaved = computed(() => [...games.values()].filter(({ isSaved }) => !isSaved))

  const sending = new Set<GameRecord>()

  async function send(key: string, { id, record }: StoredGame): Promise<void> {
    sending.add(record)
    if (sending.size === 1)
      timeSilence()
    // The game may move on while this state is on its way.
    try {
      const storedId = await store.save({ id, record })
      const latest = games.get(key)!
      games.set(key, { ...latest, id: storedId, isSaved: latest.record === record, problem: null })
    }
    catch (error) {
      games.set(key, { ...games.get(key)!, problem: (error as Error).message })
    }
    sending.delete(record)
    timeSilence()
  }

  function retry(): void {
    for (const [key, game] of games) {
      if (!game.isSaved && !sending.has(game.record))
        void send(key, game)
    }
  }

  function timeSilence(): void {
    cancelSilence?.()
    silence.value = null
    if (sending.size > 0)
      cancelSilence = clock.after(SILENCE_MS, () => { silence.value = 'saves get no answer' })
  }

  function keep({ id, record }: StoredGame): void {
    games.set(id, { id, problem: null, ...games.get(id), record, isSaved: false })
    retry()
  }

  function of(id: string): (StoredGame & Save) | null {
    const game = games.get(id)
    return game && !game.isSaved ? { ...game, problem: silence.value ?? game.problem } : game ?? null
  }

  return proxyRefs({
    unsaved: computed(() => unsaved.value.map(({ id, record }) => ({ id, record }))),
    problem: computed(() => silence.value ?? unsaved.value.find(({ problem }) => problem)?.problem ?? null),
    of,
    keep,
    retry,
  })
}
