import type { Direction } from '../engine/types.ts'

/** A character in lower case, or one of the names in `KEY_NAMES`, or `up`, `down`, `left` or `right`. */
export type Key = string

const KEY_NAMES: Record<Key, string> = {
  'enter': 'Enter',
  'escape': 'Esc',
  'space': 'Space',
  'backspace': 'Bksp',
  'home': 'Home',
  'end': 'End',
  'pageup': 'PgUp',
  'pagedown': 'PgDn',
  'f1': 'F1',
  'ctrl+c': 'Ctrl-C',
}

/** The letters in the place of WASD, as up, left, down and right, and the layout that has them there. */
export const KEY_SETS = { 'wasd': 'QWERTY', 'zqsd': 'AZERTY', ',aoe': 'Dvorak', 'wars': 'Colemak' }

/** The keys of the commands on a board. Steering may take the first, so each has another. */
export const COMMAND_KEYS = {
  pause: ['p', 'space', 'escape'],
  again: ['r', 'backspace'],
  replay: ['v', 'end'],
  home: ['m', 'home'],
  help: ['?', 'f1'],
}

export function nameOf(key: Key): string {
  return KEY_NAMES[key] ?? key
}

/** The direction of each key that steers. The player's own letters win over vi's and the number pad's. */
export function steeringOf(letters: string): Map<Key, Direction> {
  const directions: Direction[] = ['up', 'left', 'down', 'right']
  const sets = [directions, [...'khjl'], [...'8426'], [...letters]]
  return new Map(sets.flatMap(keys => keys.map((key, index) => [key, directions[index]])))
}
