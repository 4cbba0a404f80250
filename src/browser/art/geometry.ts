// The art is drawn in cells: cell (x, y) is the unit square with its centre at that point.

export interface Point {
  readonly x: number
  readonly y: number
}

export type Pen = CanvasRenderingContext2D

export const FULL_TURN = 2 * Math.PI
const MIN_TEXT_PIXELS = 12

export function pointOf([x, y]: readonly [number, number]): Point {
  return { x, y }
}

export function clamp(value: number, min = 0, max = 1): number {
  return Math.max(min, Math.min(max, value))
}

export function mix(from: number, to: number, share: number): number {
  return from + (to - from) * share
}

export function easeOut(share: number): number {
  return 1 - (1 - share) ** 3
}

export function disc(pen: Pen, x: number, y: number, radius: number, colour: string): void {
  oval(pen, x, y, radius, radius, colour)
}

export function oval(pen: Pen, x: number, y: number, width: number, height: number, colour: string, angle = 0): void {
  pen.fillStyle = colour
  pen.beginPath()
  pen.ellipse(x, y, width, height, angle, 0, FULL_TURN)
  pen.fill()
}

/** Strokes what `trace` adds to a new path. */
export function line(pen: Pen, width: number, colour: string, trace: () => void): void {
  pen.lineWidth = width
  pen.strokeStyle = colour
  pen.beginPath()
  trace()
  pen.stroke()
}

/** Runs `draw` with the origin at a point. */
export function at(pen: Pen, { x, y }: Point, draw: () => void, { scale = 1, angle = 0 } = {}): void {
  pen.save()
  pen.translate(x, y)
  pen.rotate(angle)
  pen.scale(scale, scale)
  draw()
  pen.restore()
}

/** A text's size in cells: `wanted`, or more where cells are so small that it could not be read. */
export function legibleSize(pen: Pen, wanted: number): number {
  return Math.max(wanted, MIN_TEXT_PIXELS * devicePixelRatio / pen.getTransform().a)
}

export function write(pen: Pen, text: string, point: Point, size: number, colour: string): void {
  // Browsers render a font smaller than one pixel badly, even when it is scaled up. So scale a large font down.
  at(pen, point, () => {
    pen.font = '800 100px ui-rounded, system-ui, sans-serif'
    pen.textAlign = 'center'
    pen.fillStyle = colour
    pen.fillText(text, 0, 36)
  }, { scale: size / 100 })
}
