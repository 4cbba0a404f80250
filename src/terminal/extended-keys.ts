// An earlier program may have left the terminal sending keys as escape sequences, even Ctrl-C and Esc.

/** xterm's modifyOtherKeys: `ESC [ 27 ; modifiers ; code ~`. */
const XTERM_KEY = /\x1B\[27;(\d+);(\d+)~/g
/** kitty's keyboard protocol, and xterm's other format: `ESC [ code : shifted code ; modifiers u`, or less. */
const KITTY_KEY = /\x1B\[(\d+)(?::(\d*)[\d:]*)?(?:;(\d*)[\d:;]*)?u/g
/** kitty can add the kind of event to the modifiers of any key: 1 for a press, 2 for a repeat and 3 for a release. */
const EVENT = /(\x1B\[[\d:]*;\d+):(\d)([\d:;]*[A-Zu~])/g

const MODIFIERS = { ctrl: 4, superHyperOrMeta: 8 | 16 | 32 }
/** kitty gives the keys that have no character a code from Unicode's private area. */
const PRIVATE_CODES = { first: 0xE000, numberPad: 57399 }
const NUMBER_PAD = [...'0123456789./*-+\r=,', ...['D', 'C', 'A', 'B', '5~', '6~', 'H', 'F'].map(end => `\x1B[${end}`)]

function plainKey(code: number, modifiers: number, latinize: (letter: string) => string): string {
  if (modifiers & MODIFIERS.superHyperOrMeta)
    return ''
  if (code >= PRIVATE_CODES.first)
    return NUMBER_PAD[code - PRIVATE_CODES.numberPad] ?? ''
  const character = String.fromCharCode(code)
  if (!(modifiers & MODIFIERS.ctrl))
    return character
  const letter = latinize(character.toLowerCase())
  return /^[a-z[]$/.test(letter) ? String.fromCharCode(letter.charCodeAt(0) & 0x1F) : ''
}

/** Replaces those sequences with the bytes that the keys usually send. The release of a key sends nothing. */
export function withPlainKeys(input: string, latinize = (letter: string) => letter): string {
  // The modifiers are sent as their bits plus one.
  const plain = (code: string, modifiers?: string) => plainKey(Number(code), Number(modifiers || 1) - 1, latinize)
  return input
    .replace(EVENT, (_, start, event, end) => event === '3' ? '' : start + end)
    .replace(XTERM_KEY, (_, modifiers, code) => plain(code, modifiers))
    .replace(KITTY_KEY, (_, code, shifted, modifiers) => plain(shifted || code, modifiers))
}
