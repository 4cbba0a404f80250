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

/** Cuts plain text down to `width` columns. */
export function clip(text: string, width: number): string {
  if (widthOf(text) <= width)
    return text
  let kept = ''
  for (const character of text) {
    if (widthOf(kept + character) > width - 3)
      break
    kept += character
  }
  return `${kept}...`
}

export function padding(line: string, width: number): string {
  return ' '.repeat(Math.max(0, width - widthOf(line)))
}

/** The first of several wordings that fits, or else the last. */
export function firstThatFits(wordings: string[], width: number): string {
  return wordings.find(wording => widthOf(wording) <= width) ?? wordings.at(-1)!
}
