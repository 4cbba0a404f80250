// Lets long work share the thread with keys and frames.

const MAX_BUSY_MS = 30

/** When the running task first called `yieldIfBusy`. */
let busySince: number | null = null

/** Resolves after all pending promise callbacks have run. */
export function nextTask(): Promise<void> {
  // Node 24 loads all of `fetch` for the first message event, which would delay the first frame.
  if (typeof setImmediate === 'function')
    return new Promise(resolve => setImmediate(resolve))
  // A hidden tab delays a timeout, but not a message.
  const { port1, port2 } = new MessageChannel()
  port2.postMessage(null)
  return new Promise((resolve) => { port1.onmessage = () => resolve(port1.close()) })
}

/** Call this often during long work. It waits only if the thread has been busy for a while, and rejects on abort. */
export async function yieldIfBusy(signal?: AbortSignal): Promise<void> {
  if (busySince === null) {
    busySince = performance.now()
    void nextTask().then(() => { busySince = null })
  }
  if (performance.now() - busySince > MAX_BUSY_MS)
    await nextTask()
  signal?.throwIfAborted()
}
