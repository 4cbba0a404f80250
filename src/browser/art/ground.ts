import type { BoardSize } from '../../app/platform.ts'
import type { Shape } from '../../engine/board.ts'
import { isOnBoard } from '../../engine/options.ts'
import type { Cell } from '../../engine/types.ts'
import { line, type Pen } from './geometry.ts'
import type { Palette } from './palette.ts'

/** With fewer pixels a cell than this, a chequer would only look like noise. */
const MIN_CHEQUER_PIXELS = 4
const WALL_ROUNDING = 0.26
const WALL_HEIGHT = 0.16
const STRIPES_PER_CELL = 2
const STRIPE_WIDTH = 0.09
const CORNERS = [[-1, -1], [1, -1], [1, 1], [-1, 1]]

function drawWalls(pen: Pen, ground: Shape, palette: Palette): void {
  const walls = new Set(ground.walls.map(([x, y]) => y * ground.cols + x))
  const isOpen = (x: number, y: number) => isOnBoard(x, y, ground) && !walls.has(y * ground.cols + x)

  for (const [x, y] of ground.walls) {
    // Only outer corners are rounded, so that neighbours merge into one block.
    const corners = CORNERS.map(([dx, dy]) => isOpen(x + dx, y) && isOpen(x, y + dy) ? WALL_ROUNDING : 0)
    const fill = (colour: string, height: number) => {
      pen.fillStyle = colour
      pen.beginPath()
      pen.roundRect(x - 0.5, y - 0.5, 1, height, corners)
      pen.fill()
    }
    const showsSide = isOpen(x, y + 1)
    if (showsSide)
      fill(palette.wallSide, 1)
    fill(palette.wall, showsSide ? 1 - WALL_HEIGHT : 1)
  }
}

/** The stripes make a hazard clear without its colour. */
export function drawHazards(pen: Pen, hazards: readonly Cell[], { cols, rows }: BoardSize, palette: Palette): void {
  pen.save()
  pen.beginPath()
  hazards.forEach(([x, y]) => pen.rect(x - 0.5, y - 0.5, 1, 1))
  pen.clip()
  pen.fillStyle = palette.hazard
  pen.fillRect(-0.5, -0.5, cols, rows)
  line(pen, STRIPE_WIDTH, palette.hazardStripe, () => {
    for (let x = -0.5; x < cols + rows; x += 1 / STRIPES_PER_CELL) {
      pen.moveTo(x + 0.5, -1)
      pen.lineTo(x - rows - 0.5, rows)
    }
  })
  pen.restore()
}

/** What seldom or never changes in a game: the floor, the hazards and the walls. */
export function drawGround(pen: Pen, ground: Shape, hazards: readonly Cell[], palette: Palette): void {
  pen.fillStyle = palette.ground[0]
  pen.fillRect(-0.5, -0.5, ground.cols, ground.rows)
  if (pen.getTransform().a >= MIN_CHEQUER_PIXELS) {
    pen.fillStyle = palette.ground[1]
    for (let y = 0; y < ground.rows; y++) {
      for (let x = y % 2; x < ground.cols; x += 2)
        pen.fillRect(x - 0.5, y - 0.5, 1, 1)
    }
  }
  if (hazards.length > 0)
    drawHazards(pen, hazards, ground, palette)
  drawWalls(pen, ground, palette)
}
