import { nextTask } from './event-loop.ts'
import { createQueue } from './queue.ts'
import type { Store } from './store.ts'

type StoreMethods = Omit<Store, 'settled'>
type Method = (...args: never[]) => Promise<unknown>

/** Makes a store that runs its calls one at a time, so that a read sees every save that was requested before it. */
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
