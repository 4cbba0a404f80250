// Makes each click and tap reach the control that the player aimed at, and no other.
import { watch } from 'vue'
import type { GameModel } from '../../app/model.ts'

/** A finger that moves this far swipes, and no longer taps. */
export const SWIPE_PIXELS = 24

function buttonOf({ target }: { target: EventTarget | null }): HTMLButtonElement | null {
  return target instanceof Element ? target.closest('button') : null
}

/** The second click of a double click must not hit the screen that the first one opened. */
function ignoreStrayClicks(game: GameModel): void {
  let isNewScreen = false
  // A question counts as a new screen, or a double click on "delete" might answer it.
  watch([() => game.screen, () => game.records?.isAsking], () => { isNewScreen = true }, { flush: 'sync' })

  function guard(event: MouseEvent): void {
    // `detail` is the click count.
    if (event.detail < 2)
      isNewScreen = false
    else if (isNewScreen)
      event.stopPropagation()
  }
  addEventListener('click', guard, { capture: true })
  addEventListener('dblclick', guard, { capture: true })
}

/**
 * Clicks a button of the footer, the pad or the card when a finger that has not swiped lifts from it. This replaces the
 * browser's own click, which does not come while another finger is on the screen, or just after a quick swipe.
 */
function clickOnEveryTap(): void {
  /** Where each finger came down, until it swipes. */
  const taps = new Map<number, Touch>()

  function forgetIfSwiped({ identifier, clientX, clientY }: Touch): void {
    const start = taps.get(identifier)
    if (start && Math.hypot(clientX - start.clientX, clientY - start.clientY) >= SWIPE_PIXELS)
      taps.delete(identifier)
  }

  addEventListener('touchstart', (event) => {
    for (const touch of Array.from(event.changedTouches))
      taps.set(touch.identifier, touch)
  })
  addEventListener('touchmove', event => Array.from(event.changedTouches).forEach(forgetIfSwiped))
  addEventListener('touchend', (event) => {
    for (const touch of Array.from(event.changedTouches)) {
      forgetIfSwiped(touch)
      const button = buttonOf(touch)
      if (taps.delete(touch.identifier) && button?.closest('footer, .stage')) {
        event.preventDefault()
        button.click()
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
  ignoreStrayClicks(game)
  clickOnEveryTap()
  addEventListener('mousedown', leaveNoButtonFocused)
}
