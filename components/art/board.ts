import type { Figures, Ground } from '../../src/app/figures.ts'
import { paint } from '../../src/terminal/paint.ts'
import { pictureSizeOf, type Scale } from '../room.ts'
import type { Border, Theme } from '../themes.ts'
import { drawCells } from './cells.ts'
import { escapeOf } from './inks.ts'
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

function borderOf({ wrap, walls, cols, rows }: Ground, theme: Theme): Border {
  if (wrap)
    return theme.openEdge
  const isWalled = walls.some(([x, y]) => x === 0 || y === 0 || x === cols - 1 || y === rows - 1)
  return isWalled ? theme.walledEdge : theme.closedEdge
}

/** A board in its border, which is open or closed, and coloured by how the game ended. */
export function drawBoard(figures: Figures, look: Look): string[] {
  const lines = drawFigures(figures, look)
  if (look.scale === 1)
    return lines
  const { corners, across, side, ink } = borderOf(figures.ground, look.theme)
  const usual = (text: string) => ink ? `${escapeOf(ink, 'text', look.depth)}${text}\x1B[39m` : text
  const colour = figures.fate ? FATE_COLOURS[figures.fate] : usual
  const edgeOf = (piece: string) => ''.padEnd(pictureSizeOf(figures.ground, look.scale).columns - 2, piece)
  return [
    colour(corners[0] + edgeOf(across[0]) + corners[1]),
    ...lines.map(line => colour(side) + line + colour(side)),
    colour(corners[2] + edgeOf(across.at(-1)!) + corners[3]),
  ]
}
