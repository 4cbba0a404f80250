import { directionBetween, type Figures, type SnakeFigure } from '../../src/app/figures.ts'
import type { Cell, Direction } from '../../src/engine/types.ts'
import { paint } from '../../src/terminal/paint.ts'

type ByDirection = Record<Direction, string>
type Colour = (text: string) => string

interface Skin {
  head: ByDirection
  across: string
  upright: string
  bend: string
  /** By the direction in which the rest of the snake lies. */
  tail: ByDirection
}

/** Each cell is two columns wide, and differs from the others by more than its colour. */
export interface Cells {
  ground: string
  /** By seat. */
  skins: Skin[]
  crashed: string
  won: string
  food: string
  digit: (value: number) => string
  bonus: string
  wall: string
  ghostHead: string
  ghostBody: string
  ghostFood: string
}

function byDirection(colour: Colour, ...[up, right = up, down = up, left = up]: string[]): ByDirection {
  return { up: colour(up), right: colour(right), down: colour(down), left: colour(left) }
}

function emojiSkin(head: string, straight: string, bend: string, tail: string): Skin {
  return { head: byDirection(String, head), across: straight, upright: straight, bend, tail: byDirection(String, tail) }
}

function numberedSkin(number: number, colour: Colour): Skin {
  const [across, upright, bend, tail] = [...'=|+.'].map(mark => colour(mark + number))
  const head = byDirection(paint.bold, `^${number}`, `${number}>`, `v${number}`, `<${number}`)
  return { head, across, upright, bend, tail: byDirection(String, tail) }
}

// Single code points with Emoji_Presentation, and full-width digits: the only ones that are two columns everywhere.
export const EMOJI_CELLS: Cells = {
  ground: '⬛',
  skins: [
    emojiSkin('😃', '🟧', '🟠', '🔶'),
    emojiSkin('🥶', '🔷', '🔵', '🔹'),
    emojiSkin('🐸', '💚', '🟢', '🌱'),
    emojiSkin('🐷', '🌸', '🌺', '🎀'),
  ],
  crashed: '💥',
  won: '😎',
  food: '🍗',
  digit: value => paint.black.bgWhiteBright(String.fromCodePoint('０'.codePointAt(0)! + value)),
  bonus: '💎',
  wall: '🧱',
  ghostHead: '👻',
  ghostBody: '⚪',
  ghostFood: '🦴',
}

export const ASCII_CELLS: Cells = {
  ground: '  ',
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
  ghostHead: paint.cyan('oo'),
  ghostBody: paint.cyan('::'),
  ghostFood: paint.cyan('{}'),
}

function partOf({ seat, body, heading, fate }: SnakeFigure, index: number, cells: Cells): string {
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

/** A board as a line for each row. */
export function drawCells({ ground, snakes, food, digit, bonus, ghost, ghostFood }: Figures, cells: Cells): string[] {
  const rows = Array.from({ length: ground.rows }, () => new Array<string>(ground.cols).fill(cells.ground))
  const put = ([x, y]: Cell, cell: string) => { rows[y][x] = cell }

  ground.walls.forEach(wall => put(wall, cells.wall))
  // The ghost goes underneath: it never hides anything that counts.
  ghost?.body.forEach((cell, index) => put(cell, index === 0 ? cells.ghostHead : cells.ghostBody))
  if (ghostFood)
    put(ghostFood, cells.ghostFood)
  food.forEach(cell => put(cell, digit === null ? cells.food : cells.digit(digit)))
  if (bonus)
    put(bonus, cells.bonus)
  for (const snake of snakes)
    snake.body.forEach((cell, index) => put(cell, partOf(snake, index, cells)))
  return rows.map(row => row.join(''))
}
