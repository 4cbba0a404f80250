// Shortens a name so that it can still be told from the names beside it.

/** How the width of text is counted. */
interface Ruler {
  widthOf: (text: string) => number
  startOf: (text: string, width: number) => string
}

const IN_CHARACTERS: Ruler = {
  widthOf: text => [...text].length,
  startOf: (text, width) => [...text].slice(0, width).join(''),
}

function sharedLength(letters: string[], other: string[]): number {
  const length = letters.findIndex((letter, index) => letter !== other[index])
  return length < 0 ? letters.length : length
}

/** Splits a name where it differs from the most similar one: `snake-v1.js` gives `snake-` and `v1.js`. */
export function splitName(name: string, among: readonly string[]): [start: string, end: string] {
  const letters = [...name]
  const shared = Math.max(0, ...among.map(other => other === name ? 0 : sharedLength(letters, [...other])))
  const at = /[\p{L}\p{N}]/u.test(letters[shared - 1] ?? '') ? shared - 1 : shared
  return [letters.slice(0, at).join(''), letters.slice(at).join('')]
}

/** Cuts off a name's end or, if another name starts in the same way, its middle: `sna..v1.js`. */
export function shortName(name: string, among: readonly string[], width: number, ruler = IN_CHARACTERS): string {
  const { widthOf, startOf } = ruler
  if (widthOf(name) <= width)
    return name
  const dots = width < 10 ? '.' : '..'
  const room = width - dots.length
  const opening = startOf(name, room)
  if (!among.some(other => other !== name && other.startsWith(opening)))
    return opening + dots
  const [start, end] = splitName(name, among)
  const kept = startOf(end, Math.ceil(room / 2) + 1)
  return startOf(start, room - widthOf(kept)) + dots + kept
}
