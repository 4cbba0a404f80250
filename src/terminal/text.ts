import stringWidth from 'fast-string-width'

const STYLE_CODE = /\x1B\[[\d;]*m/g
/**
 * Matches a character that may combine with its neighbour. That is anything except Latin, symbols, full-width forms,
 * and emoji other than skin tones.
 */
const UNUSUAL = /[^\0-\u02FF•\u2190-\u2BFF\uFF01-\uFF60\u{1F300}-\u{1F3FA}\u{1F400}-\u{1FAFF}]/u
const ELLIPSIS = '...'

const knownWidths = new Map<string, number>()
/** Created on first use: it is slow to create, and most screens never need it. */
let segmenter: Intl.Segmenter | undefined

/** Whether terminals may disagree about the width of this text, as they do for 👨‍👩‍👧 and ❤️. */
export function isUnusual(text: string): boolean {
  return UNUSUAL.test(text)
}

/** Splits text without style codes into the characters that a reader sees. */
export function graphemesOf(text: string): Iterable<string> {
  if (!isUnusual(text))
    return text
  segmenter ??= new Intl.Segmenter()
  return Array.from(segmenter.segment(text), ({ segment }) => segment)
}

export function columnsOf(grapheme: string): number {
  if (grapheme.length === 1 && grapheme < '\u0300')
    return 1
  if (!knownWidths.has(grapheme))
    knownWidths.set(grapheme, Math.min(2, stringWidth(grapheme)))
  return knownWidths.get(grapheme)!
}

/** The width of one line in columns, ignoring style codes. */
export function widthOf(line: string): number {
  let width = 0
  for (const grapheme of graphemesOf(line.replace(STYLE_CODE, '')))
    width += columnsOf(grapheme)
  return width
}

export function startOf(text: string, width: number): string {
  let start = ''
  for (const grapheme of graphemesOf(text)) {
    width -= columnsOf(grapheme)
    if (width < 0)
      break
    start += grapheme
  }
  return start
}

/** Shortens plain text to `width` columns, with an ellipsis. */
export function clip(text: string, width: number): string {
  return widthOf(text) <= width ? text : startOf(text, width - ELLIPSIS.length) + ELLIPSIS
}

/** Wraps plain text to `width` columns, preferably at a space. Line `maxLines` is clipped if more text remains. */
export function fold(text: string, width: number, maxLines: number): string[] {
  const fitting = startOf(text, width)
  if (fitting === text || maxLines <= 1)
    return [clip(text, width)]
  const space = fitting.lastIndexOf(' ')
  const first = space > fitting.length / 2 ? fitting.slice(0, space + 1) : fitting
  return [first, ...fold(text.slice(first.length), width, maxLines - 1)]
}

/** Pads a line with spaces to `width` columns. */
export function pad(line: string, width: number, align: 'left' | 'right' = 'left'): string {
  const spaces = ' '.repeat(Math.max(0, width - widthOf(line)))
  return align === 'left' ? line + spaces : spaces + line
}
