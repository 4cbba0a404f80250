import { shallowReactive } from 'vue'
import { controlsOf, type Key, press } from '../../app/controls/index.ts'
import { KEY_SETS } from '../../app/keys.ts'
import type { GameModel } from '../../app/model.ts'
import { isGameScreen } from '../../app/screen.ts'

const BUTTON_KEYS = ['enter', 'space']
/** Held down, these would flicker between two states, or run on through the next screen. */
const SINGLE_KEYS = [...BUTTON_KEYS, 'escape', 'p', 'm', '?', 'f1', 'g', 'x']
const STEERING_PLACES = ['KeyW', 'KeyA', 'KeyS', 'KeyD']

/** The letters that this keyboard has in those places. The game takes them as its Keys, so the foot stays true. */
export const layout = shallowReactive({ keys: 'wasd' })

function keyOf({ key, code }: { key: string, code: string }): Key {
  // A layout with no Latin letters has them by their places on the keyboard.
  if (code.startsWith('Key') && /^(?!\p{Script=Latin})\p{Letter}$/u.test(key))
    return code.slice(-1).toLowerCase()
  return key === ' ' ? 'space' : key.replace(/^Arrow/, '').toLowerCase()
}

/** One key is enough to tell a well-known layout. */
function learn(code: string, key: Key): void {
  const index = STEERING_PLACES.indexOf(code)
  if (index >= 0 && key.length === 1 && layout.keys[index] !== key)
    layout.keys = Object.keys(KEY_SETS).find(set => set[index] === key) ?? [...layout.keys].with(index, key).join('')
}

/** Only some browsers tell the layout before a key is pressed. */
export async function readLayout(): Promise<void> {
  const { keyboard } = navigator as { keyboard?: { getLayoutMap: () => Promise<Map<string, string>> } }
  const labels = await keyboard?.getLayoutMap().catch(() => null)
  labels?.forEach((key, code) => learn(code, keyOf({ key, code })))
}

/** Ctrl-C quits where the foot says so, which is where `q` steers, unless there is text to copy. */
function isQuitChord(game: GameModel, event: KeyboardEvent): boolean {
  const isListed = controlsOf(game).some(({ keys }) => keys[0] === 'ctrl+c')
  return isListed && event.ctrlKey && keyOf(event) === 'c' && String(getSelection()) === ''
}

/** Gives the game the keys that mean something to it, and leaves the rest to the browser. */
export function onKeyDown(game: GameModel, event: KeyboardEvent): void {
  if (isQuitChord(game, event))
    game.quit()
  if (event.ctrlKey || event.metaKey || event.altKey)
    return
  if (!event.shiftKey)
    learn(event.code, keyOf(event))
  const place = isGameScreen(game.screen) && !game.round!.isAutopilot ? STEERING_PLACES.indexOf(event.code) : -1
  const key = layout.keys[place] ?? keyOf(event)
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
