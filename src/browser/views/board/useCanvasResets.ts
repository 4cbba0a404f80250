import { useEventListener } from '@vueuse/core'
import { type Ref, ref } from 'vue'

/**
 * A number that goes up whenever the browser may have emptied the page's canvases, as a phone does to free memory for
 * another app. Safari has no `contextrestored`, so each return to the page counts too.
 */
export function useCanvasResets(): Readonly<Ref<number>> {
  const resets = ref(0)
  useEventListener(document, ['contextrestored', 'visibilitychange'], () => resets.value++, { capture: true })
  return resets
}
