import { MAX_SIDE, MIN_SIDE } from '../engine/options.ts'
import type { Start } from '../engine/types.ts'
import { type Drawing, HEADINGS, MazeError, readDrawing } from './drawing.ts'
import { Floor } from './floor.ts'
import { canMove, CELLS_BEHIND_HEAD, hasRoomForBody, nearestStart, pickStart } from './maze-start.ts'
import { printable } from './printable.ts'
import type { Maze } from './setup.ts'

export { MazeError }

export const MAX_MAZE_BYTES = 1024 * 1024

const NO_ROOM = 'there is no room for the snake'

export interface MazeOptions {
  /** Whether the edges lead to the opposite side. The default is the text's `edges` line, or `false`. */
  wrap?: boolean
}

/** Reads either text format of docs/modes.md, or throws a `MazeError` whose message starts with `name`. */
export function parseMaze(text: string, name: string, options: MazeOptions = {}): Maze {
  if (text.length > MAX_MAZE_BYTES)
    throw new MazeError(name, 'the maze is over 1 MB')
  const drawing = readDrawing(text, name)
  checkSize(drawing, name)
  const { wrap = asksForOpenEdges(drawing, name) } = options
  const floor = layFloor(drawing, wrap)
  const regions = floor.regions()

  const start = findStart(drawing, floor, regions, name)
  if (start === null)
    throw new MazeError(name, `${NO_ROOM}, which needs ${CELLS_BEHIND_HEAD + 2} floor cells in a line`)
  floor.keepOnly(floor.regionOf(start, regions))

  const [title, author] = ['name', 'author'].map(key => printable(drawing.settings.get(key)?.value ?? ''))
  const extras = { ...(title && { title }), ...(author && { author }), ...(wrap && { wrap }) }
  return { name, cols: floor.cols, rows: floor.rows, walls: floor.walls(), start, ...extras }
}

function checkSize({ rows, cols, locate }: Drawing, name: string): void {
  const least = `and the least is ${MIN_SIDE}x${MIN_SIDE}`
  const most = `and the most is ${MAX_SIDE}`
  if (rows.length > MAX_SIDE)
    throw new MazeError(name, `the maze is ${rows.length} cells tall, ${most}`, locate(0, MAX_SIDE))
  if (cols < MIN_SIDE || rows.length < MIN_SIDE)
    throw new MazeError(name, `the maze is too small at ${cols}x${rows.length}, ${least}`)
  if (cols > MAX_SIDE) {
    const y = Math.max(0, rows.findIndex(row => row.length > MAX_SIDE))
    throw new MazeError(name, `the maze is ${cols} cells wide, ${most}`, locate(MAX_SIDE, y))
  }
}

function asksForOpenEdges({ settings }: Drawing, name: string): boolean {
  const edges = settings.get('edges')
  if (edges !== undefined && !/^(open|solid)$/i.test(edges.value))
    throw new MazeError(name, 'edges must be open or solid', edges)
  return edges?.value.toLowerCase() === 'open'
}

function layFloor({ rows, cols }: Drawing, wrap: boolean): Floor {
  const floor = new Floor(cols, rows.length, wrap)
  rows.forEach((row, y) => {
    for (let x = row.indexOf('#'); x !== -1; x = row.indexOf('#', x + 1))
      floor.build(x, y)
  })
  return floor
}

function findStart(drawing: Drawing, floor: Floor, regions: number[][], name: string): Start | null {
  const head = findHead(drawing, name)
  if (head === null)
    return pickStart(floor, regions)
  // nsnake's own snake is stacked on one cell, so its levels need not leave room for ours.
  if (drawing.format === 'nsnake')
    return nearestStart(floor, floor.regionOf(head, regions), head)

  const place = drawing.locate(head.x, head.y)
  if (!hasRoomForBody(floor, head))
    throw new MazeError(name, `${NO_ROOM}, which needs ${CELLS_BEHIND_HEAD} floor cells in line behind its head`, place)
  if (!canMove(floor, head))
    throw new MazeError(name, `${NO_ROOM} to move, with walls ahead and on both sides`, place)
  return head
}

function findHead({ rows, locate, format }: Drawing, name: string): Start | null {
  let head: Start | null = null
  for (const [y, row] of rows.entries()) {
    for (const { 0: mark, index: x } of row.matchAll(/[^#. ]/g)) {
      if (head !== null) {
        const { line, column } = locate(head.x, head.y)
        const problem = `this is a second head, after the one at line ${line + 1}, column ${column + 1}`
        throw new MazeError(name, problem, locate(x, y))
      }
      head = { x, y, heading: HEADINGS[format][mark] }
    }
  }
  return head
}
