import type { Snapshot } from '../../src/app/board/snapshot.ts'
import type { Cell } from '../../src/engine/types.ts'
import type { Line } from '../../src/terminal/cells.ts'
import { paint } from '../../src/terminal/paint.ts'
import type { Size } from '../../src/terminal/size.ts'
import { pictureSizeOf, pixelsOf } from '../../src/terminal-layout/room.ts'
import { drawBoard, hasPaintedFloor, type Look } from './board.ts'

/** The same board with one cell for each square of `step` by `step`. A square that holds any wall is a wall. */
function shrink(snapshot: Snapshot, step: number): Snapshot {
  const { ground, snakes, food, hazards } = snapshot
  const shrunk = (cells: readonly Cell[]) => cells.map(([x, y]): Cell => [Math.floor(x / step), Math.floor(y / step)])
  const [cols, rows] = [Math.ceil(ground.cols / step), Math.ceil(ground.rows / step)]
  return {
    ...snapshot,
    ground: { cols, rows, wrap: ground.wrap, walls: shrunk(ground.walls) },
    snakes: snakes.map(snake => ({ ...snake, body: shrunk(snake.body) })),
    food: shrunk(food),
    hazards: shrunk(hazards),
  }
}

/** Two cells to a character, for a theme or a terminal that cannot paint pixels. */
function drawAsText({ ground, snakes, food }: Snapshot, halves: string): string[] {
  const walls = Array.from({ length: Math.ceil(ground.rows / 2) }, () => new Array<number>(ground.cols).fill(0))
  for (const [x, y] of ground.walls)
    walls[y >> 1][x] |= y % 2 + 1
  const lines = walls.map(row => row.map(half => half ? paint.blueBright(halves[half]) : paint.dim('.')))
  for (const [x, y] of food)
    lines[y >> 1][x] = paint.bold.red('*')
  for (const [x, y] of snakes.flatMap(({ body }) => body))
    lines[y >> 1][x] = paint.yellow('o')
  return lines.map(line => line.join(''))
}

/** A board as large as fits in `room`, but no larger than in play. If need be, it loses its border and is shrunk. */
export function drawPreview(snapshot: Snapshot, look: Look, room: Size): Line[] {
  const isPainted = hasPaintedFloor(look)
  const scales = [...look.theme.scales, ...isPainted ? [1] : []]
  const scale = scales.find((tried) => {
    const { columns, rows } = pictureSizeOf(snapshot.ground, tried)
    return columns <= room.columns && rows <= room.rows && pixelsOf(tried) <= Math.max(2, pixelsOf(look.scale))
  })
  if (scale)
    return drawBoard(snapshot, { ...look, scale })
  const { cols, rows } = snapshot.ground
  const small = shrink(snapshot, Math.ceil(Math.max(cols / room.columns, rows / (2 * room.rows))))
  return isPainted ? drawBoard(small, { ...look, scale: 1 }, false) : drawAsText(small, look.theme.halves)
}
