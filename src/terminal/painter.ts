import { BLANK, type ScreenCell, crop, toCells, toLine } from './cells.ts'
import { drawAlike, penChange, PLAIN } from './pen.ts'
import type { Size } from './size.ts'
import { isUnusual } from './text.ts'

const CLEAR = '\x1B[H\x1B[J'
const CLEAR_LINE = '\x1B[K'
const BEGIN_UPDATE = '\x1B[?2026h'
const END_UPDATE = '\x1B[?2026l'
/** A smaller update arrives in one piece anyway, and is not worth the 16 bytes that synchronize it. */
const LARGE_UPDATE = 256
/** Rewriting up to this many unchanged columns takes no more bytes than moving the cursor over them. */
const SHORT_GAP = 4
const ASCII = /^[ -~]$/

/** Remembers what the terminal shows, and turns each frame into the output that updates only the changed cells. */
export class Painter {
  private lines: string[] | null = null
  private rows: ScreenCell[][] = []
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

  update(frame: string[], size: Size): string {
    let output = this.lines ? '' : this.resetPen() + CLEAR
    for (let y = 0; y < size.rows; y++) {
      if (frame[y] !== this.lines?.[y])
        output += this.updateRow(y, frame[y] ?? '', size.columns)
    }
    this.lines = frame
    return output.length > LARGE_UPDATE ? BEGIN_UPDATE + output + END_UPDATE : output
  }

  /** A frame as ordinary lines, for the scrollback. */
  print(frame: string[]): string {
    return frame.map(line => `${toLine(toCells(line, this.withStyle)).trimEnd()}\n`).join('')
  }

  private updateRow(y: number, line: string, columns: number): string {
    const next = crop(toCells(line, this.withStyle), 0, columns)
    let shown = this.rows[y] ?? []
    let output = ''
    // Terminals disagree on the width of some characters, so a row that has one is cleared and written in full.
    if (isUnusual(line) || isUnusual(this.lines?.[y] ?? '')) {
      output = `\x1B[${y + 1}H${penChange(this.pen, PLAIN)}${CLEAR_LINE}`
      this.pen = PLAIN
      shown = []
    }
    let cursor: number | null = null
    for (let x = 0; x < columns; x++) {
      const { character, pen } = next[x]
      const before = shown[x] ?? BLANK
      if (character === '' || (character === before.character && drawAlike(character, pen, before.pen)))
        continue
      output += cursor === null ? `\x1B[${y + 1};${x + 1}H` : this.skip(next.slice(cursor, x))
      output += this.write(next[x])
      cursor = isUnusual(character) ? null : x + (next[x + 1]?.character === '' ? 2 : 1)
    }
    this.rows[y] = next
    return output
  }

  /** Moves right, over cells that have not changed. */
  private skip(cells: ScreenCell[]): string {
    const isOneByte = ({ character, pen }: ScreenCell) => ASCII.test(character) && drawAlike(character, pen, this.pen)
    if (cells.length <= SHORT_GAP && cells.every(isOneByte))
      return cells.map(cell => cell.character).join('')
    return `\x1B[${cells.length}C`
  }

  private write({ character, pen }: ScreenCell): string {
    if (drawAlike(character, pen, this.pen))
      return character
    const change = penChange(this.pen, pen)
    this.pen = pen
    return change + character
  }
}
