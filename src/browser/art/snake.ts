import type { Mood, SnakeSnapshot } from '../../app/board/snapshot.ts'
import type { Shape } from '../../engine/board.ts'
import type { Cell } from '../../engine/types.ts'
import { drawFace, type Gaze } from './face.ts'
import { at, clamp, disc, line, mix, oval, type Pen, type Point } from './geometry.ts'
import type { Pose } from './glide.ts'
import type { Midsection } from './midsection.ts'
import { colourOf, type BodyLayer, layersFor, MARKS, type Skin, SPOT_SHADE } from './skin.ts'
import { pointAt, type Spine, trace } from './spine.ts'

const TIP_WIDTH = 0.2
const TAPER_CELLS = 2.5
/** The tail is a row of discs, each this share of its width from the next. */
const DISC_SPACING = 0.2
/** The whole change of hue takes at least this many cells. */
const SHADING_CELLS = 14
/** Spots fade out over this many cells. Behind them lies the midsection. */
const SPOTTED_CELLS = 32

export interface SnakeStyle {
  skin: Skin
  mood: Mood
  bulges: SnakeSnapshot['bulges']
  midsection: Midsection
  /** The snake looks at the nearest one. */
  food: readonly Cell[]
}

function shareAlong({ head, tail }: Spine, position: number): number {
  return (position - head) / Math.max(SHADING_CELLS, tail - head)
}

function taperStart({ head, tail }: Spine): number {
  return Math.min(tail, Math.max(head + 0.25, tail - TAPER_CELLS))
}

function widthAt(spine: Spine, position: number, { width }: BodyLayer): number {
  const start = taperStart(spine)
  return mix(width, TIP_WIDTH, clamp((position - start) / (spine.tail - start)) ** 1.7)
}

/** The midsection's first and last cell. A short snake has none. */
function midsectionCells(spine: Spine): [first: number, last: number] {
  return [SPOTTED_CELLS + 1, Math.floor(taperStart(spine) - 0.5)]
}

/** Draws the body except its midsection, from the tail forward, so that each part overlaps the one behind it. */
function drawBody(pen: Pen, spine: Spine, { skin, bulges }: SnakeStyle, layer: BodyLayer): void {
  const start = taperStart(spine)
  const [first, last] = midsectionCells(spine)
  const colourAt = (position: number) => colourOf(skin, shareAlong(spine, position), layer.shade)

  function swell(position: number, by = 1): void {
    const { x, y } = pointAt(spine, position)
    disc(pen, x, y, by * widthAt(spine, position, layer) / 2, colourAt(position))
  }

  /** Draws one cell at a time, because a stroke cannot change colour along its path. */
  function stretch(from: number, to: number): void {
    for (let cell = Math.ceil(to - from) - 1; cell >= 0; cell--)
      line(pen, layer.width, colourAt(from + cell), () => trace(pen, spine, from + cell, Math.min(from + cell + 1, to)))
  }

  at(pen, { x: 0, y: layer.drop }, () => {
    for (let position = spine.tail; position > start; position -= DISC_SPACING * widthAt(spine, position, layer))
      swell(position)
    if (last >= first)
      stretch(last + 0.5, start)
    stretch(spine.head, last >= first ? first - 0.5 : start)
    for (const { index, isBonus } of bulges.filter(({ index }) => index > spine.head && index < spine.tail))
      swell(index, isBonus ? 1.6 : 1.35)
  })
}

/** The spots move with the snake, so that even a straight body is seen to move. */
function drawSpots(pen: Pen, spine: Spine, skin: Skin, back: BodyLayer): void {
  const mark = new Path2D(MARKS[skin.mark])
  for (let behind = 1; behind < Math.min(SPOTTED_CELLS, spine.tail - spine.head - 0.3); behind++) {
    const position = spine.head + behind
    const { x, y } = pointAt(spine, position)
    const size = 0.19 * widthAt(spine, position, back) * Math.sqrt(1 - behind / SPOTTED_CELLS)
    const ahead = pointAt(spine, position - 0.01)
    pen.fillStyle = colourOf(skin, shareAlong(spine, position), SPOT_SHADE)
    const angle = Math.atan2(ahead.y - y, ahead.x - x)
    at(pen, { x, y: y + back.drop }, () => pen.fill(mark), { scale: size, angle })
  }
}

/** A head that is crossing an open edge shows on both sides. */
function copiesOf(head: Point, { wrap, cols, rows }: Shape): Point[] {
  const across = (value: number, side: number) => [value - side, value, value + side].filter(n => n > -2 && n <= side)
  return wrap ? across(head.x, cols).flatMap(x => across(head.y, rows).map(y => ({ x, y }))) : [head]
}

function gazeOf(food: readonly Cell[], head: Point, heading: number): Gaze | null {
  const gazes = food.map(([x, y]) => [x - head.x, y - head.y])
    .map(([dx, dy]) => ({ angle: Math.atan2(dy, dx) - heading, distance: Math.hypot(dx, dy) }))
  return gazes.sort((a, b) => a.distance - b.distance).at(0) ?? null
}

export function drawSnake(pen: Pen, ground: Shape, { spine, angle }: Pose, style: SnakeStyle): void {
  const { skin, mood, midsection } = style
  const head = pointAt(spine, spine.head)
  const [flank, back] = layersFor(pen)

  function atHead({ drop }: BodyLayer, draw: () => void): void {
    for (const { x, y } of copiesOf(head, ground))
      at(pen, { x, y: y + drop }, draw, { angle })
  }

  function drawSkull(layer: BodyLayer): void {
    atHead(layer, () => oval(pen, 0.06, 0, 0.56, 0.47, colourOf(skin, 0, layer.shade)))
  }

  drawSkull(flank)
  drawBody(pen, spine, style, flank)
  drawBody(pen, spine, style, back)
  midsection.draw(pen, spine.joints, midsectionCells(spine), skin)
  drawSpots(pen, spine, skin, back)
  drawSkull(back)
  atHead(back, () => drawFace(pen, mood, gazeOf(style.food, head, angle)))
}
