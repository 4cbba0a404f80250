// The campaign's map. The player's snake lies along the path, and the next stage to clear is its food.
import { MAP_COLUMNS, MAP_ROWS, type MapStage } from '../../src/app/home/campaign-map.ts'
import { starsText } from '../../src/app/words.ts'
import type { Cell } from '../../src/engine/types.ts'
import type { Row } from '../../src/terminal/cells.ts'
import type { Size } from '../../src/terminal/size.ts'
import { hasPaintedFloor, type Look } from './board.ts'
import { Canvas, label, type Stamp } from './canvas.ts'
import { type Ink, INKS, SNAKE_INKS, snakeInk } from './inks.ts'

/** The room for one stage: lines for the path, the name, the stars and a gap. */
const SLOT: Size = { columns: 12, rows: 4 }
/** The path is two columns wide where it runs down a side. One of them lies in a slot, whose name must be short. */
const SIDE = 2
export const MAP_SIZE: Size = { columns: MAP_COLUMNS * SLOT.columns + SIDE, rows: MAP_ROWS * SLOT.rows }
/** The columns between the snake's head and the middle of the next stage. */
const HEAD_GAP = 4

/** The middle of the stage, on the path. */
function spotOf({ column, row }: MapStage): Cell {
  return [SIDE / 2 + column * SLOT.columns + (SLOT.columns >> 1), 1 + row * SLOT.rows]
}

/** Every character of the path, in order. Each step is the left one of two columns. */
function pathThrough(stages: MapStage[]): Cell[] {
  const path: Cell[] = [[0, 1]]
  function walkTo(x: number, y: number): void {
    for (let [atX, atY] = path.at(-1)!; atX !== x || atY !== y;)
      path.push([atX += Math.sign(x - atX), atY += Math.sign(y - atY)])
  }
  for (const stage of stages) {
    const [[x, y], [, lastY]] = [spotOf(stage), path.at(-1)!]
    if (y !== lastY) {
      const side = stage.column === 0 ? 0 : MAP_SIZE.columns - SIDE
      walkTo(side, lastY)
      walkTo(side, y)
    }
    walkTo(x, y)
  }
  return path
}

/** The map, or as much of it around the chosen stage as fits in `room`. */
export function drawMap(stages: MapStage[], look: Look, room: Size): Row[] {
  const { theme, depth } = look
  const isPainted = hasPaintedFloor(look)
  const [columns, rows] = [Math.min(room.columns, MAP_SIZE.columns), Math.min(room.rows, MAP_SIZE.rows)]
  const [chosenX, chosenY] = spotOf(stages.find(({ isChosen }) => isChosen)!)
  const left = Math.max(0, Math.min(chosenX - (columns >> 1), MAP_SIZE.columns - columns))
  const top = Math.max(0, Math.min(chosenY + 2 - (rows >> 1), MAP_SIZE.rows - rows))
  const stamps: Stamp[] = []

  function write([x, y]: Cell, text: string, ink: Ink, background = theme.inks.floor[0]): void {
    stamps.push(label(x, 2 * y, theme.plain(text), ink, background))
  }

  function drawPath(next: MapStage | undefined): void {
    const path = pathThrough(stages)
    const end = next ? path.findIndex(step => String(step) === String(spotOf(next))) - HEAD_GAP : path.length - 1
    for (const [index, [x, y]] of path.entries()) {
      const isOnSide = y % SLOT.rows !== 1
      if (index <= end)
        write([x, y], isPainted ? '  ' : isOnSide ? '||' : '==', INKS.dark, snakeInk(0, index >> 2))
      else if (index > end + HEAD_GAP && (isOnSide || x % 2 === 0))
        write([x, y], theme.openEdge.across[0], INKS.faint)
    }
    write(path[end], isPainted ? '••' : 'oo', INKS.dark, SNAKE_INKS[0].head)
  }

  function drawStage(stage: MapStage, isNext: boolean): void {
    const { number, name, stars, isOpen, isChosen } = stage
    const [x, y] = spotOf(stage)
    const badge = `${isChosen ? theme.pointer : ' '}${number} `
    const centred = (text: string, line: number): Cell => [x - ((text.length - 1) >> 1), y + line]
    if (isOpen)
      write(centred(badge, 0), badge, INKS.dark, isNext ? INKS.gold : SNAKE_INKS[0].head)
    else
      write(centred(badge, 0), badge, INKS.faint)
    if (isChosen)
      write(centred(name, 1), name, INKS.dark, INKS.bonus)
    else
      write(centred(name, 1), name, isOpen ? INKS.bonus : INKS.faint)
    if (isOpen) {
      write([x - 1, y + 2], starsText(stars), INKS.faint)
      write([x - 1, y + 2], '★'.repeat(stars), INKS.gold)
    }
  }

  const newest = stages.findLast(({ isOpen }) => isOpen)!
  const next = newest.stars === 0 ? newest : undefined
  drawPath(next)
  stages.forEach(stage => drawStage(stage, stage === next))
  const bounds = { left, top: 2 * top, width: columns, height: 2 * rows }
  return new Canvas(bounds, depth, () => theme.inks.floor[0]).draw(stamps)
}
