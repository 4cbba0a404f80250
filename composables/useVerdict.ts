import { computed, type Ref, shallowRef, watch } from 'vue'
import type { Round } from '../src/app/model.ts'
import {
  type Challenge, isFinishedDaily, readDailyBest, readSaveStatus, UNKNOWN, type Verdict, withProblem,
} from '../src/app/result/verdict.ts'
import { statusOf } from '../src/app/screen.ts'
import type { GameCore } from './core.ts'

/** The result of the open game or, at the exit, of the last one. The store is read whenever a result is on screen. */
export function useVerdict({ platform, saves, screen }: GameCore, round: Readonly<Ref<Round | null>>) {
  const { store, players } = platform
  const status = computed(() => statusOf(screen.value))
  const lastRound = shallowRef<Round | null>(null)
  const lastDaily = shallowRef<Round | null>(null)
  const save = shallowRef(UNKNOWN)
  const dailyBest = shallowRef<Challenge | null>(null)
  const subject = computed(() => round.value ?? lastRound.value)
  const unsavedStateOf = (id: string) => saves.unsaved.find(game => game.id === id)
  const currentState = () => ({ status: status.value, round: round.value, subject: subject.value })
  let before = currentState()

  async function readSave(shown: Round | null) {
    if (!shown || shown.steeredSeats.length === 0)
      return UNKNOWN
    const answer = await readSaveStatus(store, { id: shown.id, record: shown.record })
    return answer.name === 'missing' && unsavedStateOf(shown.id) ? UNKNOWN : answer
  }

  async function readDaily() {
    return status.value === 'exit' && lastDaily.value ? readDailyBest(store, lastDaily.value.record) : null
  }

  /** Call this after each change of screen. */
  function followVerdict(): void {
    const left = before.round === round.value ? null : before.round
    if (left && importanceOf(left) >= importanceOf(lastRound.value))
      lastRound.value = left
    if (left && isOwnDaily(left))
      lastDaily.value = left
    // Clear what was read for the previous screen or round, so that it is never shown for this one.
    if (before.status !== status.value || before.subject !== subject.value)
      [save.value, dailyBest.value] = [UNKNOWN, null]
    before = currentState()
  }

  watch([status, subject, () => saves.revision], async (_, __, onCleanup) => {
    if (status.value !== 'over' && status.value !== 'exit')
      return
    let isCurrent = true
    onCleanup(() => { isCurrent = false })
    const answers = await Promise.all([
      readSave(subject.value).catch(() => UNKNOWN),
      readDaily().catch(() => null),
    ])
    if (isCurrent)
      [save.value, dailyBest.value] = answers
  })

  const verdict = computed<Verdict | null>(() => {
    if (!subject.value)
      return null
    const { id, record, isAutopilot } = subject.value
    return { id, record, isAutopilot, players, save: withProblem(save.value, unsavedStateOf(id)?.problem) }
  })
  return { verdict, dailyBest, followVerdict }
}

function isOwnDaily({ isAutopilot, record }: Round): boolean {
  return !isAutopilot && isFinishedDaily(record)
}

/** Ranks the games that Exit could report: the player's, then the autopilot's, then one with no moves. */
function importanceOf(round: Round | null): number {
  if (!round || round.engine.ticks === 0)
    return 0
  return round.steeredSeats.length === 0 ? 1 : 2
}
