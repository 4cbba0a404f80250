import { directionBetween, type Snapshot, type SnakeSnapshot } from '../../src/app/board/snapshot.ts'
import type { Cell, Direction } from '../../src/engine/types.ts'
import { paint } from '../../src/terminal/paint.ts'
import { escapeOf, FLOOR_INKS, floorInk, hazardInk, type Ink, inked, INKS } from './inks.ts'

type ByDirection = Record<Direction, string>
type Colour = (text: string) => string

interface CellSkin {
  head: ByDirection
  across: string
  upright: string
  bend: string
  /** By the direction from the tail to the rest of the snake. */
  tail: ByDirection
}

/** A theme's text for each kind of cell. Each is two columns wide, and can be recognised without colour. */
export interface CellArt {
  /** Whether the cells lie on the chequered floor, and not on the terminal's own background. */
  hasFloor: boolean
  /** By seat. */
  skins: CellSkin[]
  crashed: string
  won: string
  food: string
  digit: (value: number) => string
  bonus: string
  wall: string
  hazard: string
  ghostHead: string
  ghostBody: string
  ghostFood: string
}

function byDirection(colour: Colour, ...[up, right = up, down = up, left = up]: string[]): ByDirection {
  return { up: colour(up), right: colour(right), down: colour(down), left: colour(left) }
}

function emojiSkin(head: string, straight: string, bend: string, tail: string): CellSkin {
  return { head: byDirection(String, head), across: straight, upright: straight, bend, tail: byDirection(String, tail) }
}

function numberedSkin(number: number, colour: Colour): CellSkin {
  const [across, upright, bend, tail] = [...'=|+.'].map(mark => colour(mark + number))
  const head = byDirection(paint.bold, `^${number}`, `${number}>`, `v${number}`, `<${number}`)
  return { head, across, upright, bend, tail: byDirection(String, tail) }
}

// Only single code points with Emoji_Presentation are two columns wide in every terminal.
export const EMOJI_CELLS: CellArt = {
  hasFloor: true,
  skins: [
    emojiSkin('😃', '🟧', '🟠', '🔶'),
    emojiSkin('🥶', '🔷', '🔵', '🔹'),
    emojiSkin('🐸', '💚', '🟢', '🌱'),
    emojiSkin('🐷', '🌸', '🌺', '🎀'),
  ],
  crashed: '💥',
  won: '😎',
  food: '🍗',
  digit: value => ` ${value}`,
  bonus: '💎',
  wall: '🧱',
  hazard: '~~',
  ghostHead: '👻',
  ghostBody: '░░',
  ghostFood: '🦴',
}

export const ASCII_CELLS: CellArt = {
  hasFloor: false,
  skins: [{
    head: byDirection(paint.bold, '^^', '>>', 'vv', '<<'),
    across: paint.green('=='),
    upright: paint.green('||'),
    bend: paint.green('++'),
    tail: byDirection(paint.green, '\\/', '-=', '/\\', '=-'),
  }, numberedSkin(2, paint.cyan), numberedSkin(3, paint.magenta), numberedSkin(4, paint.yellow)],
  crashed: paint.bold.red('XX'),
  won: paint.bold(':D'),
  food: paint.bold.red('()'),
  digit: value => paint.bold.red(` ${value}`),
  bonus: paint.bold.magenta('$$'),
  wall: paint.blueBright('%%'),
  hazard: paint.dim('~~'),
  ghostHead: paint.cyan('oo'),
  ghostBody: paint.cyan('::'),
  ghostFood: paint.cyan('{}'),
}

function partOf({ seat, body, heading, fate }: SnakeSnapshot, index: number, cells: CellArt): string {
  const skin = cells.skins[seat]
  if (index === 0)
    return fate ? cells[fate] : skin.head[heading]
  const [inFront, behind] = [body[index - 1], body[index + 1]]
  if (!behind)
    return skin.tail[directionBetween(body[index], inFront)]
  if (inFront[1] === behind[1])
    return skin.across
  return inFront[0] === behind[0] ? skin.upright : skin.bend
}

interface Tile {
  text: string
  background: Ink
  /** For text that is not an emoji. */
  ink?: Ink
}

function paintedLine(row: Tile[], depth: number): string {
  const texts = row.map(({ text, background, ink }) => {
    return ink ? inked(text, depth, ink, background) : escapeOf(background, 'background', depth) + text
  })
  return `${texts.join('')}\x1B[49m`
}

/** A board, with one line for each row. */
export function drawCells(snapshot: Snapshot, cells: CellArt, depth: number): string[] {
  const { ground, snakes, food, hazards, digit, bonus, ghost, ghostFood } = snapshot
  const rows = Array.from({ length: ground.rows }, (_, y) => {
    return Array.from({ length: ground.cols }, (_, x): Tile => ({ text: '  ', background: floorInk(x, y) }))
  })
  // An emoji covers most of its square. One background for them all saves a colour code for each cell that changes.
  // A hazard's colour stays, so that it shows around a snake.
  function put([x, y]: Cell, text: string, colours?: Partial<Tile>): void {
    const { background } = rows[y][x]
    rows[y][x] = { text, background: background.stipple ? background : FLOOR_INKS[0], ...colours }
  }

  for (const cell of hazards) {
    const background = hazardInk(...cell)
    put(cell, cells.hazard, { ink: background.stipple, background })
  }
  ground.walls.forEach(wall => put(wall, cells.wall))
  // The ghost is drawn first, so that it never hides anything that counts.
  for (const [index, cell] of ghost?.body.entries() ?? [])
    put(cell, index === 0 ? cells.ghostHead : cells.ghostBody, { ink: INKS.ghostMark })
  if (ghostFood)
    put(ghostFood, cells.ghostFood)
  for (const cell of food)
    put(cell, digit === null ? cells.food : cells.digit(digit), { ink: INKS.dark, background: INKS.plate })
  if (bonus)
    put(bonus, cells.bonus, { background: INKS.bonus })
  for (const snake of snakes)
    snake.body.forEach((cell, index) => put(cell, partOf(snake, index, cells)))
  return rows.map(row => cells.hasFloor ? paintedLine(row, depth) : row.map(({ text }) => text).join(''))
}
