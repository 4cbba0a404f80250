import { shallowRef, watch } from 'vue'
import type { Clock } from '../src/app/platform.ts'
import { localDay } from '../src/modes/index.ts'

const MINUTE_MS = 60_000

export interface UseTodayOptions {
  clock: Clock
  isOpen: () => boolean
  /** Whether the screen changes when this day ends. If it does not, no timer runs. */
  matters: (day: string) => boolean
}

/** The player's date. It is checked each minute, because one long timer would stop while a laptop sleeps. */
export function useToday({ clock, isOpen, matters }: UseTodayOptions) {
  const today = shallowRef(localDay(clock.date()))
  let cancel: (() => void) | undefined

  function check() {
    today.value = localDay(clock.date())
    cancel?.()
    if (matters(today.value))
      cancel = clock.after(MINUTE_MS - clock.date().getTime() % MINUTE_MS, check)
  }

  watch([isOpen, () => matters(today.value)], ([isOn], _, onCleanup) => {
    if (isOn)
      check()
    onCleanup(() => cancel?.())
  }, { immediate: true, flush: 'sync' })
  return today
}
