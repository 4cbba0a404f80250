// A picture is a list of stamps, and the canvas turns it into rows of characters. It compares each list with the last
// one, and draws only the characters under the stamps that came or went. Its first drawing works the same way.
import type { Rectangle } from '../../src/app/board/tags.ts'
import { BLANK, cellOf, cellsOf, type Row, type ScreenCell } from '../../src/terminal/cells.ts'
import { CLEAR, type Ink, inkOfMark, penOf, STIPPLE } from './inks.ts'

/** Rows of marks, one for each pixel. A dot is transparent, and `inkOfMark` explains the others. */
export type Shape = readonly string[]

/** A shape or a line of text, at a place. A pixel is one column wide and half a line high. */
export interface Stamp extends Rectangle {
  /** A shape is compared by identity, so make each one once. */
  content: Shape | string
  ink: Ink
  /** Behind text. With none, what lies beneath shows. */
  background: Ink | undefined
}

export function sprite(left: number, top: number, content: Shape, ink: Ink): Stamp {
  return { left, top, width: content[0].length, height: content.length, content, ink, background: undefined }
}

/** Pictures use few texts, and use them again and again. */
const parsedTexts = new Map<string, Row>()
const parsed = (text: string) => parsedTexts.get(text) ?? parsedTexts.set(text, cellsOf(text)).get(text)!

/** Text on the line that holds a pixel. Its own colour codes come before `ink`. */
export function label(left: number, top: number, content: string, ink = CLEAR, background?: Ink): Stamp {
  return { left, top, width: parsed(content).length, height: 1, content, ink, background }
}

function areSame(a: Stamp, b: Stamp): boolean {
  return a.left === b.left && a.top === b.top && a.content === b.content && a.ink === b.ink
    && a.background === b.background
}

/** The stamps that must be taken out of one list and put in, to make the other. Order counts, as stamps overlap. */
function changesBetween(before: Stamp[], now: Stamp[]): Stamp[] {
  const changes: Stamp[] = []
  let next = 0
  for (const stamp of now) {
    let match = next
    while (match < before.length && !areSame(before[match], stamp))
      match++
    if (match === before.length) {
      changes.push(stamp)
      continue
    }
    while (next < match)
      changes.push(before[next++])
    next++
  }
  return changes.concat(before.slice(next))
}

function inkAt({ left, top, content, ink, background }: Stamp, x: number, y: number): Ink | undefined {
  if (typeof content === 'string')
    return background
  return y >= top && y < top + content.length ? inkOfMark(content[y - top][x - left], ink) : undefined
}

/** With no colour, a character can only be filled or not. */
function plainCharacterOf({ plain: upper }: Ink, { plain: lower }: Ink): string {
  if (upper && lower)
    return upper === ' ' ? lower : upper
  return upper ? '▄' : lower ? '▀' : '█'
}

/** The character for two pixels: a half block has one colour, and its background has the other. */
function cellFor(upper: Ink, lower: Ink, depth: number): ScreenCell {
  if (depth === 0)
    return cellOf(plainCharacterOf(upper, lower), BLANK.pen)
  if (upper.stipple && lower.stipple)
    return cellOf(STIPPLE, penOf(upper.stipple, upper, depth))
  if (upper === lower)
    return cellOf(' ', penOf(CLEAR, upper, depth))
  return lower === CLEAR ? cellOf('▀', penOf(upper, CLEAR, depth)) : cellOf('▄', penOf(lower, upper, depth))
}

export class Canvas {
  private rows: Row[] = []
  private readonly layers: { stamps: Stamp[], byLine: Stamp[][] }[] = []
  private readonly cellsByInks = new WeakMap<Ink, WeakMap<Ink, ScreenCell>>()

  /** `depth` is the terminal's bits of colour, or 0. */
  constructor(
    private readonly bounds: Rectangle,
    private readonly depth: number,
    private readonly floorAt: (x: number, y: number) => Ink,
  ) {}

  /** Give the same number of layers each time, lowest first. A layer that is the same array as before costs nothing. */
  draw(...layers: Stamp[][]): Row[] {
    const changes: Stamp[][] = []
    for (const [index, stamps] of layers.entries()) {
      const before = this.layers[index]
      if (stamps === before?.stamps)
        continue
      const byLine = this.sortIntoLines(stamps)
      for (let line = 0; before && line < this.rows.length; line++) {
        if (before.byLine[line] || byLine[line])
          changes[line] = changesBetween(before.byLine[line] ?? [], byLine[line] ?? []).concat(changes[line] ?? [])
      }
      this.layers[index] = { stamps, byLine }
    }
    this.rows = this.rows.length === 0
      ? Array.from({ length: Math.ceil(this.bounds.height / 2) }, (_, line) => this.redraw([], line, [this.bounds]))
      : this.rows.map((row, line) => changes[line]?.length ? this.redraw(row, line, changes[line]) : row)
    return this.rows
  }

  private sortIntoLines(stamps: Stamp[]): Stamp[][] {
    const byLine: Stamp[][] = []
    for (const stamp of stamps) {
      const top = stamp.top - this.bounds.top
      for (let line = Math.max(0, top >> 1); line <= (top + stamp.height - 1) >> 1; line++)
        (byLine[line] ??= []).push(stamp)
    }
    return byLine
  }

  private redraw(before: Row, line: number, places: Rectangle[]): Row {
    const { left: origin, top, width: columns } = this.bounds
    const row = before.slice()
    for (const { left, width } of places) {
      const near: Stamp[] = []
      for (const { byLine } of this.layers)
        byLine[line]?.forEach(stamp => stamp.left < left + width && left < stamp.left + stamp.width && near.push(stamp))
      for (let x = Math.max(left, origin); x < Math.min(left + width, origin + columns); x++)
        row[x - origin] = this.cellAt(x, top + 2 * line, near)
    }
    return row
  }

  /** Looks down through the stamps. Text shows only if nothing covers either half of its character. */
  private cellAt(x: number, y: number, stamps: Stamp[]): ScreenCell {
    let upper: Ink | undefined
    let lower: Ink | undefined
    let text: Stamp | undefined
    for (let index = stamps.length - 1; index >= 0 && !(upper && lower); index--) {
      const stamp = stamps[index]
      if (x < stamp.left || x >= stamp.left + stamp.width)
        continue
      if (typeof stamp.content === 'string' && !upper && !lower)
        text ??= stamp
      upper ??= inkAt(stamp, x, y)
      lower ??= inkAt(stamp, x, y + 1)
    }
    upper ??= this.floorAt(x, y)
    lower = y + 1 < this.bounds.top + this.bounds.height ? lower ?? this.floorAt(x, y + 1) : CLEAR
    if (!text)
      return this.sharedCellFor(upper, lower)
    const { character, pen } = parsed(text.content as string)[x - text.left]
    const { foreground, background } = penOf(text.ink, upper, this.depth)
    return cellOf(character, { ...pen, foreground: pen.foreground || foreground, background })
  }

  /** Equal cells are one object, so that `Painter` sees at once that they have not changed. */
  private sharedCellFor(upper: Ink, lower: Ink): ScreenCell {
    const byLower = this.cellsByInks.get(upper) ?? this.cellsByInks.set(upper, new WeakMap()).get(upper)!
    return byLower.get(lower) ?? byLower.set(lower, cellFor(upper, lower, this.depth)).get(lower)!
  }
}
