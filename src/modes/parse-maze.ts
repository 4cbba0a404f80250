import { wayOf } from '../engine/directions.ts'
import { MAX_SIDE, MIN_SIDE } from '../engine/options.ts'
import type { Direction, Start } from '../engine/types.ts'
import { Floor } from './floor.ts'
import { canMove, CELLS_BEHIND_HEAD, hasRoomForBody, pickStart } from './maze-start.ts'
import { printable } from './printable.ts'
import type { Maze } from './setup.ts'

export const MAX_MAZE_BYTES = 1024 * 1024

const HEADINGS: Record<string, Direction> = { '^': 'up', '>': 'right', 'v': 'down', 'V': 'down', '<': 'left' }

/** A character's place in the text, counted from 0. */
interface Place {
  line: number
  column: number
}

/** The smallest rectangle that holds every character other than space. */
interface Bounds extends Place {
  cols: number
  rows: number
}

export class MazeError extends Error {
  override name = 'MazeError'

  constructor(maze: string, problem: string, place?: Place) {
    super(`${printable(maze)}${place ? `:${place.line + 1}:${place.column + 1}` : ''}: ${problem}.`)
  }
}

/** Reads the text format of docs/modes.md, or throws a `MazeError` that calls the text `name`. */
export function parseMaze(text: string, name: string): Maze {
  if (text.length > MAX_MAZE_BYTES)
    throw new MazeError(name, 'the maze is over 1 MB')
  const lines = text.replace(/^\uFEFF/, '').split(/\r?\n/)
  checkCharacters(lines, name)
  const bounds = measure(lines, name)
  const floor = layFloor(lines, bounds)
  const regions = floor.regions()

  const head = findHead(lines, name)
  const start = head === null ? pickStart(floor, regions) : startAt(head, floor, bounds, name)
  if (start === null)
    throw new MazeError(name, `there is no room for the snake, which needs ${CELLS_BEHIND_HEAD + 2} floor cells in a line`)
  floor.keepOnly(regions.find(region => region.includes(start.y * floor.cols + start.x))!)
  return { name, cols: floor.cols, rows: floor.rows, walls: floor.walls(), start }
}

function checkCharacters(lines: string[], name: string): void {
  lines.forEach((text, line) => {
    const column = text.search(/[^#. <>^vV]/)
    if (column !== -1)
      throw new MazeError(name, describeStranger(text.codePointAt(column)!), { line, column })
  })
}

function describeStranger(code: number): string {
  const character = String.fromCodePoint(code)
  if (character === '\t')
    return 'a tab has no fixed width, so write floor with dots or spaces'
  // What bytes that are not UTF-8 decode to, and every other byte of UTF-16.
  if (character === '\uFFFD' || character === '\0')
    return 'this is not UTF-8 text, so save the maze as UTF-8'
  const shown = /[!-~]/.test(character) ? `"${character}"` : `U+${code.toString(16).toUpperCase().padStart(4, '0')}`
  return `unknown character ${shown}; use # for wall, . or space for floor, and one of < > ^ v for the head`
}

function measure(lines: string[], name: string): Bounds {
  const top = lines.findIndex(text => text.trim() !== '')
  if (top === -1)
    throw new MazeError(name, 'the maze is empty')
  const drawn = lines.slice(top, lines.findLastIndex(text => text.trim() !== '') + 1).map(text => text.trimEnd())
  if (drawn.length > MAX_SIDE)
    throw new MazeError(name, `the maze is ${drawn.length} cells tall, and the most is ${MAX_SIDE}`, { line: top + MAX_SIDE, column: 0 })

  const left = Math.min(...drawn.filter(text => text !== '').map(text => text.search(/\S/)))
  const cols = Math.max(...drawn.map(text => text.length)) - left
  if (cols > MAX_SIDE) {
    const line = top + drawn.findIndex(text => text.length - left > MAX_SIDE)
    throw new MazeError(name, `the maze is ${cols} cells wide, and the most is ${MAX_SIDE}`, { line, column: left + MAX_SIDE })
  }
  if (cols < MIN_SIDE || drawn.length < MIN_SIDE)
    throw new MazeError(name, `the maze is too small at ${cols}x${drawn.length}, and the least is ${MIN_SIDE}x${MIN_SIDE}`)
  return { line: top, column: left, cols, rows: drawn.length }
}

function layFloor(lines: string[], { line, column, cols, rows }: Bounds): Floor {
  const floor = new Floor(cols, rows)
  for (let y = 0; y < rows; y++) {
    for (let x = 0; x < cols; x++) {
      if (lines[line + y][column + x] === '#')
        floor.build(x, y)
    }
  }
  return floor
}

interface Head extends Place {
  heading: Direction
}

function findHead(lines: string[], name: string): Head | null {
  let head: Head | null = null
  for (let line = 0; line < lines.length; line++) {
    if (lines[line] === '')
      continue
    for (const { 0: mark, index: column } of lines[line].matchAll(/[<>^vV]/g)) {
      if (head !== null)
        throw new MazeError(name, `this is a second head, after the one at line ${head.line + 1}, column ${head.column + 1}`, { line, column })
      head = { line, column, heading: HEADINGS[mark] }
    }
  }
  return head
}

function startAt(head: Head, floor: Floor, bounds: Bounds, name: string): Start {
  const start = { x: head.column - bounds.column, y: head.line - bounds.line, heading: head.heading }
  if (!hasRoomForBody(floor, start.x, start.y, wayOf(start.heading)))
    throw new MazeError(name, `there is no room for the snake, which needs ${CELLS_BEHIND_HEAD} floor cells straight behind its head`, head)
  if (!canMove(floor, start))
    throw new MazeError(name, 'there is no room for the snake to move, with walls ahead and on both sides', head)
  return start
}
