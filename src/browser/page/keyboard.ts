import { type Key, press } from '../../app/controls.ts'
import type { Game } from '../../app/model.ts'

const BUTTON_KEYS = ['enter', 'space']
/** Held down, these would flicker between two states, or run on through the next screen. */
const SINGLE_KEYS = [...BUTTON_KEYS, 'escape', 'p', 'm']

function keyOf({ key, code }: KeyboardEvent): Key {
  // A layout with no Latin letters has them by their places on the keyboard.
  if (code.startsWith('Key') && /^(?!\p{Script=Latin})\p{Letter}$/u.test(key))
    return code.slice(-1).toLowerCase()
  return key === ' ' ? 'space' : key.replace(/^Arrow/, '').toLowerCase()
}

/** Gives the game the keys that mean something to it, and leaves the rest to the browser. */
export function onKeyDown(game: Game, event: KeyboardEvent): void {
  if (event.ctrlKey || event.metaKey || event.altKey)
    return
  const key = keyOf(event)
  const button = event.target instanceof HTMLButtonElement ? event.target : null
  if (event.repeat && SINGLE_KEYS.includes(key))
    return event.preventDefault()
  // The browser clicks the button.
  if (button && BUTTON_KEYS.includes(key))
    return
  if (press(game, key)) {
    event.preventDefault()
    // The player has gone back to the game's keys, so Enter means what the foot of the screen says.
    button?.blur()
  }
}
