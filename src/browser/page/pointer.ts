import { watch } from 'vue'
import type { GameModel } from '../../app/model.ts'

/** As long as a double click may take. */
const NEW_SCREEN_MS = 500

/** Keeps clicks from doing what the player did not mean. */
export function guardClicks(game: GameModel): void {
  let shownAt = -Infinity
  let isStray = false
  // A question counts as a screen, or a double click on delete might answer it.
  watch([() => game.screen, () => game.records?.isAsking], () => {
    shownAt = performance.now()
    // A press that began on the last screen, however long it is held.
    isStray = true
  }, { flush: 'sync' })
  addEventListener('pointerdown', () => { isStray = performance.now() - shownAt < NEW_SCREEN_MS }, { capture: true })

  // A click by the keyboard has no count.
  for (const type of ['click', 'dblclick'] as const)
    addEventListener(type, event => isStray && event.detail > 0 && event.stopPropagation(), { capture: true })

  // A button does not take the focus, so that Enter still means what the foot of the screen says.
  addEventListener('mousedown', event => (event.target as Element).closest('button') && event.preventDefault())
}
