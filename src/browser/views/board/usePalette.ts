import { usePreferredDark } from '@vueuse/core'
import { computed } from 'vue'
import { DARK, LIGHT } from '../../art/palette.ts'
import { injectGame } from '../context.ts'

/** For each seat, the snake whose colour is nearest to that seat's in the terminal's default theme. */
const AS_IN_EMOJI = [2, 1, 0, 3]

/** Friends in one room look at each other's screens, so in live play the green snake is the same one on all. */
export function usePalette() {
  const game = injectGame()
  const isDark = usePreferredDark()
  return computed(() => {
    const palette = isDark.value ? DARK : LIGHT
    return game.live ? { ...palette, snakes: AS_IN_EMOJI.map(index => palette.snakes[index]) } : palette
  })
}
