// Small pieces of a board for Home and the help, drawn by the same code as a real board.
import { CALM, type Snapshot, NOTHING, type SnakeSnapshot } from '../../src/app/board/snapshot.ts'
import type { Thing } from '../../src/app/help/pages.ts'
import type { Cell } from '../../src/engine/types.ts'
import type { Row } from '../../src/terminal/cells.ts'
import { drawBoard, type Look } from './board.ts'
import { inked, INKS, SNAKE_INKS, snakeInk } from './inks.ts'

function piece(cols: number, rows: number, things: Partial<Snapshot>, walls: Cell[] = []): Snapshot {
  return { ...NOTHING, ground: { cols, rows, wrap: false, walls }, ...things }
}

function snake(body: Cell[], seat = 0): SnakeSnapshot {
  return { ...CALM, seat, body, heading: 'right', movedAt: body.length, score: 0 }
}

/** A coiled snake on its way to a meal, beside a wall, on a board that is five cells high. */
export function sampleBoard(cols: number): Snapshot {
  const body: Cell[] = [[2, 1], [1, 1], [0, 1], [0, 2], [1, 2], [2, 2], [3, 2], [3, 3], [2, 3], [1, 3]]
  const left = Math.max(0, (cols - 7) >> 1)
  const walls = [2, 3, 4].map((y): Cell => [cols - 1, y])
  return piece(cols, 5, { snakes: [snake(body.map(([x, y]) => [left + x, y]))], food: [[left + 5, 1]] }, walls)
}

/** One thing from the help's list, four columns wide. */
export function drawThing(thing: Thing, look: Look, digit: number | null): Row {
  const cell: Cell = [1, 0]
  const things: Record<Thing, Partial<Snapshot>> = {
    head: { snakes: [snake([cell, [0, 0]])] },
    rival: { snakes: [snake([cell, [0, 0]], 1)] },
    food: { food: [cell], digit },
    bonus: { bonus: cell },
    wall: {},
    hazard: { hazards: [[0, 0], cell] },
    ghost: { ghost: snake([cell, [0, 0]]) },
    ghostFood: { ghostFood: cell },
  }
  const snapshot = piece(2, 1, things[thing], thing === 'wall' ? [[0, 0], cell] : [])
  return drawBoard(snapshot, { ...look, scale: look.theme.cells && look.scale !== 1 ? 'cells' : 2 }, false)[0]
}

/** The large title, on the colours of the player's snake. `h` is the snake's head and `f` is its food. */
export function paintTitle(rows: string[], look: Look): string[] {
  const { theme: { cells, title }, depth } = look
  return rows.map(row => Array.from(row, (mark, x) => {
    const ground = { h: SNAKE_INKS[0].head, f: cells ? INKS.ember : INKS.food }[mark] ?? snakeInk(0, x)
    return mark === '.' ? '  ' : inked(cells ? title[mark] : mark === 'h' ? '••' : '  ', depth, INKS.dark, ground)
  }).join(''))
}

/** Two columns that stand for a seat's snake. */
export function drawSwatch(seat: number, look: Look): string {
  const { theme, scale, depth } = look
  if (theme.cells && scale === 'cells') {
    const { right } = theme.cells.skins[seat].head
    return theme.cells.hasFloor ? inked(right, depth, INKS.dark, snakeInk(seat)) : right
  }
  if (depth === 0)
    return seat === 0 ? '██' : `█${seat + 1}`
  return inked(` ${seat + 1}`, depth, INKS.dark, snakeInk(seat))
}
