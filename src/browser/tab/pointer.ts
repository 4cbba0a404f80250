// Makes each click and tap reach the control that the player aimed at, and no other.
import { watch } from 'vue'
import type { GameModel } from '../../app/model.ts'

/** The time that a player needs to notice a change. It also covers a double click. */
const REACTION_MS = 500
/** Presses that follow each other faster than this are one series, as when a player clicks + again and again. */
const SERIES_MS = 1000

/** The keys with which a browser clicks the focused button. */
const CLICK_KEYS = ['Enter', ' ']

const movedAt = new WeakMap<Element, number>()

/** Reports that a button has just appeared or moved. It then ignores clicks until the player can have seen it. */
export function markMoved(button: Element): void {
  movedAt.set(button, performance.now())
}

function buttonOf({ target }: { target: EventTarget | null }): HTMLButtonElement | null {
  return target instanceof Element ? target.closest('button') : null
}

function isInside({ left, right, top, bottom }: DOMRect, { clientX: x, clientY: y }: MouseEvent | Touch): boolean {
  return x >= left && x <= right && y >= top && y <= bottom
}

/** Ignores a click if the press began before the player could have seen the screen, or the button, that it hits. */
function ignoreEarlyClicks(game: GameModel): void {
  let shownAt = -Infinity
  let pressedAt = 0
  // A question counts as a new screen, or a double click on "delete" might answer it.
  watch([() => game.screen, () => game.records?.isAsking], () => { shownAt = performance.now() }, { flush: 'sync' })
  addEventListener('pointerdown', () => { pressedAt = performance.now() }, { capture: true })

  ignoreClicksIf((event) => {
    const button = buttonOf(event)
    const changedAt = Math.max(shownAt, (button && movedAt.get(button)) ?? -Infinity)
    return pressedAt < changedAt + REACTION_MS
  })
}

/** A series of clicks on one spot belongs to the button that it began on. If that button goes, the rest is ignored. */
function ignoreLeftoverClicks(): void {
  let aim: { button: Element, box: DOMRect } | null = null
  let pressedAt = -Infinity
  let isLeftover = false

  addEventListener('pointerdown', (event) => {
    const button = buttonOf(event)
    const isSeries = performance.now() - pressedAt < SERIES_MS
    pressedAt = performance.now()
    isLeftover = isSeries && aim !== null && isInside(aim.box, event) && button !== aim.button
    if (!isLeftover)
      aim = button && { button, box: button.getBoundingClientRect() }
  }, { capture: true })

  ignoreClicksIf(() => isLeftover)
}

function ignoreClicksIf(isUnintended: (event: MouseEvent) => boolean): void {
  // `detail` is the click count. It is 0 for a click that comes from the keyboard.
  const guard = (event: MouseEvent) => event.detail > 0 && isUnintended(event) && event.stopPropagation()
  addEventListener('click', guard, { capture: true })
  addEventListener('dblclick', guard, { capture: true })
}

/** If a game ends while a button has the focus, a series of Enters for that button must not start the next game. */
function ignoreLeftoverKeys(game: GameModel): void {
  let ignoreUntil = -Infinity

  watch(() => game.screen.name, (name, nameBefore) => {
    if (name === 'over' && nameBefore === 'playing' && document.activeElement instanceof HTMLButtonElement)
      ignoreUntil = performance.now() + SERIES_MS
  }, { flush: 'sync' })

  addEventListener('keydown', (event) => {
    const isLeftover = CLICK_KEYS.includes(event.key) && performance.now() < ignoreUntil
    ignoreUntil = isLeftover ? performance.now() + SERIES_MS : -Infinity
    if (isLeftover) {
      event.preventDefault()
      event.stopPropagation()
    }
  }, { capture: true })
}

/**
 * Clicks a footer button when the finger lifts from it, in place of the browser's own click.
 * A browser sends none while another finger is on the screen, or just after a quick swipe.
 */
function clickOnEveryTap(): void {
  addEventListener('touchend', (event) => {
    for (const touch of Array.from(event.changedTouches)) {
      const button = buttonOf(touch)
      if (button?.closest('footer') && isInside(button.getBoundingClientRect(), touch)) {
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
  ignoreLeftoverClicks()
  ignoreLeftoverKeys(game)
  clickOnEveryTap()
  addEventListener('mousedown', leaveNoButtonFocused)
}
