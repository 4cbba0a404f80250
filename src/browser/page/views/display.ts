import { onMounted, onScopeDispose, type Ref, shallowRef, watchEffect } from 'vue'

export function useMedia(query: string): Readonly<Ref<boolean>> {
  const list = matchMedia(query)
  const matches = shallowRef(list.matches)
  list.onchange = () => { matches.value = list.matches }
  onScopeDispose(() => { list.onchange = null })
  return matches
}

/** Device pixels to a CSS pixel. It changes with the zoom, and when the window moves to another screen. */
export function usePixelRatio(): Readonly<Ref<number>> {
  const ratio = shallowRef(devicePixelRatio)
  watchEffect((onCleanup) => {
    const list = matchMedia(`(resolution: ${ratio.value}dppx)`)
    list.onchange = () => { ratio.value = devicePixelRatio }
    onCleanup(() => { list.onchange = null })
  })
  return ratio
}

/** The size of an element's content, in CSS pixels. */
export function useSize(element: Readonly<Ref<HTMLElement | null>>): Readonly<Ref<{ width: number, height: number }>> {
  const size = shallowRef({ width: 0, height: 0 })
  const observer = new ResizeObserver(([{ contentRect: { width, height } }]) => { size.value = { width, height } })
  onMounted(() => observer.observe(element.value!))
  onScopeDispose(() => observer.disconnect())
  return size
}
