import { BEAT_MS } from './protocol.ts'

/** The part of the platform's clock that the connections use. Tests pass a fake one. */
export interface Timers {
  now: () => number
  after: (ms: number, task: () => void) => () => void
}

/** Calls `beat` every `BEAT_MS`, until the returned function is called. */
export function startHeartbeat(clock: Timers, beat: () => void): () => void {
  let cancel = clock.after(BEAT_MS, onDue)

  function onDue(): void {
    cancel = clock.after(BEAT_MS, onDue)
    beat()
  }

  return () => cancel()
}
