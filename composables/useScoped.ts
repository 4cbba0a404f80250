import { type EffectScope, effectScope, onScopeDispose, shallowRef } from 'vue'

/**
 * Runs a composable for as long as its screen is open, as a component would.
 * `follow` keeps the state while the screen's key stays the same. Otherwise it stops the old state and its timers.
 */
export function useScoped<Layer extends object, State>(
  create: (screen: Layer) => State | undefined,
  keyOf = (screen: Layer): object => screen,
) {
  const state = shallowRef<State | null>(null)
  let scope: EffectScope | undefined
  let currentKey: object | undefined

  function follow(screen: Layer | undefined): void {
    const key = screen && keyOf(screen)
    if (key === currentKey)
      return
    scope?.stop()
    scope = effectScope(true)
    state.value = scope.run(() => screen && create(screen)) ?? null
    currentKey = key
  }

  onScopeDispose(() => scope?.stop())
  return [state, follow] as const
}
