// The emoji and ASCII themes, where each cell of the board is two columns of text.
import { SEAT_COLOURS } from '../../src/app/board/seat-colours.ts'
import { directionBetween, type Mood, type SnakeSnapshot } from '../../src/app/board/snapshot.ts'
import type { BoardSize } from '../../src/app/platform.ts'
import type { Cell, Direction } from '../../src/engine/types.ts'
import { paint } from '../../src/terminal/paint.ts'
import { type Artist, type Figure, indexesIn } from './artist.ts'
import { label, type Stamp } from './canvas.ts'
import { hazardInk, type Ink, inked, INKS, SNAKE_INKS, snakeInk } from './inks.ts'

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
  const { face, bulge, body } = SNAKE_INKS[seat]
  if (index === 0)
    return face
  return bulges.some(each => each.index === index) ? bulge : body[0]
}

/** In a coil, the stretches that lead left or up are shaded, so that each differs from those that lie against it. */
function isShaded({ body, bulges }: SnakeSnapshot, index: number, indexAt: ReturnType<typeof indexesIn>): boolean {
  if (index === 0 || index === body.length - 1 || bulges.some(each => each.index === index))
    return false
  const [x, y] = body[index]
  const way = directionBetween(body[index], body[index - 1])
  const beside = way === 'up' ? [indexAt(x - 1, y), indexAt(x + 1, y)] : [indexAt(x, y - 1), indexAt(x, y + 1)]
  return (way === 'up' || way === 'left') && beside.some(other => Math.abs((other ?? index) - index) > 1)
}

export function cellArtist(cells: CellArt, { cols, rows }: BoardSize): Artist {
  /** `ink` is for text that is not an emoji. */
  function tile([x, y]: Cell, text: string, background?: Ink, ink?: Ink): Stamp[] {
    return [cells.hasFloor ? label(2 * x, 2 * y, text, ink, background) : label(2 * x, 2 * y, text)]
  }

  function glow([x, y]: Cell): Stamp[] {
    const isOnBoard = (across: number, down: number) => across >= 0 && across < cols && down >= 0 && down < rows
    return [-1, 0, 1].flatMap(across => [-1, 0, 1].flatMap((down) => {
      const ink = across && down ? INKS.farGlow : INKS.glow
      return isOnBoard(x + across, y + down) ? tile([x + across, y + down], '  ', ink) : []
    }))
  }

  function body(snake: Figure): Stamp[] {
    const indexAt = indexesIn(snake.body)
    return snake.body.flatMap((cell, index) => {
      if (snake.isLit)
        return tile(cell, index > 0 ? cells.blink : partOf(snake, index, cells), INKS.blink)
      if (cells.hasFloor && isShaded(snake, index, indexAt))
        return tile(cell, cells.skins[snake.seat].bend, SNAKE_INKS[snake.seat].shade)
      return tile(cell, partOf(snake, index, cells), groundOf(snake, index), INKS.features)
    })
  }

  return {
    glow: cells.hasFloor ? glow : undefined,
    faded: (cell, { stipple }) => tile(cell, cells.faded, undefined, stipple),
    hazard: cell => tile(cell, cells.hazard, hazardInk(...cell), hazardInk(...cell).stipple),
    wall: cell => tile(cell, cells.wall, INKS.wall),
    ghost: snake => snake.body.flatMap((cell, index) => {
      return tile(cell, index === 0 ? cells.ghostHead : cells.ghostBody, INKS.ghost, INKS.ghostMark)
    }),
    ghostFood: cell => tile(cell, cells.ghostFood),
    food: (cell, digit) => tile(cell, digit === null ? cells.food : cells.digit(digit), INKS.ember, INKS.bonus),
    bonus: cell => tile(cell, cells.bonus, INKS.bonus),
    body,
    crash: cell => tile(cell, cells.crashed, INKS.crashed),
  }
}
