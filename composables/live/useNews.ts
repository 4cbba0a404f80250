import { computed, onScopeDispose, shallowRef } from 'vue'
import type { Clock } from '../../src/app/platform.ts'
import type { Guest, Guests } from './useGuests.ts'

const NEWS_MS = 4000
/** With no guest after this long, the lobby says what to try. */
const UNVISITED_MS = 20_000

/** What the host's screen says about who comes and goes. */
export function useNews(clock: Clock, guests: Guests) {
  const latest = shallowRef<{ guest: Guest, event: string } | null>(null)
  /** It follows the name, since a newcomer on a phone types one just after joining. */
  const news = computed(() => latest.value && `${latest.value.guest.name} ${latest.value.event}`)
  const isUnvisited = shallowRef(false)
  let cancel = clock.after(UNVISITED_MS, () => { isUnvisited.value = true })

  function announce(guest: Guest, event: string): void {
    latest.value = { guest, event }
    isUnvisited.value = false
    cancel()
    cancel = clock.after(NEWS_MS, () => { latest.value = null })
  }

  guests.listen((guest, event) => {
    if (event.type === 'arrived')
      announce(guest, event.isBack ? 'is back' : 'has joined')
    else if (event.type === 'gone')
      announce(guest, 'has left')
  })
  onScopeDispose(() => cancel())
  return { news, isUnvisited, announce }
}
