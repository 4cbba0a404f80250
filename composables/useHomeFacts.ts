import { computed, type Ref, shallowRef, watch } from 'vue'
import type { Platform } from '../src/app/platform.ts'
import { type GameSetup, setupFor, streaksOf } from '../src/modes/index.ts'
import type { StoredGame } from '../src/records/store.ts'
import { useToday } from './useToday.ts'

export interface UseHomeFactsOptions {
  platform: Platform
  isOpen: () => boolean
  /** The game that Play starts. */
  offer: Readonly<Ref<GameSetup>>
  isDailyShown: () => boolean
}

/** What Home reads from the store: the best scores, the saved game, the streak and the stars. */
export function useHomeFacts({ platform: { clock, store }, isOpen, offer, isDailyShown }: UseHomeFactsOptions) {
  const best = shallowRef<number | null>(null)
  const unfinished = shallowRef<StoredGame | null>(null)
  const dailyDays = shallowRef<string[]>([])
  const dailyBest = shallowRef<number | null>()
  const stars = shallowRef<number[]>([])
  const problem = shallowRef<string | null>(null)

  const streakOn = (day: string) => streaksOf(dailyDays.value, day).present
  const today = useToday({ clock, isOpen, matters: day => isDailyShown() || streakOn(day) > 0 })

  async function bestOf(setup: GameSetup) {
    return (await store.best(setup))?.record.score ?? null
  }

  async function readDaily() {
    const [day, days] = [today.value, await store.dailyDays()]
    const score = days.includes(day) ? await bestOf(setupFor({ mode: 'daily', day, seed: day })) : null
    return { days, score }
  }

  async function readAll() {
    // Read together, so that Home is redrawn only once.
    const [score, newest, daily, earned]
      = await Promise.all([bestOf(offer.value), store.newestUnfinished(), readDaily(), store.stars()])
    best.value = score
    unfinished.value = newest
    dailyDays.value = daily.days
    dailyBest.value = daily.score
    stars.value = earned
    problem.value = null
  }

  function report(error: Error) {
    problem.value = `Cannot read the records: ${error.message}`
  }

  function refresh() {
    readAll().catch(report)
  }

  /** Reads the store again. The game for Continue is cleared first, since it may have been finished meanwhile. */
  function reset() {
    unfinished.value = problem.value = null
    refresh()
  }

  watch(today, refresh)
  // Resizing the window can change Play's game too, because the default board size depends on the screen.
  watch(() => isOpen() && offer.value, (setup, before) => {
    if (setup && before)
      bestOf(setup).then((score) => { best.value = score }, report)
  })

  const streak = computed(() => streakOn(today.value))
  return { today, best, unfinished, dailyBest, streak, stars, problem, refresh, reset }
}
