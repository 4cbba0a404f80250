import type { Figures } from '../../src/app/figures.ts'
import { paint } from '../../src/terminal/paint.ts'
import { pictureSizeOf, type Scale } from '../room.ts'
import type { Theme } from '../themes.ts'
import { drawCells } from './cells.ts'
import { drawPicture, type PictureOptions } from './picture.ts'

export interface Look extends Omit<PictureOptions, 'scale'> {
  theme: Theme
  scale: Scale
}

const FATE_COLOURS = { crashed: paint.red, won: paint.yellow }

/** What lies on a board. Only at one pixel a cell is the border part of it. */
export function drawFigures(figures: Figures, { theme, scale, depth, glide }: Look): string[] {
  return scale === 'cells' ? drawCells(figures, theme.cells!) : drawPicture(figures, { scale, depth, glide })
}

/** A board in its border, which is open or closed, and coloured by how the game ended. */
export function drawBoard(figures: Figures, look: Look): string[] {
  const lines = drawFigures(figures, look)
  if (look.scale === 1)
    return lines
  const { corners, across, side } = figures.ground.wrap ? look.theme.openEdge : look.theme.closedEdge
  const colour = figures.fate ? FATE_COLOURS[figures.fate] : String
  const edge = ''.padEnd(pictureSizeOf(figures.ground, look.scale).columns - 2, across)
  return [
    colour(corners[0] + edge + corners[1]),
    ...lines.map(line => colour(side) + line + colour(side)),
    colour(corners[2] + edge + corners[3]),
  ]
}
