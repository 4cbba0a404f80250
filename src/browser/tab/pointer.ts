// Makes each click and tap reach the control that the player aimed at, and no other.
import { watch } from 'vue'
import type { GameModel } from '../../app/model.ts'

/** The time that a player needs to notice a change. It also covers a double click. */
const REACTION_MS = 500

function buttonOf({ target }: { target: EventTarget | null }): HTMLButtonElement | null {
  return target instanceof Element ? target.closest('button') : null
}

function isInside({ left, right, top, bottom }: DOMRect, { clientX: x, clientY: y }: Touch): boolean {
  return x >= left && x <= right && y >= top && y <= bottom
}

/** Ignores a click if the press began before the player could have seen the screen that it hits. */
function ignoreEarlyClicks(game: GameModel): void {
  let shownAt = -Infinity
  let pressedAt = 0
  // A question counts as a new screen, or a double click on "delete" might answer it.
  watch([() => game.screen, () => game.records?.isAsking], () => { shownAt = performance.now() }, { flush: 'sync' })
  addEventListener('pointerdown', () => { pressedAt = performance.now() }, { capture: true })

  // `detail` is the click count. It is 0 for a click that comes from the keyboard.
  const guard = (event: MouseEvent) => event.detail > 0 && pressedAt < shownAt + REACTION_MS && event.stopPropagation()
  addEventListener('click', guard, { capture: true })
  addEventListener('dblclick', guard, { capture: true })
}

/**
 * Clicks a button of the footer or the card when the finger lifts from it, in place of the browser's own click.
 * A browser sends none while another finger is on the screen, or just after a quick swipe.
 */
function clickOnEveryTap(): void {
  addEventListener('touchend', (event) => {
    for (const touch of Array.from(event.changedTouches)) {
      const button = buttonOf(touch)
      if (button?.closest('footer, .over') && isInside(button.getBoundingClientRect(), touch)) {
        event.preventDefault()
        button.dispatchEvent(new MouseEvent('click', { bubbles: true, detail: 1 }))
      }
    }
  })
}

/** After a click on a button, neither it nor another control has the focus, so Enter does what the footer shows. */
function leaveNoButtonFocused(event: MouseEvent): void {
  if (!buttonOf(event))
    return
  event.preventDefault()
  document.querySelector<HTMLElement>('button:focus, input:focus')?.blur()
}

export function guardClicks(game: GameModel): void {
  ignoreEarlyClicks(game)
  clickOnEveryTap()
  addEventListener('mousedown', leaveNoButtonFocused)
}
