// The board's colours. The floor is always painted dark, so they look the same on a dark and on a light terminal.
// test/components/colours.test.ts keeps the snakes, the food and the walls apart for colour-blind players.
import { blend, type Rgb, SEAT_COLOURS, type SeatColour, shaded } from '../../src/app/board/seat-colours.ts'
import { PLAIN, type TerminalPen } from '../../src/terminal/pen.ts'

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
  /** Its lit and its shaded side, in pixel art. */
  light?: Ink
  dark?: Ink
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

/** An ink with a lit and a shaded side. */
function toned(rgb: Rgb, basic: number, changes?: Partial<Ink>): Ink {
  // Weak channels lose the most, so that the shade of orange is not brown.
  const [red, green, blue] = rgb.map(level => Math.round(level * (0.55 + 0.35 * level / 255)))
  const [light, dark] = [shaded(rgb, 0.25), [red, green, blue] as const].map(tone => ink(tone, basic))
  return ink(rgb, basic, { light, dark, ...changes })
}

/** The terminal's own colour. */
export const CLEAR = ink([0, 0, 0], 39, { plain: ' ' })
export const STIPPLE = '░'
const LIT_WALL = ink([100, 116, 138], 90, { indexed: 243, plain: '▒' })
const LIT_GHOST = ink([92, 96, 156], 34, { indexed: 61, plain: STIPPLE })
const HAZARD_STRIPE = ink([84, 36, 112], 34, { indexed: 53, plain: STIPPLE })

// The cube has no dark colours, so the dark inks name one of the greys, 232 to 255.
export const INKS = {
  /** Eyes, labels and the seam between two stretches of snake. */
  dark: ink([9, 14, 22], 30, { indexed: 233, plain: ' ' }),
  /** On a snake's `face` ink, for a font that draws a face as an outline. That ink is dark only in 24 bits. */
  features: ink([255, 255, 255], 30, { indexed: 233 }),
  food: toned([244, 52, 56], 91, { indexed: 160 }),
  /** Points and stars. */
  gold: ink([255, 214, 51], 93, { indexed: 226 }),
  glow: ink([58, 53, 42], 30, { indexed: 237, plain: ' ' }),
  farGlow: ink([38, 42, 44], 30, { indexed: 236 }),
  /** The ground under the emoji food. It is all that shows of the food where there is no emoji font. */
  ember: ink([116, 88, 32], 31, { indexed: 94 }),
  /** Behind the words on the board. */
  plate: ink([255, 240, 170], 97),
  bonus: ink([255, 255, 255], 97),
  wall: ink([72, 86, 106], 90, { indexed: 240, plain: '▒', light: LIT_WALL }),
  ghost: ink([52, 56, 98], 34, { indexed: 18, plain: STIPPLE, light: LIT_GHOST }),
  /** A hazard in pixel art, where it is striped. */
  hazard: ink([50, 24, 70], 30, { indexed: 234, plain: ' ', light: HAZARD_STRIPE }),
  ghostMark: ink([160, 165, 235], 37),
  /** Text that should stay in the background, such as a closed stage's name. */
  faint: ink([116, 132, 154], 90, { indexed: 244 }),
  crashed: ink([205, 52, 70], 31, { indexed: 161 }),
  /** A crashed snake, while it blinks. */
  blink: toned([255, 92, 92], 91, { plain: '▓' }),
  won: ink([240, 176, 32], 33),
}

/** The colours in `sprites.ts`: white, black, red, green, twig, cyan, blue, yellow and mortar. */
const MARK_INKS: Record<string, Ink> = {
  w: INKS.bonus,
  k: INKS.dark,
  r: ink([255, 72, 96], 91, { indexed: 197 }),
  g: ink([88, 208, 80], 92),
  t: ink([140, 92, 44], 33, { indexed: 94 }),
  c: ink([120, 232, 255], 96),
  b: ink([44, 160, 236], 36),
  y: INKS.gold,
  m: ink([44, 55, 72], 30, { indexed: 237, plain: ' ' }),
}

/** `#` is the shape's own ink, and `+` and `-` are its lit and shaded sides. */
export function inkOfMark(mark: string, own: Ink): Ink | undefined {
  return mark === '#' ? own : mark === '+' ? own.light ?? own : mark === '-' ? own.dark ?? own : MARK_INKS[mark]
}

/** The two squares of the chequered floor. With 16 colours both are black, and with none they are blank. */
export const FLOOR_INKS = [
  ink([20, 29, 41], 30, { indexed: 234, plain: ' ' }),
  ink([25, 36, 50], 30, { indexed: 235, plain: ' ' }),
]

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
  /** Under an emoji face, which would be lost on its own colour. */
  face: Ink
  body: Ink[]
  bulge: Ink
  /** Under the emoji of every second stretch of a coil. */
  shade: Ink
}

/** By seat: the nearest of the 16 colours. */
const BASIC_CODES = [33, 94, 32, 95, 35, 93, 36, 37]

function snakeInks({ rgb, drift }: SeatColour, seat: number): SnakeInks {
  const main = toned(rgb, BASIC_CODES[seat], { indexed: cubeIndexOf(blend(rgb, drift, 0.5)) })
  const otherBrightness = main.basic + (main.basic < 90 ? 60 : -60)
  // Every second cell is a little lighter, which makes bands.
  const shadeAt = (index: number) => shaded(blend(rgb, drift, 1 - Math.abs(1 - 2 * index / FADE_CELLS)), index % 2 / 12)
  // With 16 colours a head is white, as it may have no face.
  const head = ink(shaded(rgb, 0.45), INKS.bonus.basic)
  return {
    head,
    face: { ...head, rgb: shaded(rgb, -0.55) },
    body: Array.from({ length: FADE_CELLS }, (_, index) => ({ ...main, rgb: shadeAt(index) })),
    bulge: toned(shaded(rgb, 0.22), otherBrightness, { plain: '▓' }),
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
export function fadedInk(seat: number, share: number): Ink {
  const { rgb, basic } = snakeInk(seat)
  const left = Math.ceil(3 * (1 - share)) / 4
  const floor = FLOOR_INKS[0]
  const stipple = ink(blend(floor.rgb, rgb, left), basic, { plain: STIPPLE })
  return { ...floor, rgb: blend(floor.rgb, rgb, left / 3), plain: STIPPLE, stipple }
}

/** The parameters of the escape code that sets an ink, on a terminal with `depth` bits of colour. */
function codeOf(colour: Ink, layer: 'text' | 'background', depth: number): string {
  const shift = layer === 'text' ? 0 : 10
  if (colour === CLEAR)
    return ''
  if (depth === 24)
    return `${38 + shift};2;${colour.rgb.join(';')}`
  return depth === 8 ? `${38 + shift};5;${colour.indexed}` : String(colour.basic + shift)
}

export function penOf(text: Ink, background: Ink, depth: number): TerminalPen {
  return { ...PLAIN, foreground: codeOf(text, 'text', depth), background: codeOf(background, 'background', depth) }
}

/** `text` in an ink, and on another if one is given. */
export function inked(text: string, depth: number, foreground: Ink, background?: Ink): string {
  const behind = background ? `\x1B[${codeOf(background, 'background', depth)}m` : ''
  return `\x1B[${codeOf(foreground, 'text', depth)}m${behind}${text}\x1B[39;49m`
}

/** `text` in a seat's colour. It lies on a dark strip, so that yellow can be read on a light terminal too. */
export function inSeatColour(text: string, seat: number, depth: number): string {
  return inked(text, depth, snakeInk(seat), INKS.dark)
}
