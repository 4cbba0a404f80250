import { blend, type SeatColour, shaded } from '../../app/board/seat-colours.ts'
import type { Pen } from './geometry.ts'

/** A snake's colours, which run from `rgb` at the head to `drift` at the tail. */
export type Skin = Pick<SeatColour, 'rgb' | 'drift' | 'mark'>

/** SVG paths for a snake that heads right. Each fits in a square from -2 to 2. */
export const MARKS: Record<Skin['mark'], string> = {
  spot: 'M0-1a1 1 0 1 0 .01 0',
  band: 'M-.6-2h1.2v4h-1.2z',
  diamond: 'M-1.7 0 0-1.7 1.7 0 0 1.7z',
  cross: 'M-.6-2h1.2v4h-1.2zM-2-.6h4v1.2h-4z',
  arrow: 'M-1.4-1.8 1.6 0-1.4 1.8z',
  ring: 'M0-1.8a1.8 1.8 0 1 0 .01 0M0-1a1 1 0 1 1-.01 0',
  dash: 'M-2-.5h4v1h-4z',
  pair: 'M0-2a.8.8 0 1 0 .01 0M0 .4a.8.8 0 1 0 .01 0',
}

/** The body is drawn twice: a darker flank shows below the back, which makes it look round. */
export interface BodyLayer {
  width: number
  drop: number
  shade: number
}

const MARGIN = 0.14
const DROP = 0.045
const FLANK_SHADE = -0.28
export const SPOT_SHADE = -0.3

/** Snaps the body's edges to whole pixels. That is sharper and faster, and hides where the body's parts overlap. */
export function layersFor(pen: Pen): [flank: BodyLayer, back: BodyLayer] {
  const cellPixels = pen.getTransform().a
  const snap = (cells: number) => Math.round(cells * cellPixels) / cellPixels
  const width = 1 - 2 * snap(MARGIN)
  return [{ width, drop: snap(DROP), shade: FLANK_SHADE }, { width, drop: -snap(DROP), shade: 0 }]
}

/** A CSS colour. `share` runs from 0 at the head to 1 at the tail, and a negative `shade` darkens it. */
export function colourOf({ rgb, drift }: Skin, share: number, shade: number): string {
  return `rgb(${shaded(blend(rgb, drift, share), shade)})`
}
