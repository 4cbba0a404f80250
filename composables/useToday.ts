import { type Ref, shallowRef, watch } from 'vue'
import type { Clock } from '../src/app/host.ts'
import { localDay } from '../src/modes/index.ts'

const MINUTE_MS = 60_000

export interface UseTodayOptions {
  clock: Clock
  isOpen: () => boolean
  /** Whether the end of this day would show. No timer runs otherwise. */
  matters: (day: string) => boolean
}

/** The player's date. It looks on each full minute, as one long timer would stand still while a laptop sleeps. */
export function useToday({ clock, isOpen, matters }: UseTodayOptions): Readonly<Ref<string>> {
  const today = shallowRef(localDay(clock.date()))
  let cancel: (() => void) | undefined

  function look(): void {
    today.value = localDay(clock.date())
    cancel?.()
    if (matters(today.value))
      cancel = clock.after(MINUTE_MS - clock.date().getTime() % MINUTE_MS, look)
  }

  watch([isOpen, () => matters(today.value)], ([isOn], _, onCleanup) => {
    if (isOn)
      look()
    onCleanup(() => cancel?.())
  }, { immediate: true, flush: 'sync' })
  return today
}
