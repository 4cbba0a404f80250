import { columnsOf } from '../../src/terminal/text.ts'
import { escapeOf, type Ink, INKS, STIPPLE } from './inks.ts'

/** One character on the screen. It is `''` in the second column of an emoji. */
interface Glyph {
  character: string
  /** A space has none. */
  ink?: Ink
  background: Ink
  isUnderlined?: boolean
}

/** Snakes' segments are numbered from 1, so that the two sides of a joint differ by one. */
const NO_SEGMENT = 0

/**
 * A grid of square pixels, two to a character: a half block has one colour, and its background has the other.
 * Where two segments touch that are not joined, it draws a thin seam between them with the eighth blocks.
 */
export class Canvas {
  private readonly pixels: Ink[] = []
  private readonly segments: number[]
  /** By the index of the character's upper pixel. */
  private readonly labels = new Map<number, Glyph>()

  constructor(readonly width: number, readonly height: number, floorAt: (x: number, y: number) => Ink) {
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++)
        this.pixels.push(floorAt(x, y))
    }
    this.segments = new Array(width * height).fill(NO_SEGMENT)
  }

  /** Coordinates wrap around. A pixel covers any label, and stays in its segment unless another is given. */
  put(x: number, y: number, ink: Ink, segment?: number): void {
    const index = this.indexOf(x, y)
    this.erase(Math.floor(index / this.width) % 2 ? index - this.width : index)
    this.pixels[index] = ink
    this.segments[index] = segment ?? this.segments[index]
  }

  fill(left: number, top: number, width: number, height: number, ink: Ink, segment?: number): void {
    for (let y = top; y < top + height; y++) {
      for (let x = left; x < left + width; x++)
        this.put(x, y, ink, segment)
    }
  }

  /** Writes a character over a pixel and the other pixel of its pair, on the colour of the first. */
  label(x: number, y: number, character: string, ink: Ink): void {
    const row = (y + this.height) % this.height
    const index = this.indexOf(x, row - row % 2)
    const width = columnsOf(character)
    // An emoji cannot lie half on each side of an open edge.
    if (index % this.width + width > this.width)
      return
    for (let half = 0; half < width; half++)
      this.erase(index + half)
    const background = this.pixels[this.indexOf(x, y)]
    for (let half = 0; half < width; half++)
      this.labels.set(index + half, { character: half ? '' : character, ink, background })
  }

  /**
   * `depth` is the terminal's bits of colour, or 0. With an odd height, the lower half of the last line is painted in
   * `inkBelow`, or else left unpainted.
   */
  toLines(depth: number, inkBelow?: Ink): string[] {
    const lines: string[] = []
    for (let y = 0; y < this.height; y += 2)
      lines.push(depth === 0 ? this.plainLine(y) : this.colouredLine(y, depth, inkBelow))
    return lines
  }

  /** Removes the label at an index, with both halves if it is an emoji. */
  private erase(index: number): void {
    const start = this.labels.get(index)?.character === '' ? index - 1 : index
    if (this.labels.delete(start) && this.labels.get(start + 1)?.character === '')
      this.labels.delete(start + 1)
  }

  private indexOf(x: number, y: number): number {
    return (y + this.height) % this.height * this.width + (x + this.width) % this.width
  }

  private hasSeam(index: number, neighbour: number): boolean {
    const [here, there] = [this.segments[index], this.segments[neighbour]]
    return Boolean(here && there) && Math.abs(here - there) > 1
  }

  private hasSeamOnRight(index: number): boolean {
    return (index + 1) % this.width !== 0 && this.hasSeam(index, index + 1)
  }

  private glyphAt(upper: number): Glyph {
    const lower = upper + this.width
    const [top, bottom] = [this.pixels[upper], this.pixels[lower]]
    const seam = this.segments[upper] && this.segments[lower] ? this.seamAt(upper, lower) : null
    if (seam)
      return seam
    if (top.stipple && bottom.stipple)
      return { character: STIPPLE, ink: top.stipple, background: top }
    return top === bottom ? { character: ' ', background: top } : { character: '▄', ink: bottom, background: top }
  }

  private seamAt(upper: number, lower: number): Glyph | null {
    const body = this.pixels[upper]
    const isOnRight = this.hasSeamOnRight(upper) && this.hasSeamOnRight(lower)
    const isBelow = this.hasSeam(lower, lower + this.width)
    // At three pixels a cell, every second row of cells ends in the middle of a line.
    if (this.hasSeam(upper, lower))
      return body.basic === this.pixels[lower].basic ? { character: '━', ink: INKS.dark, background: body } : null
    // No common character has two thin edges, so an underline closes the corner.
    if (isOnRight && isBelow)
      return { character: '▕', ink: INKS.dark, background: body, isUnderlined: true }
    if (isOnRight)
      return { character: '▊', ink: body, background: INKS.dark }
    return isBelow ? { character: '▁', ink: INKS.dark, background: body } : null
  }

  private colouredLine(y: number, depth: number, inkBelow?: Ink): string {
    let line = ''
    let ink: Ink | undefined
    let background: Ink | undefined
    for (let index = y * this.width; index < (y + 1) * this.width; index++) {
      const label = this.labels.get(index)
      if (!label && y === this.height - 1) {
        [ink, background] = [this.pixels[index], inkBelow]
        line += `${background ? escapeOf(background, 'background', depth) : '\x1B[49m'}${escapeOf(ink, 'text', depth)}▀`
        continue
      }
      const glyph = label ?? this.glyphAt(index)
      if (glyph.ink && glyph.ink !== ink)
        line += escapeOf(ink = glyph.ink, 'text', depth)
      if (glyph.background !== background)
        line += escapeOf(background = glyph.background, 'background', depth)
      line += glyph.isUnderlined ? `\x1B[4m${glyph.character}\x1B[24m` : glyph.character
    }
    return `${line}\x1B[39;49m`
  }

  private plainLine(y: number): string {
    let line = ''
    for (let index = y * this.width; index < (y + 1) * this.width; index++)
      line += this.labels.get(index)?.character ?? this.plainCharacterAt(index)
    return line
  }

  /** With no colour there is no background to draw on, so a seam is a block with its top or its right side cut off. */
  private plainCharacterAt(upper: number): string {
    const lower = upper + this.width
    const [top, bottom] = [this.pixels[upper].plain, lower < this.pixels.length ? this.pixels[lower].plain : ' ']
    if (top && bottom)
      return top === ' ' ? bottom : top
    if (top || bottom)
      return top ? '▄' : '▀'
    if (this.hasSeam(upper, lower))
      return '▀'
    const isOnRight = this.hasSeamOnRight(upper) || this.hasSeamOnRight(lower)
    if (this.hasSeam(upper, upper - this.width))
      return isOnRight ? '▖' : '▆'
    return isOnRight ? '▌' : '█'
  }
}
