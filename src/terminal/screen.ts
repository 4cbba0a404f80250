import { type CellRow, toCells } from './cells.ts'
import type { WindowSize } from './size.ts'

const CLEAR = '\x1B[H\x1B[J'
const BEGIN_UPDATE = '\x1B[?2026h'
const END_UPDATE = '\x1B[?2026l'
/** A smaller update arrives in one piece anyway, and is not worth the 16 bytes that synchronize it. */
const LARGE_UPDATE = 256
/** Up to this many unchanged columns cost less to write again than to jump. */
const SHORT_GAP = 3
const BLANK: CellRow = { characters: [], styles: [] }

function styleChange(from: string, to: string): string {
  if (from === to)
    return ''
  return from === '' || to === '' ? `\x1B[${to}m` : `\x1B[0;${to}m`
}

/** Knows what the terminal shows, and turns each whole frame into the few bytes that change it. */
export class Screen {
  private readonly withColour: boolean
  private lines: string[] = []
  private cells: CellRow[] = []
  private isKnown = false
  private style = ''

  constructor(withColour: boolean) {
    this.withColour = withColour
  }

  /** After a resize or a visit to the shell, the terminal may show anything. */
  forget(): void {
    this.lines = []
    this.cells = []
    this.isKnown = false
  }

  update(frame: string, size: WindowSize): string {
    const lines = frame.split('\n', size.rows)
    let output = this.isKnown ? '' : CLEAR
    for (let y = 0; y < Math.max(lines.length, this.lines.length); y++) {
      if (lines[y] !== this.lines[y])
        output += this.updateRow(y, toCells(lines[y] ?? '', size.columns, this.withColour))
    }
    output += this.switchTo('')
    this.lines = lines
    this.isKnown = true
    return output.length > LARGE_UPDATE ? BEGIN_UPDATE + output + END_UPDATE : output
  }

  /** A frame as ordinary lines, for the scrollback. */
  print(frame: string): string {
    return frame.split('\n').map((line) => {
      const row = toCells(line, Infinity, this.withColour)
      return `${this.write(row, 0, row.characters.length)}${this.switchTo('')}\n`
    }).join('')
  }

  private updateRow(y: number, next: CellRow): string {
    const shown = this.cells[y] ?? BLANK
    const end = Math.max(next.characters.length, shown.characters.length)
    let output = ''
    let cursor = -Infinity
    for (let x = 0; x < end; x++) {
      const character = next.characters[x] ?? ' '
      const isSame = character === (shown.characters[x] ?? ' ') && (next.styles[x] ?? '') === (shown.styles[x] ?? '')
      if (isSame || character === '')
        continue
      if (x - cursor > SHORT_GAP) {
        output += `\x1B[${y + 1};${x + 1}H`
        cursor = x
      }
      const after = x + (next.characters[x + 1] === '' ? 2 : 1)
      output += this.write(next, cursor, after)
      cursor = after
    }
    this.cells[y] = next
    return output
  }

  private write(row: CellRow, from: number, to: number): string {
    let output = ''
    for (let x = from; x < to; x++)
      output += this.switchTo(row.styles[x] ?? '') + (row.characters[x] ?? ' ')
    return output
  }

  private switchTo(style: string): string {
    const change = styleChange(this.style, style)
    this.style = style
    return change
  }
}
