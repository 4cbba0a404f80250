import { type Ref, shallowRef, watch } from 'vue'
import type { Clock } from '../src/app/host.ts'
import { localDay } from '../src/modes/index.ts'

const MINUTE_MS = 60_000

export interface UseTodayOptions {
  clock: Clock
  /** No timer runs while this is false. */
  isWatched: () => boolean
}

/** The player's date. It looks on each full minute, as one long timer would stand still while a laptop sleeps. */
export function useToday({ clock, isWatched }: UseTodayOptions): Readonly<Ref<string>> {
  const today = shallowRef(localDay(clock.date()))
  let cancel: (() => void) | undefined

  function look(): void {
    today.value = localDay(clock.date())
    cancel = clock.after(MINUTE_MS - clock.date().getTime() % MINUTE_MS, look)
  }

  watch(isWatched, (isOn, _, onCleanup) => {
    if (isOn)
      look()
    onCleanup(() => cancel?.())
  }, { immediate: true, flush: 'sync' })
  return today
}
