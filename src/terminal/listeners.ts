import type { EventEmitter } from 'node:events'

/** A set of event listeners that can all be removed at once. */
export function createListeners() {
  const removals: (() => void)[] = []

  function on(emitter: EventEmitter, event: string, listener: (...args: never[]) => void): void {
    const untyped = listener as (...args: unknown[]) => void
    emitter.on(event, untyped)
    removals.push(() => emitter.off(event, untyped))
  }

  return { on, removeAll: () => removals.splice(0).forEach(remove => remove()) }
}
