import { escapeOf, type Ink, INKS } from './inks.ts'

interface Mark {
  character: string
  ink: Ink
  background?: Ink
}

const NO_BACKGROUND = INKS.text

/** Square pixels, two to a character: the upper half block has one colour, and its background the other. */
export class Canvas {
  readonly width: number
  readonly height: number
  private readonly pixels: (Ink | null)[]
  private readonly marks = new Map<number, Mark>()

  constructor(width: number, height: number) {
    this.width = width
    this.height = height
    this.pixels = new Array(width * (height + height % 2)).fill(null)
  }

  /** What leaves by one side comes in by the other. */
  put(x: number, y: number, ink: Ink | null): void {
    this.pixels[this.indexOf(x, y)] = ink
  }

  fill(left: number, top: number, side: number, ink: Ink): void {
    for (let y = top; y < top + side; y++) {
      for (let x = left; x < left + side; x++)
        this.put(x, y, ink)
    }
  }

  /** Shows a character in place of a pixel and the other one of its pair. */
  mark(x: number, y: number, mark: Mark): void {
    const row = (y + this.height) % this.height
    this.marks.set(this.indexOf(x, row - row % 2), mark)
  }

  /** `depth` is the terminal's bits of colour, or 0. */
  toLines(depth: number): string[] {
    const lines: string[] = []
    for (let y = 0; y < this.height; y += 2)
      lines.push(depth === 0 ? this.plainLine(y) : this.colouredLine(y, depth))
    return lines
  }

  private indexOf(x: number, y: number): number {
    return (y + this.height) % this.height * this.width + (x + this.width) % this.width
  }

  private markAt(index: number): Mark | null {
    return this.marks.get(index) ?? halfBlock(this.pixels[index], this.pixels[index + this.width])
  }

  private colouredLine(y: number, depth: number): string {
    let line = ''
    let ink: Ink = INKS.text
    let background: Ink = NO_BACKGROUND
    for (let index = y * this.width; index < (y + 1) * this.width; index++) {
      const mark = this.markAt(index)
      if ((mark?.ink ?? INKS.text) !== ink)
        line += escapeOf(ink = mark?.ink ?? INKS.text, 'text', depth)
      if ((mark?.background ?? NO_BACKGROUND) !== background)
        line += escapeOf(background = mark?.background ?? NO_BACKGROUND, 'background', depth)
      line += mark?.character ?? ' '
    }
    return ink === INKS.text && background === NO_BACKGROUND ? line : `${line}\x1B[39m\x1B[49m`
  }

  private plainLine(y: number): string {
    let line = ''
    for (let index = y * this.width; index < (y + 1) * this.width; index++) {
      const pair = [this.pixels[index], this.pixels[index + this.width]]
      const [upper, lower] = pair.map(ink => ink && !ink.shade ? INKS.text : null)
      const sign = this.marks.get(index)?.character ?? pair[0]?.sign ?? pair[1]?.sign
      line += sign ?? halfBlock(upper, lower)?.character ?? pair.find(Boolean)?.shade ?? ' '
    }
    return line
  }
}

function halfBlock(upper: Ink | null, lower: Ink | null): Mark | null {
  if (upper === lower || (upper?.rgb === null && lower?.rgb === null))
    return upper && { character: '█', ink: upper }
  // The text colour cannot be a background.
  if (upper === null || lower?.rgb === null)
    return { character: '▄', ink: lower!, background: upper ?? undefined }
  return { character: '▀', ink: upper, background: lower ?? undefined }
}
