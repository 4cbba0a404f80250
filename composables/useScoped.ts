import { type EffectScope, effectScope, onScopeDispose, type Ref, shallowRef } from 'vue'

export interface Scoped<State> {
  state: Readonly<Ref<State | null>>
  /** Keeps the state while the key stays the same. Another key, or none, frees the timers of the one before. */
  follow: (key: object | undefined, create: () => State) => void
}

/** Runs a composable for as long as something is open, as a component would. */
export function useScoped<State>(): Scoped<State> {
  const state = shallowRef<State | null>(null)
  let scope: EffectScope | undefined
  let currentKey: object | undefined

  function follow(key: object | undefined, create: () => State): void {
    if (key === currentKey)
      return
    scope?.stop()
    scope = effectScope(true)
    state.value = key ? scope.run(create)! : null
    currentKey = key
  }

  onScopeDispose(() => scope?.stop())
  return { state, follow }
}
