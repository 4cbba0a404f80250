import type { SnakeGame } from '../../../engine/game.ts'
import { drawFace, type Mood } from './face.ts'
import { at, clamp, disc, line, mix, oval, type Pen, type Point } from './geometry.ts'
import type { Pose } from './glide.ts'
import type { Skin } from './palette.ts'
import type { Spine } from './spine.ts'

const WIDTH = 0.72
const TIP_WIDTH = 0.2
const TAPER_CELLS = 2.5
const TAPER_DISCS_PER_CELL = 10
/** The hue changes in bands, since a stroke cannot shade along its path. */
const MAX_BANDS = 28
/** The whole change of hue takes at least this many cells. */
const SHADING_CELLS = 14
/** The flank shows this far below the back, which makes the snake look round. */
const FLANK_DROP = 0.09
const FLANK_SHADE = -15
const SPOT_SHADE = 17
/** Spots fade out over this many cells behind the head. */
const SPOTTED_CELLS = 60
/** A meal shows as a bulge for this many cells. */
export const BULGE_CELLS = 9

export interface Look {
  skin: Skin
  mood: Mood
  /** Where meals lie in the body, as positions on the spine. */
  bulges: readonly number[]
}

function colourAt({ hues, saturation, lightness }: Skin, spine: Spine, position: number, shade: number): string {
  const share = (position - spine.head) / Math.max(SHADING_CELLS, spine.tail - spine.head)
  return `hsl(${Math.round(mix(hues[0], hues[1], share))} ${saturation}% ${lightness + shade}%)`
}

function taperStart({ head, tail }: Spine): number {
  return Math.max(head + 0.25, tail - TAPER_CELLS)
}

function widthAt(spine: Spine, position: number): number {
  const start = taperStart(spine)
  return mix(WIDTH, TIP_WIDTH, clamp((position - start) / (spine.tail - start)) ** 1.7)
}

/** From the tail forward, so that each part overlaps the one behind it. */
function drawBody(pen: Pen, spine: Spine, { skin, bulges }: Look, shade: number): void {
  const start = taperStart(spine)
  const swell = (position: number, width: number) => {
    const { x, y } = spine.pointAt(position)
    disc(pen, x, y, width / 2, colourAt(skin, spine, position, shade))
  }

  for (let position = spine.tail; position > start; position -= 1 / TAPER_DISCS_PER_CELL)
    swell(position, widthAt(spine, position))
  const bandCells = Math.max(1, (start - spine.head) / MAX_BANDS)
  for (let band = Math.ceil((start - spine.head) / bandCells) - 1; band >= 0; band--) {
    const from = spine.head + band * bandCells
    line(pen, WIDTH, colourAt(skin, spine, from, shade), () => spine.trace(pen, from, Math.min(from + bandCells, start)))
  }
  for (const position of bulges.filter(position => position > spine.head && position < spine.tail))
    swell(position, widthAt(spine, position) * mix(1.34, 1, position / BULGE_CELLS))
}

/** Spots ride on the back, which shows the glide even where the body is straight. */
function drawSpots(pen: Pen, spine: Spine, skin: Skin): void {
  for (let behind = 1; behind < Math.min(SPOTTED_CELLS, spine.tail - spine.head - 0.3); behind++) {
    const position = spine.head + behind
    const { x, y } = spine.pointAt(position)
    const size = 0.19 * widthAt(spine, position) * Math.sqrt(1 - behind / SPOTTED_CELLS)
    disc(pen, x, y, size, colourAt(skin, spine, position, SPOT_SHADE))
  }
}

/** A head that is crossing an open edge shows on both sides. */
function copiesOf(head: Point, { wrap, cols, rows }: SnakeGame): Point[] {
  const across = (value: number, side: number) => wrap && (value < 1 || value > side - 2) ? [value, value + (value < 1 ? side : -side)] : [value]
  return across(head.x, cols).flatMap(x => across(head.y, rows).map(y => ({ x, y })))
}

export function drawSnake(pen: Pen, game: SnakeGame, { spine, angle }: Pose, look: Look): void {
  const head = spine.pointAt(spine.head)
  const heads = copiesOf(head, game)

  function drawSkulls(drop: number, shade: number): void {
    const colour = colourAt(look.skin, spine, spine.head, shade)
    for (const { x, y } of heads)
      at(pen, { x, y: y + drop }, () => oval(pen, 0.06, 0, 0.55, 0.46, colour), { angle })
  }

  at(pen, { x: 0, y: FLANK_DROP / 2 }, () => drawBody(pen, spine, look, FLANK_SHADE))
  drawSkulls(FLANK_DROP / 2, FLANK_SHADE)
  at(pen, { x: 0, y: -FLANK_DROP / 2 }, () => {
    drawBody(pen, spine, look, 0)
    drawSpots(pen, spine, look.skin)
    drawSkulls(0, 0)
    const food = game.food && { x: game.food[0] - head.x, y: game.food[1] - head.y }
    const gaze = food && { angle: Math.atan2(food.y, food.x) - angle, distance: Math.hypot(food.x, food.y) }
    for (const copy of heads)
      at(pen, copy, () => drawFace(pen, look.mood, gaze), { angle })
  })
}
