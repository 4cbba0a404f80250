import { LASTS_MS } from '../../app/board/reactions.ts'
import { hasCell, type Meal, type Snapshot } from '../../app/board/snapshot.ts'
import type { BoardSize } from '../../app/platform.ts'
import { cellAhead } from '../../engine/directions.ts'
import { drawFood } from './food.ts'
import {
  at, clamp, disc, easeOut, FULL_TURN, legibleSize, line, type Pen, type Point, pointOf, write,
} from './geometry.ts'
import { APPLE, GEM, type Palette } from './palette.ts'

/** A short animation. `draw` is given its progress, from 0 to 1. */
export interface Effect {
  durationMs: number
  draw: (pen: Pen, share: number, palette: Palette) => void
}

/** Where a snake crashed. `size` is the width of its star, in cells. */
export interface Impact extends Point {
  size: number
}

const CONFETTI_COLOURS = [APPLE, GEM, '#fff', '#38bdf8', '#4cc35a']

/** The eaten food shrinks while the head glides over it. */
export function swallow(place: Point, digit: number | null, durationMs: number): Effect {
  return { durationMs, draw: (pen, share) => at(pen, place, () => drawFood(pen, digit), { scale: 1 - share ** 2 }) }
}

export function burst(place: Point, colour: string, cells: number): Effect {
  const crumbs = Array.from({ length: 12 }, (_, index) => [(index + Math.random()) / 12, 0.5 + Math.random() / 2])
  return {
    durationMs: 480,
    draw(pen, share) {
      for (const [turn, reach] of crumbs) {
        const distance = cells * reach * easeOut(share)
        at(pen, place, () => disc(pen, distance, 0, 0.13 * (1 - share), colour), { angle: FULL_TURN * turn })
      }
    },
  }
}

/** A meal's points float up from it. With `isCalm` they only fade. */
export function points({ cell: [x, y], points, isBonus }: Meal, { cols }: BoardSize, isCalm: boolean): Effect {
  return {
    durationMs: LASTS_MS.meal,
    draw(pen, share, palette) {
      const size = legibleSize(pen, 0.8) * (isBonus ? 1.5 : 1)
      const rise = size * (1.1 + (isCalm ? 0.5 : easeOut(share)))
      // The text keeps out of the snake's way, and inside the board.
      const place = { x: x + (x < cols / 2 ? 1.6 : -1.6) * size, y: y < 2.5 * size ? y + rise : y - rise }
      pen.globalAlpha = clamp(2.5 * (1 - share))
      write(pen, `+${points}`, place, size, isBonus ? GEM : palette.text)
    },
  }
}

export function shockwave({ x, y }: Point): Effect {
  return {
    durationMs: 600,
    draw(pen, share, palette) {
      pen.globalAlpha = 1 - share
      line(pen, 0.3 * (1 - share), palette.danger, () => pen.arc(x, y, 0.5 + 3 * easeOut(share), 0, FULL_TURN))
    },
  }
}

export function confetti({ cols, rows }: BoardSize): Effect {
  const scraps = Array.from({ length: 140 }, () => [cols, rows, 20].map(most => most * Math.random()))
  return {
    durationMs: 2600,
    draw(pen, share) {
      scraps.forEach(([x, height, twirl], index) => {
        const angle = (twirl - 10) * share
        pen.fillStyle = CONFETTI_COLOURS[index % CONFETTI_COLOURS.length]
        const place = { x: x + Math.sin(angle) / 2, y: share * (2 * rows + 2) - height - 1 }
        at(pen, place, () => pen.fillRect(-1, -0.6, 2, 1.2), { angle, scale: cols / 160 })
      })
    },
  }
}

/** Each lies between a head and what it hit. Snakes that met head-on share one, which leaves their faces in sight. */
export function impactsOf({ snakes }: Snapshot): Impact[] {
  const heads = snakes.map(({ body }) => body[0])
  const impacts = snakes.filter(({ fate }) => fate === 'crashed').map(({ body: [head], heading, headOn }) => {
    const reach = hasCell(heads, cellAhead(head, heading)) ? 0.5 : headOn ? 1 : 0.7
    return { ...pointOf(cellAhead(head, heading, reach)), size: 1.5 * reach }
  })
  return [...new Map(impacts.map(impact => [`${impact.x} ${impact.y}`, impact])).values()]
}

/** The corners of the star that marks a crash, for an SVG polygon. */
export function starAt({ x, y, size }: Impact): string {
  return Array.from({ length: 16 }, (_, corner) => {
    const [radius, angle] = [size * (corner % 2 ? 0.28 : 0.52), FULL_TURN * corner / 16]
    return `${x + radius * Math.cos(angle)},${y + radius * Math.sin(angle)}`
  }).join(' ')
}
