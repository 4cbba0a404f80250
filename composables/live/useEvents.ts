import { onScopeDispose } from 'vue'

/** A list of listeners. Each is removed when the effect scope that added it stops, so a round's go with the round. */
export function useEvents<Args extends unknown[]>() {
  const listeners = new Set<(...args: Args) => void>()

  function listen(listener: (...args: Args) => void): void {
    listeners.add(listener)
    onScopeDispose(() => listeners.delete(listener))
  }

  return { listen, emit: (...args: Args) => listeners.forEach(listener => listener(...args)) }
}
