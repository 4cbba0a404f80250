import { cellsOf, type Line, paste, type Row } from './cells.ts'

/** Lines to draw over Temir's frame, from a column and a row. */
export interface Layer {
  left: number
  top: number
  lines: () => readonly Line[]
}

interface Part {
  left: number
  line: Line
}

function areSame(a: Part[], b: Part[]): boolean {
  return a.length === b.length && a.every(({ left, line }, index) => left === b[index].left && line === b[index].line)
}

function join(parts: Part[]): Row {
  return parts.reduce<Row>((row, { left, line }) => paste(row, left, cellsOf(line)), [])
}

/** Draws layers over Temir's lines. A row whose parts have not changed is the same array as in the last frame. */
export class Composer {
  private parts: Part[][] = []
  private rows: Row[] = []

  compose(drawn: string[], layers: Layer[]): Row[] {
    const parts = drawn.map((line): Part[] => [{ left: 0, line }])
    for (const { left, top, lines } of layers)
      lines().forEach((line, y) => parts[top + y]?.push({ left, line }))
    this.rows = parts.map((ofRow, y) => areSame(ofRow, this.parts[y] ?? []) ? this.rows[y] : join(ofRow))
    this.parts = parts
    return this.rows
  }
}
