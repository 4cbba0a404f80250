import { onScopeDispose, shallowRef } from 'vue'
import type { Clock } from '../../src/app/platform.ts'
import type { Guests } from './useGuests.ts'

const NEWS_MS = 4000
/** With no guest after this long, the lobby says what to try. */
const UNVISITED_MS = 20_000

/** What the host's screen says about who comes and goes. */
export function useNews(clock: Clock, guests: Guests) {
  const news = shallowRef<string | null>(null)
  const isUnvisited = shallowRef(false)
  let cancel = clock.after(UNVISITED_MS, () => { isUnvisited.value = true })

  function announce(text: string): void {
    news.value = text
    isUnvisited.value = false
    cancel()
    cancel = clock.after(NEWS_MS, () => { news.value = null })
  }

  guests.listen(({ name }, event) => {
    if (event.type === 'arrived')
      announce(`${name} ${event.isBack ? 'is back' : 'has joined'}`)
    else if (event.type === 'gone')
      announce(`${name} has left`)
  })
  onScopeDispose(() => cancel())
  return { news, isUnvisited, announce }
}
