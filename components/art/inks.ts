// The board's colours. The floor is always painted dark, so they look the same on a dark and on a light terminal.
// test/components/colours.test.ts keeps the snakes, the food and the walls apart for colour-blind players.
import { blend, type Rgb, SEAT_COLOURS, type SeatColour, shaded } from '../../src/app/board/seat-colours.ts'

/** One colour, for each kind of terminal. */
export interface Ink {
  rgb: Rgb
  /** The nearest of the 256 colours. */
  indexed: number
  /** The foreground code for a terminal with 16 colours. */
  basic: number
  /** The character that stands for it when there is no colour. The default is a solid block. */
  plain?: string
  /** The colour of the dots on a character that has only this ink. */
  stipple?: Ink
}

const CUBE_LEVELS = [0, 95, 135, 175, 215, 255]

/** The nearest colour in the 6×6×6 cube of the 256 colours. */
function cubeIndexOf(rgb: Rgb): number {
  const [red, green, blue] = rgb.map((level) => {
    const distances = CUBE_LEVELS.map(step => Math.abs(step - level))
    return distances.indexOf(Math.min(...distances))
  })
  return 16 + 36 * red + 6 * green + blue
}

export function ink(rgb: Rgb, basic: number, changes?: Partial<Ink>): Ink {
  return { rgb, basic, indexed: cubeIndexOf(rgb), ...changes }
}

// The cube has no dark colours, so the dark inks name one of the greys, 232 to 255.
export const INKS = {
  /** Eyes, labels and the seam between two stretches of snake. */
  dark: ink([9, 14, 22], 30, { indexed: 233 }),
  food: ink([244, 52, 56], 91, { indexed: 160 }),
  /** Points and stars. */
  gold: ink([255, 214, 51], 93, { indexed: 226 }),
  glow: ink([58, 53, 42], 30, { indexed: 237, plain: ' ' }),
  farGlow: ink([38, 42, 44], 30, { indexed: 236 }),
  /** The ground under the emoji food. It is all that shows of the food where there is no emoji font. */
  ember: ink([116, 88, 32], 31, { indexed: 94 }),
  /** Behind the words on the board. */
  plate: ink([255, 240, 170], 97),
  bonus: ink([255, 255, 255], 97),
  wall: ink([72, 86, 106], 90, { indexed: 240, plain: '▒' }),
  ghost: ink([52, 56, 98], 34, { indexed: 18, plain: '░' }),
  ghostMark: ink([160, 165, 235], 37),
  /** Text that should stay in the background, such as a closed stage's name. */
  faint: ink([116, 132, 154], 90, { indexed: 244 }),
  crashed: ink([205, 52, 70], 31, { indexed: 160 }),
  /** A crashed snake, while it blinks. */
  blink: ink([255, 92, 92], 91, { plain: '▓' }),
  won: ink([240, 176, 32], 33),
}

/** The two squares of the chequered floor. With 16 colours both are black, and with none they are blank. */
export const FLOOR_INKS = [
  ink([20, 29, 41], 30, { indexed: 234, plain: ' ' }),
  ink([25, 36, 50], 30, { indexed: 235, plain: ' ' }),
]

export function floorInk(x: number, y: number): Ink {
  return FLOOR_INKS[(x + y) % 2]
}

export const STIPPLE = '░'
const HAZARD = { indexed: 53, plain: STIPPLE, stipple: ink([124, 60, 150], 35, { indexed: 90 }) }

/** The floor's two squares under a hazard. With 16 colours they take the blue of the ghost, which no match has. */
export const HAZARD_INKS = [ink([54, 22, 72], 34, HAZARD), ink([62, 26, 82], 34, HAZARD)]

export function hazardInk(x: number, y: number): Ink {
  return HAZARD_INKS[(x + y) % 2]
}

/** A snake's colour fades from one shade to another and back over this many cells. */
const FADE_CELLS = 48

/** One snake's colours. The first shade of the body is its main colour. */
export interface SnakeInks {
  head: Ink
  body: Ink[]
  bulge: Ink
  /** Under the emoji of every second stretch of a coil. */
  shade: Ink
}

/** By seat: the nearest of the 16 colours. */
const BASIC_CODES = [33, 94, 32, 95, 35, 93, 36, 37]

function snakeInks({ rgb, drift }: SeatColour, seat: number): SnakeInks {
  const main = ink(rgb, BASIC_CODES[seat], { indexed: cubeIndexOf(blend(rgb, drift, 0.5)) })
  const otherBrightness = main.basic + (main.basic < 90 ? 60 : -60)
  const shadeAt = (index: number) => blend(rgb, drift, 1 - Math.abs(1 - 2 * index / FADE_CELLS))
  return {
    // With 16 colours a head is white, as it may have no face.
    head: ink(shaded(rgb, 0.45), INKS.bonus.basic),
    body: Array.from({ length: FADE_CELLS }, (_, index) => ({ ...main, rgb: shadeAt(index) })),
    bulge: ink(shaded(rgb, 0.3), INKS.bonus.basic, { plain: '▓' }),
    shade: ink(shaded(drift, -0.5), otherBrightness, { indexed: cubeIndexOf(shaded(drift, -0.3)) }),
  }
}

/** By seat. */
export const SNAKE_INKS = SEAT_COLOURS.map(snakeInks)

/** A cell keeps the colour of the tick on which the head entered it, so it is sent to the terminal only once. */
export function snakeInk(seat: number, enteredAt = 0): Ink {
  return SNAKE_INKS[seat].body.at(enteredAt % FADE_CELLS)!
}

/** A dead snake's colour, when it has faded by `share`. It is stippled, so that it does not look solid. */
export function fadedInk({ body: [{ rgb, basic }] }: SnakeInks, share: number): Ink {
  const left = Math.ceil(3 * (1 - share)) / 4
  const floor = FLOOR_INKS[0]
  const stipple = ink(blend(floor.rgb, rgb, left), basic)
  return { ...floor, rgb: blend(floor.rgb, rgb, left / 3), plain: STIPPLE, stipple }
}

/** The escape code that sets an ink, on a terminal with `depth` bits of colour. */
export function escapeOf({ rgb, indexed, basic }: Ink, layer: 'text' | 'background', depth: number): string {
  const shift = layer === 'text' ? 0 : 10
  if (depth === 24)
    return `\x1B[${38 + shift};2;${rgb[0]};${rgb[1]};${rgb[2]}m`
  return depth === 8 ? `\x1B[${38 + shift};5;${indexed}m` : `\x1B[${basic + shift}m`
}

/** `text` in an ink, and on another if one is given. */
export function inked(text: string, depth: number, foreground: Ink, background?: Ink): string {
  const behind = background ? escapeOf(background, 'background', depth) : ''
  return `${escapeOf(foreground, 'text', depth)}${behind}${text}\x1B[39;49m`
}

/** `text` in a seat's colour. It lies on a dark strip, so that yellow can be read on a light terminal too. */
export function inSeatColour(text: string, seat: number, depth: number): string {
  return inked(text, depth, snakeInk(seat), INKS.dark)
}
