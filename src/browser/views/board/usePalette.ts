import { usePreferredDark } from '@vueuse/core'
import { computed } from 'vue'
import { DARK, LIGHT } from '../../art/palette.ts'

export function usePalette() {
  const isDark = usePreferredDark()
  return computed(() => isDark.value ? DARK : LIGHT)
}
