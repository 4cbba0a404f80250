import isFullwidth from 'is-fullwidth-code-point'

const COLOUR_CODES = /\x1B\[[\d;]*m/g
const knownWidths = new Map<number, number>()

function lookUpWidth(codePoint: number): number {
  const character = String.fromCodePoint(codePoint)
  if (/\p{Mark}/u.test(character))
    return 0
  return isFullwidth(codePoint) || /\p{Emoji_Presentation}/u.test(character) ? 2 : 1
}

/** The columns that one character takes. */
export function columnsOf(codePoint: number): number {
  if (codePoint < 0x300)
    return 1
  let width = knownWidths.get(codePoint)
  if (width === undefined) {
    width = lookUpWidth(codePoint)
    knownWidths.set(codePoint, width)
  }
  return width
}

/** The columns that one line takes. It may hold colour codes. */
export function widthOf(line: string): number {
  let width = 0
  for (const character of line.replace(COLOUR_CODES, ''))
    width += columnsOf(character.codePointAt(0)!)
  return width
}

function startOf(text: string, width: number): string {
  let start = ''
  for (const character of text) {
    if (widthOf(start + character) > width)
      break
    start += character
  }
  return start
}

/** Cuts plain text down to `width` columns. */
export function clip(text: string, width: number): string {
  return widthOf(text) <= width ? text : `${startOf(text, width - 3)}...`
}

/** Breaks plain text into lines of `width` columns, and clips the last one allowed. */
export function fold(text: string, width: number, maxLines: number): string[] {
  const first = startOf(text, width)
  return first === text || maxLines <= 1 ? [clip(text, width)] : [first, ...fold(text.slice(first.length), width, maxLines - 1)]
}

export function padding(line: string, width: number): string {
  return ' '.repeat(Math.max(0, width - widthOf(line)))
}

/** The first of several wordings that fits, or else the last. */
export function firstThatFits(wordings: string[], width: number): string {
  return wordings.find(wording => widthOf(wording) <= width) ?? wordings.at(-1)!
}
