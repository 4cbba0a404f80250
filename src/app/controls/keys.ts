import type { Direction } from '../../engine/types.ts'

/** A character in lower case, or one of the names in `KEY_NAMES`, or `up`, `down`, `left` or `right`. */
export type Key = string

const KEY_NAMES: Record<Key, string> = {
  'enter': 'Enter',
  'escape': 'Esc',
  'space': 'Space',
  'backspace': 'Bksp',
  'home': 'Home',
  'end': 'End',
  'delete': 'Del',
  'pageup': 'PgUp',
  'pagedown': 'PgDn',
  'f1': 'F1',
  'f2': 'F2',
  'ctrl+c': 'Ctrl-C',
}

/** For each keyboard layout, the letters at the positions of WASD, in the order up, left, down, right. */
export const KEY_SETS = { 'wasd': 'QWERTY', 'zqsd': 'AZERTY', ',aoe': 'Dvorak', 'wars': 'Colemak' }

/** The keys of the commands on a board. The first may be one of the steering keys, so each command has a second. */
export const COMMAND_KEYS = {
  pause: ['p', 'space', 'escape'],
  again: ['r', 'backspace'],
  replay: ['v', 'end'],
  share: ['y', 'f2'],
  home: ['m', 'home'],
  help: ['?', 'f1'],
}

export function nameOf(key: Key): string {
  return KEY_NAMES[key] ?? key
}

export interface Steering {
  /** The index of the person in the round's `steeredSeats`. */
  person: number
  direction: Direction
}

const ARROWS: Direction[] = ['up', 'left', 'down', 'right']

/** What the keys of each person are called, when several share the keyboard. */
export function keySetNames(letters: string): string[] {
  const third = ['ijkl', 'wasd', 'tfgh'].find(set => ![...set].some(key => letters.includes(key))) ?? 'cxzb'
  return [letters, 'arrows', third, '8426']
}

/** Whom each key steers, and which way. A lone player may use every set. If two sets share a key, `letters` gets it. */
export function steeringOf(letters: string, people = 1): Map<Key, Steering> {
  const alone = people === 1
  const sets: [person: number, keys: Iterable<Key>][] = [
    [alone ? 0 : 1, ARROWS],
    [alone ? 0 : people === 4 ? 3 : 1, '8426'],
    alone ? [0, 'khjl'] : [2, people > 2 ? keySetNames(letters)[2] : ''],
    [0, letters],
  ]
  return new Map(sets.flatMap(([person, keys]) => {
    return [...keys].map((key, way) => [key, { person, direction: ARROWS[way] }])
  }))
}
