import { computed } from 'vue'
import { edgeOf, rowsOf } from './board.ts'
import { useContext } from './context.ts'

/** The board in the current theme. A tick changes its rows, and leaves its edge alone. */
export function useBoard() {
  const { game: { scene }, theme } = useContext()
  const rules = computed(() => scene.value!.game.options)
  const cause = computed(() => scene.value!.game.result?.cause)
  const edge = computed(() => edgeOf(rules.value, cause.value, theme.value))
  return { rules, edge, rows: computed(() => rowsOf(scene.value!, edge.value, theme.value)) }
}
