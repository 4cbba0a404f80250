import { BLANK, cellOf, cellsOf, type Line, type Row, type ScreenCell, toText } from './cells.ts'
import { drawAlike, penChange, PLAIN } from './pen.ts'
import type { Size } from './size.ts'

const CLEAR = '\x1B[H\x1B[J'
const CLEAR_LINE = '\x1B[K'
const BEGIN_UPDATE = '\x1B[?2026h'
const END_UPDATE = '\x1B[?2026l'
/** A smaller update arrives in one piece anyway, and is not worth the 16 bytes that synchronize it. */
const LARGE_UPDATE = 256
/** Rewriting up to this many unchanged columns takes no more bytes than moving the cursor over them. */
const SHORT_GAP = 4
const ASCII = /^[ -~]$/

const isUnusual = (cell: ScreenCell) => cell.isUnusual
const lookAlike = (a: ScreenCell, b: ScreenCell) => a.character === b.character && drawAlike(a.character, a.pen, b.pen)

/** Remembers what the terminal shows, and turns each frame into the output that updates only the changed cells. */
export class Painter {
  private lines: readonly Line[] | null = null
  private rows: Row[] = []
  private pen = PLAIN

  constructor(private readonly withStyle: boolean) {}

  /** Makes the next update redraw everything. Call it after a resize or a suspend, when the screen is unknown. */
  forget(): void {
    this.lines = null
    this.rows = []
  }

  /** Resets the style. `update` leaves the last style set, because the next frame often starts with the same one. */
  resetPen(): string {
    this.pen = PLAIN
    return this.withStyle ? '\x1B[m' : ''
  }

  update(frame: readonly Line[], size: Size): string {
    let output = this.lines ? '' : this.resetPen() + CLEAR
    for (let y = 0; y < size.rows; y++) {
      if (frame[y] !== this.lines?.[y])
        output += this.updateRow(y, frame[y] ?? '', size.columns)
    }
    this.lines = frame
    return output.length > LARGE_UPDATE ? BEGIN_UPDATE + output + END_UPDATE : output
  }

  /** A frame as ordinary lines, for the scrollback. */
  print(frame: readonly Line[]): string {
    return frame.map(line => `${toText(this.cellsOf(line)).trimEnd()}\n`).join('')
  }

  private cellsOf(line: Line): Row {
    return this.withStyle ? cellsOf(line) : cellsOf(line).map(cell => ({ ...cell, pen: PLAIN }))
  }

  private updateRow(y: number, line: Line, columns: number): string {
    let next = this.cellsOf(line)
    // Half of a wide character cannot be drawn.
    if (next[columns]?.character === '')
      next = next.with(columns - 1, cellOf(' ', next[columns].pen))
    let shown = this.rows[y] ?? []
    let output = ''
    // Terminals disagree on the width of some characters, so a row that has one is cleared and written in full.
    if (next.some(isUnusual) || shown.some(isUnusual)) {
      output = `\x1B[${y + 1}H${penChange(this.pen, PLAIN)}${CLEAR_LINE}`
      this.pen = PLAIN
      shown = []
    }
    let cursor: number | null = null
    for (let x = 0, end = Math.min(columns, Math.max(next.length, shown.length)); x < end; x++) {
      const cell = x < next.length ? next[x] : BLANK
      const before = x < shown.length ? shown[x] : BLANK
      if (cell === before || cell.character === '' || lookAlike(cell, before))
        continue
      output += cursor === null ? `\x1B[${y + 1};${x + 1}H` : this.skip(next, cursor, x)
      output += this.write(cell)
      cursor = cell.isUnusual ? null : x + (next[x + 1]?.character === '' ? 2 : 1)
    }
    this.rows[y] = next
    return output
  }

  /** Moves right, over cells that have not changed. */
  private skip(row: Row, from: number, to: number): string {
    if (from === to)
      return ''
    const isOneByte = ({ character, pen }: ScreenCell) => ASCII.test(character) && drawAlike(character, pen, this.pen)
    const gap = to - from <= SHORT_GAP && to <= row.length && row.slice(from, to)
    return gap && gap.every(isOneByte) ? gap.map(cell => cell.character).join('') : `\x1B[${to - from}C`
  }

  private write({ character, pen }: ScreenCell): string {
    if (drawAlike(character, pen, this.pen))
      return character
    // A space shows only its background. The next character often needs the same foreground as the last.
    const withOldForeground = { ...pen, foreground: this.pen.foreground }
    const next = drawAlike(character, pen, withOldForeground) ? withOldForeground : pen
    const change = penChange(this.pen, next)
    this.pen = next
    return change + character
  }
}
