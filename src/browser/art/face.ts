import type { Mood } from '../../app/board/snapshot.ts'
import { clamp, disc, FULL_TURN, line, oval, type Pen } from './geometry.ts'
import { APPLE, INK } from './palette.ts'

/** Where the food lies, from the head's point of view. */
export interface Gaze {
  angle: number
  distance: number
}

const EYE = { x: 0.04, y: 0.25, radius: 0.2 }
/** How wide the mouth is open, in cells to each side. */
const MOUTHS: Partial<Record<Mood, number>> = { afraid: 0.14, eating: 0.22, feasting: 0.3 }
/** The tongue comes out for food that is ahead and this near. */
const SCENT_CELLS = 4

function drawTongue(pen: Pen, { angle, distance }: Gaze): void {
  const length = 0.36 * clamp(SCENT_CELLS - distance) * clamp(distance - 1) * clamp(3 * Math.cos(angle) - 2)
  if (length === 0)
    return
  line(pen, 0.07, APPLE, () => {
    for (const side of [-1, 1]) {
      pen.moveTo(0.62, 0)
      pen.lineTo(0.62 + 0.6 * length, 0)
      pen.lineTo(0.62 + length, 0.28 * side * length)
    }
  })
}

function drawEye(pen: Pen, y: number, mood: Mood, gazeAngle: number): void {
  const { x, radius } = EYE
  if (mood === 'afraid') {
    disc(pen, x, 1.2 * y, 1.5 * radius, INK)
    disc(pen, x, 1.2 * y, 1.35 * radius, '#fff')
    return disc(pen, x + 0.08, 1.2 * y, 0.07, INK)
  }
  disc(pen, x, y, radius, '#fff')
  if (mood === 'hungry')
    return disc(pen, x + 0.075 * Math.cos(gazeAngle), y + 0.075 * Math.sin(gazeAngle), 0.11, INK)
  line(pen, 0.06, INK, () => {
    if (mood !== 'dazed')
      return pen.arc(x + 0.04, y, 0.1, FULL_TURN / 4, 3 * FULL_TURN / 4)
    for (const side of [-0.085, 0.085]) {
      pen.moveTo(x - 0.085, y - side)
      pen.lineTo(x + 0.085, y + side)
    }
  })
}

/** A face at the origin, heading right. */
export function drawFace(pen: Pen, mood: Mood, gaze: Gaze | null): void {
  if (gaze && mood === 'hungry')
    drawTongue(pen, gaze)
  for (const side of [-1, 1]) {
    drawEye(pen, side * EYE.y, mood, gaze?.angle ?? 0)
    disc(pen, 0.46, side * 0.1, 0.03, '#0007')
  }
  const mouth = MOUTHS[mood]
  if (mouth)
    oval(pen, 0.44, 0, 0.15, mouth, mood === 'afraid' ? INK : APPLE)
}
