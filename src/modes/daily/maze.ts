import { STEP_X, STEP_Y, wayOf } from '../../engine/directions.ts'
import { createRandom } from '../../engine/random.ts'
import type { Cell, Start } from '../../engine/types.ts'
import { dayNumber, isDay } from '../days.ts'
import type { Floor } from '../floor.ts'
import type { Maze } from '../setup.ts'
import { FAMILIES } from './families.ts'
import { BLOCK_COLS, BLOCK_ROWS, rectangle, Sketch } from './sketch.ts'

const FEWEST_WALL_BLOCKS = 18
const MOST_WALL_BLOCKS = 36
const BLOCKS_AHEAD = 4

/** The maze of a UTC date, given as YYYY-MM-DD. It draws sketches from the day's family until one plays well. */
export function dailyMaze(day: string): Maze {
  if (!isDay(day))
    throw new RangeError('day must be a date, written YYYY-MM-DD')
  const random = createRandom(day, 'maze')
  const drawFamily = FAMILIES.at(dayNumber(day) % FAMILIES.length)!
  for (;;) {
    const sketch = new Sketch(random)
    drawFamily(sketch)
    const starts = playsWell(sketch.floor) ? fairStarts(sketch.floor) : []
    if (starts.length > 0) {
      const walls = wallCells(sketch.floor)
      return { name: day, cols: 2 * BLOCK_COLS, rows: 2 * BLOCK_ROWS, walls, start: sketch.oneOf(starts) }
    }
  }
}

function playsWell(blocks: Floor): boolean {
  const walls = blocks.walls()
  return walls.length >= FEWEST_WALL_BLOCKS && walls.length <= MOST_WALL_BLOCKS
    && !rectangle(0, 0, BLOCK_COLS, BLOCK_ROWS).some(([x, y]) => isDeadEnd(blocks, x, y) || isPinch(blocks, x, y))
    && blocks.regions().length === 1
}

function isDeadEnd(blocks: Floor, x: number, y: number): boolean {
  return blocks.isOpen(x, y) && STEP_X.filter((stepX, way) => blocks.isOpen(x + stepX, y + STEP_Y[way])).length < 2
}

/** Two walls that touch only at a corner look like a gap, but the snake cannot pass. */
function isPinch(blocks: Floor, x: number, y: number): boolean {
  const here = blocks.isOpen(x, y)
  return here === blocks.isOpen(x + 1, y + 1) && here !== blocks.isOpen(x + 1, y) && here !== blocks.isOpen(x, y + 1)
}

/**
 * The snake heads left along the lower row of two blocks, as a clockwise cycle round the blocks does.
 * Its tail closes the second block's lower side, so the block below that must have another way in.
 */
function fairStarts(blocks: Floor): Start[] {
  const left = wayOf('left')
  return rectangle(0, 0, BLOCK_COLS, BLOCK_ROWS)
    .filter(([x, y]) => blocks.isOpen(x, y) && blocks.runFrom(x, y, left, BLOCKS_AHEAD + 1) > BLOCKS_AHEAD)
    .filter(([x, y]) => !blocks.isOpen(x, y + 1) || blocks.isOpen(x - 1, y + 1))
    .map(([x, y]) => ({ x: 2 * x - 1, y: 2 * y + 1, heading: 'left' }))
}

function wallCells(blocks: Floor): Cell[] {
  return rectangle(0, 0, 2 * BLOCK_COLS, 2 * BLOCK_ROWS).filter(([x, y]) => !blocks.isOpen(x >> 1, y >> 1))
}
