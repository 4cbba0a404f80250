import type { Snapshot } from '../../src/app/board/snapshot.ts'
import type { Shape } from '../../src/engine/board.ts'
import { pictureSizeOf, type Scale } from '../../src/terminal-layout/room.ts'
import type { Border, Theme } from '../themes.ts'
import { drawCells } from './cells.ts'
import { inked, INKS } from './inks.ts'
import { borderInkOf, drawPicture, type PictureOptions } from './picture.ts'

/** How a board is drawn on this terminal. */
export interface Look extends Pick<PictureOptions, 'depth' | 'glide' | 'inkBelow' | 'isBlinking'> {
  theme: Theme
  scale: Scale
}

/** A board without its border. */
export function drawSnapshot(snapshot: Snapshot, { theme, scale, ...options }: Look): string[] {
  return scale === 'cells'
    ? drawCells(snapshot, theme.cells!, options.depth, options.isBlinking)
    : drawPicture(snapshot, { ...options, scale, hasEmoji: scale === 4 && !!theme.cells })
}

/** False in `ascii`, and on a terminal with no colour. */
export function hasPaintedFloor({ theme, depth }: Look): boolean {
  return depth > 0 && (theme.cells?.hasFloor ?? true)
}

function borderOf({ wrap, walls, cols, rows }: Shape, look: Look): Border {
  const { theme } = look
  if (wrap)
    return theme.openEdge
  const isWalled = walls.some(([x, y]) => x === 0 || y === 0 || x === cols - 1 || y === rows - 1)
  return isWalled || hasPaintedFloor(look) ? theme.solidEdge : theme.thinEdge
}

/** Puts a border around lines that are `width` columns wide. */
export function framed(lines: string[], width: number, border: Border, colour: (text: string) => string): string[] {
  const { corners, across, side } = border
  return [
    colour(corners[0] + ''.padEnd(width, across[0]) + corners[1]),
    ...lines.map(line => colour(side) + line + colour(side)),
    colour(corners[2] + ''.padEnd(width, across.at(-1)) + corners[3]),
  ]
}

/** A board in its border. The border shows whether the edges are open, and its colour shows how the game is going. */
export function drawBoard(snapshot: Snapshot, look: Look): string[] {
  const { scale, depth } = look
  if (scale === 1)
    return drawPicture(snapshot, { ...look, scale, hasBorder: true })
  const border = borderOf(snapshot.ground, look)
  const ink = borderInkOf(snapshot)
  const colour = (ink === INKS.wall && border.colour) || ((text: string) => inked(text, depth, ink))
  const width = pictureSizeOf(snapshot.ground, scale).columns - 2
  const endsMidLine = scale !== 'cells' && scale * snapshot.ground.rows % 2 === 1
  if (!endsMidLine || depth === 0 || snapshot.ground.wrap)
    return framed(drawSnapshot(snapshot, look), width, border, colour)
  // The rest of that line is the bottom border. A gap there would look like a free lane.
  const lines = drawSnapshot(snapshot, { ...look, inkBelow: ink })
  return framed(lines, width, border, colour).with(-1, ' '.repeat(width + 2))
}
