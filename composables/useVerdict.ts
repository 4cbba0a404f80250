import { computed, type Ref, shallowRef, watch } from 'vue'
import type { Host } from '../src/app/host.ts'
import type { Saves } from '../src/app/model.ts'
import type { GameScreen } from '../src/app/screen.ts'
import { type DailyBest, isFinishedDaily, readDailyBest, readStanding, type Standing } from '../src/app/standing.ts'
import { type Save, type Verdict, verdictOf } from '../src/app/verdict.ts'
import type { GameRecord } from '../src/records/record.ts'
import type { StoredGame } from '../src/records/store.ts'

export interface UseVerdictOptions {
  host: Host
  saves: Saves
  screen: GameScreen
  record: Readonly<Ref<GameRecord>>
  nextRound: Readonly<Ref<StoredGame | null>>
}

export interface UseVerdictReturn {
  save: Readonly<Ref<Save>>
  verdict: Readonly<Ref<Verdict>>
  standing: Readonly<Ref<Standing | null>>
  dailyBest: Readonly<Ref<DailyBest | null>>
  refreshStanding: () => void
}

/** What can truly be said of a game. It is measured against the others only once the store has it. */
export function useVerdict({ host, saves, screen, record, nextRound }: UseVerdictOptions): UseVerdictReturn {
  const { store, players } = host
  const { id, isStored = false } = screen
  const isAutopilot = screen.autopilot !== undefined
  const standing = shallowRef<Standing | null>(null)
  const dailyBest = shallowRef<DailyBest | null>(null)
  const save = computed<Save>(() => {
    const latest = saves.of(id) ?? { id, record: screen.record, isSaved: isStored, problem: null }
    return { ...latest, isSaved: latest.isSaved && latest.record.ticks === record.value.ticks }
  })

  function refreshStanding(): void {
    if (isAutopilot || record.value.cause === null)
      return
    readAgain().catch(() => {})
  }

  async function readAgain(): Promise<void> {
    if (save.value.isSaved)
      standing.value = await readStanding(store, save.value.id, record.value)
    if (isFinishedDaily(record.value))
      dailyBest.value = await readDailyBest(store, record.value)
  }

  watch(() => save.value.isSaved, refreshStanding)

  const verdict = computed(() => {
    const nextSave = nextRound.value && saves.of(nextRound.value.id)
    const outcome = { record: record.value, save: save.value, nextSave, standing: standing.value }
    return verdictOf({ ...outcome, isAutopilot, players })
  })
  return { save, verdict, standing, dailyBest, refreshStanding }
}
