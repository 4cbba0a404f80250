import { readonly, shallowRef } from 'vue'
import type { Recorder } from '../src/records/recorder.ts'
import type { Host } from '../src/app/host.ts'
import type { Plan } from './launch.ts'
import type { Queue } from '../src/records/queue.ts'

const AUTOSAVE_MS = 3000

/** Keeps one game in the store as it goes. */
export function useSaving({ clock, store }: Host, queue: Queue, plan: Plan, recorder: Recorder) {
  const imported = plan.resume?.record.imported ?? false
  const receipt = shallowRef(plan.resume?.receipt ?? null)
  /** Why the latest save failed. */
  const problem = shallowRef<string | null>(null)
  let savedTicks = plan.resume?.isUnsaved ? 0 : recorder.game.ticks
  let savedAt = clock.now()

  const toRecord = () => recorder.toRecord(clock.date())

  function save(): void {
    if (plan.autopilot || (recorder.game.ticks === savedTicks && problem.value === null))
      return
    savedTicks = recorder.game.ticks
    savedAt = clock.now()
    const record = toRecord()
    void queue.add(async () => {
      try {
        receipt.value = await store.save(record, receipt.value)
        problem.value = null
      }
      catch (error) {
        problem.value = error instanceof Error ? error.message : String(error)
      }
    })
  }

  /** Called on each tick, so that saving needs no timer of its own. */
  function saveIfDue(): void {
    if (clock.now() - savedAt >= AUTOSAVE_MS)
      save()
  }

  if (plan.resume?.isUnsaved)
    save()
  return { imported, receipt: readonly(receipt), problem: readonly(problem), toRecord, save, saveIfDue }
}
