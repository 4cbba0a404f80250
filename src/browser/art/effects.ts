import type { SnakeSnapshot } from '../../app/board/snapshot.ts'
import type { BoardSize } from '../../app/host.ts'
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

export function points({ x, y }: Point, gained: number, { cols }: BoardSize): Effect {
  // Keep the text inside the board.
  const [column, way] = [clamp(x, 0.4, cols - 1.4), y < 2 ? 1 : -1]
  return {
    durationMs: 700,
    draw(pen, share, palette) {
      pen.globalAlpha = clamp(2.5 * (1 - share))
      const place = { x: column, y: y + way * (0.8 + 0.7 * easeOut(share)) }
      write(pen, `+${gained}`, place, legibleSize(pen, 0.62), palette.text)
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

/** The point between the head and what it hit. */
export function impactOf({ body: [head], heading }: SnakeSnapshot): Point {
  return pointOf(cellAhead(head, heading, 0.7))
}

/** The corners of the star that marks a crash, for an SVG polygon. */
export function starAt({ x, y }: Point): string {
  return Array.from({ length: 16 }, (_, corner) => {
    const [radius, angle] = [corner % 2 ? 0.28 : 0.52, FULL_TURN * corner / 16]
    return `${x + radius * Math.cos(angle)},${y + radius * Math.sin(angle)}`
  }).join(' ')
}
