import { computed, type EffectScope, effectScope, onScopeDispose, shallowRef } from 'vue'

/** Holds one composable at a time. Filling or emptying the slot frees the timers of the one before. */
export function useSlot<T>() {
  const content = shallowRef<T | null>(null)
  let scope: EffectScope | null = null

  function empty(): void {
    scope?.stop()
    content.value = null
  }

  function fill(create: () => T): T {
    empty()
    scope = effectScope(true)
    const created = scope.run(create)!
    content.value = created
    return created
  }

  onScopeDispose(empty)
  return { content: computed(() => content.value), fill, empty }
}
