import { StringDecoder } from 'node:string_decoder'
import { withPlainKeys } from './extended-keys.ts'
import { createLatinizer } from './layouts.ts'

const ESC = '\x1B'
const PASTE_START = '\x1B[200~'
const PASTE_END = '\x1B[201~'
/** The rest of a longer paste is dropped, so that no paste can use up the memory. */
const MAX_PASTE_LENGTH = 2_000_000
/** Even on a slow connection, the bytes of one escape sequence never arrive this far apart. */
const SILENCE_MS = 1000
/** Matches an old-style mouse report, another escape sequence, or one character. A sequence may be incomplete. */
const TOKEN = /\x1B\[M[^]{0,3}|\x1B(?:\[\[?|O)[ -#%-?]*[$@-~]?|[^]/gu
const UNFINISHED = /^\x1B(\[M[^]{0,2}|(\[\[?|O)[ -#%-?]*)?$/
/** Alt+key sends Esc before the character. */
const ALT = /\x1B(?=[^\x1B[O])/g

/** Key names by character, and by escape sequence without its prefix and modifiers. */
const CHARACTER_NAMES: Record<string, string> = {
  '\r': 'enter', '\n': 'enter', ' ': 'space', '\t': 'tab', '\b': 'backspace', '\x7F': 'backspace',
}
const SEQUENCE_NAMES: Record<string, string> = {
  'A': 'up', 'B': 'down', 'C': 'right', 'D': 'left', 'H': 'home', 'F': 'end',
  '1~': 'home', '7~': 'home', '4~': 'end', '8~': 'end', '5~': 'pageup', '6~': 'pagedown', '3~': 'delete',
  'P': 'f1', '11~': 'f1', '[A': 'f1', 'Q': 'f2', '12~': 'f2', '[B': 'f2',
}

export interface KeyPress {
  /** A name such as `up` or `enter`. For a character, the Latin key in the same position: `s` for `S` and `ы`. */
  name: string
  /** The typed character in lower case. For a named key, the same as `name`. */
  typed: string
  /** The character exactly as it was sent, if it is one that a text can have. */
  text?: string
}

export interface KeyboardOptions {
  locale: string
  /** How long to wait after a lone Esc, in ms, in case it is the start of an arrow key. */
  escapeDelay: () => number
  onKey: (key: KeyPress) => void
  /** Called once, when a paste has ended. Nothing in a paste counts as a key. */
  onPaste: (text: string) => void
  onInterrupt: () => void
  onSuspend: () => void
  onFocus: () => void
  onBlur: () => void
}

/** Decodes input bytes into keys. Temir loses keys that arrive together, and readline treats mouse reports as text. */
export function createKeyboard(options: KeyboardOptions) {
  const { locale, escapeDelay, onKey, onPaste, onInterrupt, onSuspend, onFocus, onBlur } = options
  const utf8 = new StringDecoder()
  const latinize = createLatinizer(locale)
  const signals: Record<string, () => void> = {
    '\x03': onInterrupt, '\x1A': onSuspend, '\x1B[I': onFocus, '\x1B[O': onBlur,
  }
  const pressNamed = (name: string | undefined, text?: string) => name && onKey({ name, typed: name, text })
  let unfinished = ''
  /** The text so far, while a paste is arriving. */
  let pasted: string | null = null
  let lastReadAt = 0
  /** Set while a lone Esc is waiting to be reported. */
  let escapeTimer: NodeJS.Timeout | undefined

  function read(bytes: Buffer): void {
    // A sequence or a paste that never ended must not swallow the keys that are typed later.
    if (performance.now() - lastReadAt >= SILENCE_MS && (pasted === null || bytes.length === 1)) {
      unfinished = ''
      pasted = null
    }
    const isEscapeReported = unfinished === ESC && !escapeTimer
    const tokens: string[] = (unfinished + utf8.write(bytes).replace(ALT, '')).match(TOKEN) ?? []
    stop()
    unfinished = UNFINISHED.test(tokens.at(-1) ?? '') ? tokens.pop()! : ''
    tokens.slice(isEscapeReported && tokens[0] === ESC ? 1 : 0).forEach(decode)
    if (unfinished === ESC && pasted === null)
      awaitEscape(0)
    lastReadAt = performance.now()
  }

  function decode(token: string): void {
    if (token === PASTE_START)
      pasted = ''
    else if (token === PASTE_END)
      endPaste()
    else if (pasted !== null)
      pasted += pasted.length < MAX_PASTE_LENGTH ? token : ''
    else
      decodeKey(token.startsWith(ESC) ? withPlainKeys(token, latinize) : token)
  }

  function decodeKey(token: string): void {
    if (token in signals)
      signals[token]()
    else if (token === ESC)
      pressNamed('escape')
    // In application mode, a number pad key sends its character code plus 64.
    else if (/^\x1BO\d*[Mj-y]$/.test(token))
      decodeKey(String.fromCharCode(token.charCodeAt(token.length - 1) - 64))
    else if (token.startsWith(ESC))
      pressNamed(SEQUENCE_NAMES[token.slice(2).replace(/^[\d;]*(?=[A-Z]$)|;\d+(?=~)/, '')])
    else if (token in CHARACTER_NAMES || token < ' ')
      pressNamed(CHARACTER_NAMES[token], /\s/.test(token) ? token : undefined)
    else
      onKey({ name: latinize(token.toLowerCase()), typed: token.toLowerCase(), text: token })
  }

  function endPaste(): void {
    const text = pasted
    pasted = null
    if (text)
      onPaste(text)
  }

  /**
   * Reports a lone Esc after the delay. The byte stays in `unfinished`, so if the rest of an arrow key arrives later,
   * it is still read as an arrow and not as a letter. The delay is read again when the timer fires, because the screen
   * may have changed.
   */
  function awaitEscape(waited: number): void {
    const delay = escapeDelay()
    escapeTimer = waited < delay ? setTimeout(awaitEscape, delay - waited, delay) : undefined
    if (!escapeTimer)
      pressNamed('escape')
  }

  function stop(): void {
    clearTimeout(escapeTimer)
    escapeTimer = undefined
  }

  return { read, stop }
}
