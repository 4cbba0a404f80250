import { type TerminalPen, penAfter, penChange, PLAIN } from './pen.ts'
import { columnsOf, graphemesOf, isUnusual } from './text.ts'

/** One column of a line. The second column of a wide character holds `''`. */
export interface ScreenCell {
  readonly character: string
  readonly pen: TerminalPen
  /** Whether terminals may disagree about its width. */
  readonly isUnusual: boolean
}

/** A row never changes, so one that is the same array as before need not be compared. */
export type Row = readonly ScreenCell[]
/** Text with colour codes, or cells, which need no parsing. */
export type Line = string | Row

export function cellOf(character: string, pen: TerminalPen): ScreenCell {
  return { character, pen, isUnusual: isUnusual(character) }
}

export const BLANK = cellOf(' ', PLAIN)

export function cellsOf(line: Line): Row {
  if (typeof line !== 'string')
    return line
  const cells: ScreenCell[] = []
  let pen = PLAIN
  for (const [, parameters, text] of line.matchAll(/\x1B\[([\d;]*)m|([^\x1B]+)/g)) {
    if (text === undefined)
      pen = penAfter(pen, parameters)
    for (const character of graphemesOf(text ?? '')) {
      for (let half = 0; half < columnsOf(character); half++)
        cells.push(character === ' ' && pen === PLAIN ? BLANK : cellOf(half === 0 ? character : '', pen))
    }
  }
  return cells
}

/** A row with other cells written over it from column `x`. A wide character that is half covered leaves a space. */
export function paste(row: Row, x: number, cells: Row): Row {
  const [before, after] = [row.slice(0, x), row.slice(x + cells.length)]
  if (row[x]?.character === '')
    before[x - 1] = cellOf(' ', row[x].pen)
  if (after[0]?.character === '')
    after[0] = cellOf(' ', after[0].pen)
  while (before.length < x)
    before.push(BLANK)
  return before.concat(cells, after)
}

/** Cells as a line of text, which begins and ends with a plain pen. */
export function toText(cells: Row): string {
  const parts = cells.map(({ character, pen }, x) => penChange(cells[x - 1]?.pen ?? PLAIN, pen) + character)
  return parts.join('') + penChange(cells.at(-1)?.pen ?? PLAIN, PLAIN)
}
