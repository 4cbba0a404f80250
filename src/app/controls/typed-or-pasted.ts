// A terminal without bracketed paste sends pasted text as keys. Those keys could quit, change settings or write files.
// So a character waits for a moment, to see whether it is a key or the start of a text.
import { controlsOf, type Key, paste } from './index.ts'
import type { Clock } from '../platform.ts'
import type { GameModel } from '../model.ts'

/** Nobody types this many different characters, each within `KEY_WAIT_MS` of the last. */
const TEXT_CHARACTERS = 5
const KEY_WAIT_MS = 50
/** A text may stall on its way, and its rest must not count as keys. */
const TEXT_WAIT_MS = 300

interface TerminalKey {
  name: Key
  typed: Key
  /** The character as it was sent, if the key is one. */
  text?: string
}

/** `run` gets the real keys. A text is handled as any other paste is. */
export function createTyping(game: GameModel, clock: Clock, run: (key: TerminalKey) => void) {
  let waiting: TerminalKey[] = []
  const characters = new Set<string>()
  let cancel = () => {}

  const isText = () => characters.size >= TEXT_CHARACTERS

  function flush(): void {
    const [keys, wasText] = [waiting, isText()]
    cancel()
    waiting = []
    characters.clear()
    if (wasText)
      paste(game, keys.map(({ text }) => text).join(''))
    else
      keys.forEach(run)
  }

  /** Steering and pausing cannot wait. Enter and Space need not, as a text can do no harm with its first one. */
  function isUrgent({ typed, name, text }: TerminalKey): boolean {
    const meant = controlsOf(game).find(({ keys }) => keys.includes(typed) || keys.includes(name))
    return !text?.trim() || meant?.id === 'steer' || meant?.id === 'pause'
  }

  function onKey(key: TerminalKey): void {
    const isRepeat = characters.size === 1 && key.text === waiting[0].text
    if (!key.text || isRepeat)
      flush()
    if (waiting.length === 0 && isUrgent(key))
      return run(key)
    waiting.push(key)
    characters.add(key.text!)
    if (isText())
      game.pause()
    cancel()
    cancel = clock.after(isText() ? TEXT_WAIT_MS : KEY_WAIT_MS, flush)
  }

  function onPaste(text: string): void {
    flush()
    paste(game, text)
  }

  return { onKey, onPaste }
}
