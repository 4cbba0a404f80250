import { INKS, SNAKE_INKS } from '../../components/art/inks.ts'

// A cell of `blocks` that has no text is read as the name of its colour.
const NAMES_OF_256 = new Map([
  ...Object.entries(INKS).map(([name, ink]) => [ink.indexed, name]),
  ...[SNAKE_INKS[0].bulge, ...SNAKE_INKS[0].body].map(ink => [ink.indexed, 'body']),
])

export const LOOKS = {
  emoji: {
    head: /😃|😋|😱/, snake: /😃|😋|😱|🟧|🟠|🟡|🔶/,
    food: '🍗', crash: '💥', wall: '🧱', bonus: '💎', ghost: /ghost/, ghostFood: '🦴',
  },
  blocks: {
    head: /••|\^\^|OO/, snake: /••|\^\^|OO|body/,
    food: 'food', crash: 'XX', wall: 'wall', bonus: '$$', ghost: /ghost/, ghostFood: /\+/,
  },
  ascii: {
    head: /\^\^|>>|vv|<<|:P|:O/, snake: /:P|:O|@@|\^\^|>>|vv|<<|==|\|\||\+\+|\\\/|-=|\/\\|=-/,
    food: '()', crash: 'XX', wall: '%%', bonus: '$$', ghost: /oo|::/, ghostFood: '{}',
  },
}
export const THEMES = Object.keys(LOOKS)

/** By its corners or, where it is a wall, by its unbroken top and bottom. */
function frameOf({ cols, rows }, at) {
  const lines = Array.from({ length: rows }, (_, y) => Array.from({ length: cols }, (_, x) => at(x, y) || '?'))
    .map(line => line.map(character => character.length === 1 ? character : '?').join(''))
  const edges = lines.map(line => /[┌└].*[┐┘]|\+[-. ].*\+|(?<=^ *)(▄.*▄|▀.*▀)|%{14,}/.exec(line))
  const [top, bottom] = [edges.findIndex(Boolean), edges.findLastIndex(Boolean)]
  const left = edges[top]?.index
  return top < bottom ? { left, right: left + edges[top][0].length - 1, top, bottom } : null
}

/** The board on a terminal's screen, read column by column. `null` if there is none. */
export function boardOf({ emulator }) {
  const buffer = emulator.buffer.active
  const cellAt = (x, y) => buffer.getLine(buffer.baseY + y).getCell(x)
  const at = (x, y) => cellAt(x, y).getChars() || ' '.repeat(cellAt(x, y).getWidth())
  const inkAt = (x, y) => NAMES_OF_256.get(cellAt(x, y).getBgColor())
  const textAt = (x, y) => at(x, y) + at(x + 1, y)
  const isOnlyColour = (x, y) => inkAt(x, y) === 'ghost' || /^[ ▁▄▊▕]+$/.test(textAt(x, y))
  const pairAt = (x, y) => isOnlyColour(x, y) ? inkAt(x, y) ?? '  ' : textAt(x, y)
  const frame = frameOf(emulator, at)
  if (!frame)
    return null
  const { left, right, top, bottom } = frame
  const rows = Array.from({ length: Math.max(0, bottom - top - 1) }, (_, index) => top + 1 + index)
  const columns = Array.from({ length: (right - left - 1) / 2 }, (_, index) => left + 1 + 2 * index)
  const cells = rows.map(y => columns.map(x => pairAt(x, y)))
  const matches = (cell, wanted) => typeof wanted === 'string' ? cell === wanted : wanted.test(cell)
  const all = wanted => cells.flatMap((row, y) => row.flatMap((cell, x) => matches(cell, wanted) ? [[x, y]] : []))
  const sides = rows.map(y => at(left, y) + at(right, y))
  return { left, right, top, bottom, cells, all, find: wanted => all(wanted)[0], sides }
}

export function headOf(terminal, theme = 'ascii') {
  return boardOf(terminal)?.find(LOOKS[theme].head)
}

/** Waits until the head is seen somewhere else. */
export function headMoves(terminal, theme = 'ascii') {
  const from = String(headOf(terminal, theme))
  return terminal.waitFor(() => ![from, 'undefined'].includes(String(headOf(terminal, theme))))
}
