/** A colour as red, green and blue, and the code of the nearest in meaning among a terminal's basic sixteen. */
export interface Ink {
  /** `null` for the terminal's own text colour, which shows on any background. */
  rgb: readonly number[] | null
  basic: number
  /** With no colour: a shade that stands for it where no other pixel lies, or a sign that wins over any. */
  shade?: string
  sign?: string
}

// Each is neither dark nor light, so it shows on black and on white. The player's snake keeps to the blue side and
// food to the yellow, a difference that the common kinds of colour blindness leave, and walls are darker than both.
export const INKS = {
  text: { rgb: null, basic: 39 },
  label: { rgb: [0, 0, 0], basic: 30 },
  food: { rgb: [235, 99, 0], basic: 91 },
  bonus: { rgb: [225, 70, 200], basic: 95 },
  wall: { rgb: [96, 98, 108], basic: 33, shade: '▒' },
  ghost: { rgb: [160, 140, 170], basic: 90, shade: '░' },
  crashed: { rgb: [230, 40, 40], basic: 31 },
  won: { rgb: [180, 140, 0], basic: 33 },
}

const head = (sign: string): Ink => ({ ...INKS.text, sign })
export const HEAD_INKS = { up: head('▲'), right: head('►'), down: head('▼'), left: head('◄') }

/** The cells over which a snake's colour drifts there and back. */
const DRIFT_CELLS = 48

function drift(from: Ink, to: Ink): Ink[] {
  return Array.from({ length: DRIFT_CELLS }, (_, index) => {
    const share = 1 - Math.abs(1 - 2 * index / DRIFT_CELLS)
    const rgb = from.rgb!.map((level, channel) => Math.round(level + share * (to.rgb![channel] - level)))
    return { rgb, basic: share < 0.5 ? from.basic : to.basic }
  })
}

/** A light colour with dark bands: `pattern` has a mark for each cell, and `#` is dark. */
function banded(light: Ink, dark: Ink, pattern: string): Ink[] {
  return Array.from({ length: DRIFT_CELLS }, (_, index) => pattern[index % pattern.length] === '#' ? dark : light)
}

/** By seat. Each has its own rhythm of light and dark, which needs no eye for colour. */
export const SNAKE_INKS: Ink[][] = [
  drift({ rgb: [0, 168, 95], basic: 36 }, { rgb: [30, 140, 250], basic: 94 }),
  banded({ rgb: [240, 115, 225], basic: 95 }, { rgb: [150, 45, 175], basic: 35 }, '.#'),
  banded({ rgb: [195, 170, 0], basic: 93 }, { rgb: [125, 100, 0], basic: 33 }, '..##'),
  banded({ rgb: [155, 165, 185], basic: 37 }, { rgb: [190, 40, 70], basic: 31 }, '..#'),
]

/** A cell keeps the colour of the tick on which the head entered it, so it is drawn only once. */
export function snakeInk(seat: number, enteredAt: number): Ink {
  return SNAKE_INKS[seat].at(enteredAt % DRIFT_CELLS)!
}

/** The level, 0 to 5, of the 256-colour cube. Its steps are 0, 95, 135, 175, 215 and 255. */
function cubeLevel(level: number): number {
  return level < 48 ? 0 : Math.max(1, Math.round((level - 55) / 40))
}

/** The escape code that sets an ink, on a terminal with this many bits of colour. */
export function escapeOf({ rgb, basic }: Ink, layer: 'text' | 'background', depth: number): string {
  const shift = layer === 'text' ? 0 : 10
  if (rgb === null || depth < 8)
    return `\x1B[${basic + shift}m`
  const [red, green, blue] = rgb.map(cubeLevel)
  return `\x1B[${38 + shift};${depth === 8 ? `5;${16 + 36 * red + 6 * green + blue}` : `2;${rgb.join(';')}`}m`
}
