import { EventEmitter, once } from 'node:events'
import type { ServerResponse } from 'node:http'
import { setTimeout as sleep } from 'node:timers/promises'

/** Long enough for a reload. */
const LINGER_MS = 4000
const LAST_SAVE_MS = 2000
/** A browser opens six connections to a server, and one has to stay free for saves. */
const MAX_TABS = 5

/** Counts the open tabs, by the request that each holds open. */
export function createTabs() {
  const open = new Set<ServerResponse>()
  const events = new EventEmitter()
  let lingering: NodeJS.Timeout | undefined
  let isQuitting = false

  function join(response: ServerResponse): void {
    clearTimeout(lingering)
    lingering = undefined
    open.add(response)
    response.flushHeaders()
    response.on('close', () => leave(response))
  }

  function leave(response: ServerResponse): void {
    open.delete(response)
    if (open.size === 0) {
      events.emit('empty')
      lingering = setTimeout(() => events.emit('deserted'), isQuitting ? 0 : LINGER_MS).unref()
    }
    isQuitting = false
  }

  /** Asks each tab to save its game and let go. A tab that the browser has frozen never does. */
  async function dismiss(): Promise<void> {
    if (open.size === 0)
      return
    for (const response of open)
      response.write('ending\n')
    await Promise.race([once(events, 'empty'), sleep(LAST_SAVE_MS, null, { ref: false })])
  }

  return {
    /** Resolves once the last tab has gone for good. */
    deserted: once(events, 'deserted'),
    isFull: () => open.size >= MAX_TABS,
    join,
    dismiss,
    /** A page is loading, so its tab is about to join. */
    expectArrival: () => { lingering?.refresh() },
    /** The next tab to leave is not coming back. */
    expectQuit: () => { isQuitting = true },
  }
}

export type Tabs = ReturnType<typeof createTabs>
