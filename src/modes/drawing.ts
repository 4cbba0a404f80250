import type { Direction } from '../engine/types.ts'
import { printable } from './printable.ts'
import type { Setup } from './setup.ts'

/** A character's place in a maze's text, counted from 0. */
export interface TextPosition {
  line: number
  column: number
}

/** The parsed text of a maze, in either format. */
export interface Drawing {
  /** The board, with one character per cell. `#` is wall, and everything else is floor. */
  rows: string[]
  cols: number
  /** The line and column of a cell in the text. */
  locate: (x: number, y: number) => TextPosition
  /** The values of the `key = value` lines. */
  settings: Map<string, MazeSetting>
  format: 'own' | 'nsnake'
}

interface MazeSetting extends TextPosition {
  value: string
}

export const HEADINGS: Record<Drawing['format'], Record<string, Direction>> = {
  own: { '^': 'up', '>': 'right', 'v': 'down', 'V': 'down', '<': 'left' },
  nsnake: { '@': 'right' },
}

export class MazeError extends Error {
  override name = 'MazeError'
  /** Counted from 1. `null` if the error is not on any one line. */
  readonly line: number | null

  constructor(maze: string, problem: string, place?: TextPosition) {
    super(`${printable(maze)}${place ? `:${place.line + 1}:${place.column + 1}` : ''}: ${problem}.`)
    this.line = place ? place.line + 1 : null
  }
}

const SETTING = /^(\s*)([a-z]+)\s*=(.*)/i
const OWN_SETTINGS = ['name', 'author', 'edges']
/** The full block, and Unicode's box-drawing characters. */
const DRAWN_WALL = /[\u2588\u2500-\u257F]/g

export function readDrawing(text: string, name: string): Drawing {
  const lines = text.replace(/^\uFEFF/, '').split(/\r\n?|\n/)
  const start = lines.findIndex(line => line.trim() === 'start')
  return start === -1 ? readOwnFormat(lines, name) : readNsnakeLevel(lines, start, name)
}

function readSettings(lines: string[]): Map<string, MazeSetting> {
  const settings = new Map<string, MazeSetting>()
  lines.forEach((text, line) => {
    const [, indent, key, value] = SETTING.exec(text) ?? []
    if (key !== undefined)
      settings.set(key.toLowerCase(), { value: value.trim(), line, column: indent.length })
  })
  return settings
}

/** The board is the smallest rectangle that holds every character other than space. */
function readOwnFormat(lines: string[], name: string): Drawing {
  const settings = readSettings(lines)
  for (const [key, place] of settings) {
    if (!OWN_SETTINGS.includes(key))
      throw new MazeError(name, `unknown setting; the settings are ${OWN_SETTINGS.join(', ')}`, place)
  }
  const grid = lines.map(text => SETTING.test(text) ? '' : text.replace(DRAWN_WALL, '#'))
  grid.forEach((text, line) => {
    const column = text.search(/[^#. <>^vV]/)
    if (column !== -1)
      throw new MazeError(name, describeBadCharacter(text.codePointAt(column)!), { line, column })
  })

  const top = grid.findIndex(text => text.trim() !== '')
  if (top === -1)
    throw new MazeError(name, 'the maze is empty')
  const drawn = grid.slice(top, grid.findLastIndex(text => text.trim() !== '') + 1).map(text => text.trimEnd())
  const left = drawn.reduce((least, text) => text === '' ? least : Math.min(least, text.search(/\S/)), Infinity)
  const rows = drawn.map(text => text.slice(left))
  const locate = (x: number, y: number): TextPosition => ({ line: top + y, column: left + x })
  return { rows, cols: widthOf(rows), locate, settings, format: 'own' }
}

function describeBadCharacter(code: number): string {
  const character = String.fromCodePoint(code)
  if (character === '\t')
    return 'a tab has no fixed width, so write floor with dots or spaces'
  // Invalid UTF-8 decodes to U+FFFD. In UTF-16, every second byte of ASCII text is 0.
  if (character === '\uFFFD' || character === '\0')
    return 'this is not UTF-8 text, so save the maze as UTF-8'
  const shown = /[!-~]/.test(character) ? `"${character}"` : `U+${code.toString(16).toUpperCase().padStart(4, '0')}`
  return `unknown character ${shown}; use # for wall, . or space for floor, and one of < > ^ v for the head`
}

/** The grid's outer ring is nsnake's border. Our board has a border of its own, so the ring is dropped. */
function readNsnakeLevel(lines: string[], start: number, name: string): Drawing {
  const end = lines.findIndex((text, line) => line > start && text.trim() === 'end')
  if (end === -1)
    throw new MazeError(name, 'the grid that starts here has no line "end"', { line: start, column: 0 })
  const isInGrid = (line: number): boolean => line > start && line < end
  const grid = lines
    .map((text, line) => ({ cells: text.trim().replace(/[^#@]/gu, '.'), line, indent: text.search(/\S/) }))
    .filter(({ cells, line }) => isInGrid(line) && cells !== '')

  const cols = Math.max(0, widthOf(grid.map(row => row.cells)) - 2)
  const inside = grid.slice(1, -1)
  return {
    rows: inside.map(row => row.cells.slice(1, 1 + cols)),
    cols,
    locate: (x, y) => ({ line: inside[y].line, column: inside[y].indent + 1 + x }),
    settings: readSettings(lines.map((text, line) => isInGrid(line) ? '' : text)),
    format: 'nsnake',
  }
}

function widthOf(rows: string[]): number {
  return rows.reduce((most, row) => Math.max(most, row.length), 0)
}

/** Rebuilds a maze's text from the options of a game that was played in it. */
export function writeDrawing({ cols, rows, walls = [], start, wrap }: Setup['options']): string {
  const lines = Array.from({ length: rows }, () => new Array<string>(cols).fill('.'))
  for (const [x, y] of walls)
    lines[y][x] = '#'
  lines[start!.y][start!.x] = Object.keys(HEADINGS.own).find(mark => HEADINGS.own[mark] === start!.heading)!
  return `${wrap ? 'edges = open\n' : ''}${lines.map(line => line.join('')).join('\n')}\n`
}
