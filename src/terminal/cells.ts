import { type TerminalPen, penAfter, penChange, PLAIN } from './pen.ts'
import { columnsOf, graphemesOf } from './text.ts'

/** One column of a line. The second column of a wide character holds `''`. */
export interface ScreenCell {
  character: string
  pen: TerminalPen
}

export const BLANK: ScreenCell = { character: ' ', pen: PLAIN }

/** A code to put inside a line. The text after it overwrites the line's earlier text, starting at column `x`. */
export function overlayAt(x: number): string {
  return `\x1B[m\x1B[${x + 1}G`
}

/** If column `x` is the second half of a wide character, replaces that character with two spaces. */
function cutBefore(cells: ScreenCell[], x: number): void {
  if (cells[x]?.character === '')
    cells[x - 1] = cells[x] = { character: ' ', pen: cells[x].pen }
}

export function toCells(line: string, withStyle = true): ScreenCell[] {
  const cells: ScreenCell[] = []
  let pen = PLAIN
  let x = 0
  for (const [, parameters, command, text] of line.matchAll(/\x1B\[([\d;]*)([mG])|([^\x1B]+)/g)) {
    if (command === 'm' && withStyle)
      pen = penAfter(pen, parameters)
    if (command === 'G')
      x = Number(parameters) - 1
    while (cells.length < x)
      cells.push(BLANK)
    for (const character of graphemesOf(text ?? '')) {
      const width = columnsOf(character)
      cutBefore(cells, x)
      cutBefore(cells, x + width)
      for (let half = 0; half < width; half++)
        cells[x++] = { character: half === 0 ? character : '', pen }
    }
  }
  return cells
}

/** Exactly `width` cells from column `x`. */
export function crop(cells: ScreenCell[], x: number, width: number): ScreenCell[] {
  cutBefore(cells, x)
  cutBefore(cells, x + width)
  const cropped = cells.slice(x, x + width)
  return cropped.concat(new Array(width - cropped.length).fill(BLANK))
}

/** Cells as a line of text, which begins and ends with a plain pen. */
export function toLine(cells: ScreenCell[]): string {
  const parts = cells.map(({ character, pen }, x) => penChange(cells[x - 1]?.pen ?? PLAIN, pen) + character)
  return parts.join('') + penChange(cells.at(-1)?.pen ?? PLAIN, PLAIN)
}
