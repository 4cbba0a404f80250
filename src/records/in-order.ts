import { createQueue } from './queue.ts'
import type { Store } from './store.ts'

type StoreMethods = Omit<Store, 'settled'>
type Method = (...args: never[]) => Promise<unknown>

/** Resolves after all pending promise callbacks have run. */
function nextTask(): Promise<void> {
  // Node 24 loads all of `fetch` for the first message event, which would delay the first frame.
  if (typeof setImmediate === 'function')
    return new Promise(resolve => setImmediate(resolve))
  // A hidden tab delays a timeout, but not a message.
  const { port1, port2 } = new MessageChannel()
  port2.postMessage(null)
  return new Promise((resolve) => { port1.onmessage = () => resolve(port1.close()) })
}

/** Makes a store that runs its calls one after another, so that a read sees every save that was asked for before it. */
export function inOrder(methods: StoreMethods): Store {
  const queue = createQueue()
  const queued = (method: Method): Method => (...args) => queue.add(() => method(...args))

  async function settled(): Promise<void> {
    const last = queue.last()
    await last
    await nextTask()
    return last === queue.last() ? undefined : settled()
  }

  const entries = Object.entries(methods).map(([name, method]) => [name, queued(method)])
  return { ...Object.fromEntries(entries) as StoreMethods, settled }
}
