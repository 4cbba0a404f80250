import { LASTS_MS } from '../../src/app/board/reactions.ts'
import { SEAT_COLOURS } from '../../src/app/board/seat-colours.ts'
import {
  crashCellOf, directionBetween, type Mood, type SnakeSnapshot, type Snapshot,
} from '../../src/app/board/snapshot.ts'
import type { Cell, Direction } from '../../src/engine/types.ts'
import { paint } from '../../src/terminal/paint.ts'
import { escapeOf, fadedInk, floorInk, hazardInk, type Ink, inked, INKS, SNAKE_INKS, snakeInk } from './inks.ts'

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
  /** The head, in place of the skin's own. */
  faces: Record<Exclude<Mood, 'hungry'>, string>
  /** In the body: a meal, and a bonus. */
  bulges: [string, string]
  crashed: string
  /** The body of a crashed snake, while it is lit. */
  blink: string
  /** The body of a dead rival. */
  faded: string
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

function numberedSkin(seat: number): CellSkin {
  const number = seat + 1
  const [across, upright, bend, tail] = [...'=|+.'].map(mark => inked(mark + number, 4, snakeInk(seat)))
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
    emojiSkin('😈', '🟪', '🟣', '💜'),
    emojiSkin('🐯', '🟨', '💛', '🌙'),
    emojiSkin('🐬', '🧊', '💠', '💧'),
    emojiSkin('🐨', '⬜', '⚪', '🤍'),
  ],
  faces: { eating: '😋', feasting: '🤩', afraid: '😱', dazed: '😵', happy: '😎' },
  bulges: ['🟡', '🌟'],
  crashed: '💥',
  blink: '🟥',
  faded: '▒▒',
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
    across: paint.yellow('=='),
    upright: paint.yellow('||'),
    bend: paint.yellow('++'),
    tail: byDirection(paint.yellow, '\\/', '-=', '/\\', '=-'),
  }, ...SEAT_COLOURS.map((_, seat) => numberedSkin(seat)).slice(1)],
  faces: {
    eating: paint.bold(':P'),
    feasting: paint.bold('8D'),
    afraid: paint.bold(':O'),
    dazed: paint.bold('x('),
    happy: paint.bold(':D'),
  },
  bulges: [paint.bold.green('@@'), paint.bold.magenta('@@')],
  crashed: paint.bold.red('XX'),
  blink: paint.bold.red('**'),
  faded: paint.dim('..'),
  food: paint.bold.red('()'),
  digit: value => paint.bold.red(` ${value}`),
  bonus: paint.bold.magenta('$$'),
  wall: paint.blueBright('%%'),
  hazard: paint.dim('~~'),
  ghostHead: paint.cyan('oo'),
  ghostBody: paint.cyan('::'),
  ghostFood: paint.cyan('{}'),
}

function partOf({ seat, body, heading, mood, bulges }: SnakeSnapshot, index: number, cells: CellArt): string {
  const skin = cells.skins[seat]
  if (index === 0)
    return mood === 'hungry' ? skin.head[heading] : cells.faces[mood]
  const [inFront, behind] = [body[index - 1], body[index + 1]]
  if (!behind)
    return skin.tail[directionBetween(body[index], inFront)]
  const bulge = bulges.find(each => each.index === index)
  if (bulge)
    return cells.bulges[Number(bulge.isBonus)]
  if (inFront[1] === behind[1])
    return skin.across
  return inFront[0] === behind[0] ? skin.upright : skin.bend
}

/** The ground under a part of a snake. It shows the snake even where the font has no emoji. */
function groundOf({ seat, bulges }: SnakeSnapshot, index: number): Ink {
  const { head, bulge, body } = SNAKE_INKS[seat]
  if (index === 0)
    return head
  return bulges.some(each => each.index === index) ? bulge : body[0]
}

/** In a coil, the stretches that lead left or up are shaded, so that each differs from those that lie against it. */
function shadedCellsOf({ body, bulges }: SnakeSnapshot, cols: number): Cell[] {
  const keyOf = ([x, y]: Cell) => y * (cols + 1) + x
  const indexes = new Map(body.map((cell, index) => [keyOf(cell), index]))
  return body.slice(0, -1).filter((cell, index) => {
    const way = index > 0 && directionBetween(cell, body[index - 1])
    const side = way === 'up' ? 1 : cols + 1
    const isAgainst = (key: number) => Math.abs((indexes.get(key) ?? index) - index) > 1
    return (way === 'up' || way === 'left') && (isAgainst(keyOf(cell) - side) || isAgainst(keyOf(cell) + side))
      && !bulges.some(each => each.index === index)
  })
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
export function drawCells(snapshot: Snapshot, cells: CellArt, depth: number, isBlinking = false): string[] {
  const { ground, snakes, food, hazards, digit, bonus, ghost, ghostFood, fading } = snapshot
  const rows = Array.from({ length: ground.rows }, (_, y) => {
    return Array.from({ length: ground.cols }, (_, x): Tile => ({ text: '  ', background: floorInk(x, y) }))
  })
  function put([x, y]: Cell, text: string, background?: Ink, ink?: Ink): void {
    if (rows[y]?.[x])
      rows[y][x] = { text, ink, background: background ?? rows[y][x].background }
  }

  for (const [x, y] of bonus ? [...food, bonus] : food) {
    for (const across of [-1, 0, 1])
      [-1, 0, 1].forEach(down => put([x + across, y + down], '  ', across && down ? INKS.farGlow : INKS.glow))
  }
  for (const { snake, ageMs } of fading) {
    const { stipple } = fadedInk(SNAKE_INKS[snake.seat], ageMs / LASTS_MS.fade)
    snake.body.forEach(cell => put(cell, cells.faded, undefined, stipple))
  }
  hazards.forEach(cell => put(cell, cells.hazard, hazardInk(...cell), hazardInk(...cell).stipple))
  ground.walls.forEach(wall => put(wall, cells.wall, INKS.wall))
  // The ghost comes before all that counts, so that it never hides any of it.
  ghost?.body.forEach((cell, index) => {
    put(cell, index === 0 ? cells.ghostHead : cells.ghostBody, INKS.ghost, INKS.ghostMark)
  })
  if (ghostFood)
    put(ghostFood, cells.ghostFood)
  food.forEach(cell => put(cell, digit === null ? cells.food : cells.digit(digit), INKS.ember, INKS.bonus))
  if (bonus)
    put(bonus, cells.bonus, INKS.bonus)
  for (const snake of snakes) {
    const isLit = isBlinking && snake.fate === 'crashed'
    snake.body.forEach((cell, index) => {
      const text = isLit && index > 0 ? cells.blink : partOf(snake, index, cells)
      put(cell, text, isLit ? INKS.blink : groundOf(snake, index))
    })
    for (const cell of cells.hasFloor && !isLit ? shadedCellsOf(snake, ground.cols) : [])
      put(cell, cells.skins[snake.seat].bend, SNAKE_INKS[snake.seat].shade)
    if (snake.fate === 'crashed')
      put(crashCellOf(snake, snapshot), cells.crashed, INKS.crashed)
  }
  return rows.map(row => cells.hasFloor ? paintedLine(row, depth) : row.map(({ text }) => text).join(''))
}
