import { shallowReactive } from 'vue'
import { controlsOf, type Key, press } from '../../app/controls/index.ts'
import { KEY_SETS } from '../../app/controls/keys.ts'
import type { GameModel } from '../../app/model.ts'
import { isGameScreen } from '../../app/screen.ts'
import { keyAsMeant } from './quarter-turn.ts'

const BUTTON_KEYS = ['enter', 'space']
/** These keys do not auto-repeat: a held key would toggle back and forth, or act on the next screen too. */
const SINGLE_KEYS = [...BUTTON_KEYS, 'escape', 'p', 'm', '?', 'f1', 'g', 'x', 'y']
/** A text field keeps all keys but these, which lead out of it. */
const FIELD_EXITS = ['up', 'down', 'escape']
const STEERING_PLACES = ['KeyW', 'KeyA', 'KeyS', 'KeyD']

/** The letters that this keyboard has in the places of WASD. They override the Keys setting, so the footer is right. */
export const layout = shallowReactive({ keys: 'wasd' })

function keyOf({ key, code }: { key: string, code: string }): Key {
  // On a layout without Latin letters, such as Russian, a key counts as the QWERTY letter in its place.
  if (code.startsWith('Key') && /^(?!\p{Script=Latin})\p{Letter}$/u.test(key))
    return code.slice(-1).toLowerCase()
  return key === ' ' ? 'space' : key.replace(/^Arrow/, '').toLowerCase()
}

/** Updates `layout` from one key. For a layout in `KEY_SETS`, one key gives all four letters. */
function learn(code: string, key: Key): void {
  const index = STEERING_PLACES.indexOf(code)
  if (index >= 0 && key.length === 1 && layout.keys[index] !== key)
    layout.keys = Object.keys(KEY_SETS).find(set => set[index] === key) ?? [...layout.keys].with(index, key).join('')
}

/** Asks the browser for the layout. Browsers without this API reveal it only as keys are pressed. */
export async function readLayout(): Promise<void> {
  const { keyboard } = navigator as { keyboard?: { getLayoutMap: () => Promise<Map<string, string>> } }
  const labels = await keyboard?.getLayoutMap().catch(() => null)
  labels?.forEach((key, code) => learn(code, keyOf({ key, code })))
}

/** Ctrl-C quits only if the footer lists it (because `q` steers) and no text is selected for copying. */
function isQuitChord(game: GameModel, event: KeyboardEvent): boolean {
  const isListed = controlsOf(game).some(({ keys }) => keys[0] === 'ctrl+c')
  return isListed && event.ctrlKey && keyOf(event) === 'c' && String(getSelection()) === ''
}

/** Gives the game the keys that mean something to it, and leaves the rest to the browser. */
export function onKeyDown(game: GameModel, event: KeyboardEvent): void {
  if (isQuitChord(game, event))
    game.quit()
  if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector('dialog:modal'))
    return
  if (event.target instanceof HTMLInputElement && event.target.type === 'text') {
    if (!FIELD_EXITS.includes(keyOf(event)))
      return
    event.target.blur()
  }
  if (!event.shiftKey)
    learn(event.code, keyOf(event))
  const place = isGameScreen(game.screen) && !game.round!.isAutopilot ? STEERING_PLACES.indexOf(event.code) : -1
  const key = layout.keys[place] ?? keyOf(event)
  const button = event.target instanceof HTMLButtonElement ? event.target : null
  if (event.repeat && SINGLE_KEYS.includes(key))
    return event.preventDefault()
  // The browser turns these keys into a click on the focused button.
  if (button && BUTTON_KEYS.includes(key))
    return
  if (press(game, keyAsMeant(game, key))) {
    event.preventDefault()
    // The player is using the game's keys again. Drop the focus, so that Enter does what the footer shows.
    button?.blur()
  }
}
