import { mix, type Pen } from './geometry.ts'

/** A snake's colours. Its hue runs from the first at the head to the second at the tail. */
export interface Skin {
  hues: readonly [head: number, tail: number]
  saturation: number
  lightness: number
  /** The pattern on its back, so that snakes differ by more than colour. */
  mark: 'spot' | 'band' | 'diamond' | 'cross'
}

/** The body is drawn twice: a darker flank shows below the back, which makes it look round. */
export interface BodyLayer {
  width: number
  drop: number
  shade: number
}

const MARGIN = 0.14
const DROP = 0.045
const FLANK_SHADE = -15
export const SPOT_SHADE = 17

/** Snaps the body's edges to whole pixels. That is sharper and faster, and hides where the body's parts overlap. */
export function layersFor(pen: Pen): [flank: BodyLayer, back: BodyLayer] {
  const cellPixels = pen.getTransform().a
  const snap = (cells: number) => Math.round(cells * cellPixels) / cellPixels
  const width = 1 - 2 * snap(MARGIN)
  return [{ width, drop: snap(DROP), shade: FLANK_SHADE }, { width, drop: -snap(DROP), shade: 0 }]
}

/** `share` runs from 0 at the head to 1 at the tail, and `shade` is added to the lightness. */
export function colourOf({ hues, saturation, lightness }: Skin, share: number, shade: number): string {
  return `hsl(${Math.round(mix(hues[0], hues[1], share))} ${saturation}% ${lightness + shade}%)`
}
