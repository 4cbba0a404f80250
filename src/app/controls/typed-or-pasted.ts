// A terminal without bracketed paste sends pasted text as keys. Those keys could quit, change settings or write files.
// So a character waits for a moment, to see whether it is a key or the start of a text.
import type { GameModel } from '../model.ts'
import type { Clock } from '../platform.ts'
import { isUnderWay } from '../round/phase.ts'
import { controlsOf, type Key, paste } from './index.ts'
import { typeName } from './live.ts'

/** Nobody types this many different characters, each within `KEY_WAIT_MS` of the last. */
const TEXT_CHARACTERS = 5
const KEY_WAIT_MS = 50
/** A paste can arrive in pieces. Wait this long for the next one, so that it is not taken for keys. */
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

  function flush(): void {
    const [keys, wasText] = [waiting, characters.size >= TEXT_CHARACTERS]
    const text = keys.map(key => key.text).join('')
    cancel()
    waiting = []
    characters.clear()
    if (!wasText)
      keys.forEach(run)
    else if (!typeName(game, text.trim()))
      paste(game, text)
    // Over SSH, a typed name and its Enter can arrive together.
    else if (keys.at(-1)!.name === 'enter')
      run(keys.at(-1)!)
  }

  function onKey(key: TerminalKey): void {
    const isRepeat = characters.size === 1 && key.text === waiting[0].text
    if (!key.text || isRepeat)
      flush()
    const meant = controlsOf(game).find(({ keys }) => keys.includes(key.typed) || keys.includes(key.name))?.id
    // Steering and pausing must act at once. So can Enter and Space, which do no harm as the start of a paste.
    if (waiting.length === 0 && (!key.text?.trim() || meant === 'steer' || meant === 'pause'))
      return run(key)
    // While snakes move, a steering key also does not wait behind a key that was pressed by mistake.
    if (meant === 'steer' && isUnderWay(game.round!.phase))
      run(key)
    else
      waiting.push(key)
    characters.add(key.text!)
    // Several people steering at once look like a paste. That drops the stray key, but must not pause the round.
    const isSurelyText = characters.size >= TEXT_CHARACTERS && waiting.length >= TEXT_CHARACTERS
    if (isSurelyText)
      game.pause()
    cancel()
    cancel = clock.after(isSurelyText ? TEXT_WAIT_MS : KEY_WAIT_MS, flush)
  }

  function onPaste(text: string): void {
    flush()
    paste(game, text)
  }

  return { onKey, onPaste }
}
