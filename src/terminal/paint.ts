import chalk, { type ForegroundColor } from 'chalk'
import type { ColourDepth } from './abilities.ts'

export type Colour = typeof ForegroundColor | `#${string}`

const HUES = ['black', 'red', 'green', 'yellow', 'blue', 'magenta', 'cyan', 'white']
const NAMES = [...HUES, ...HUES.map(hue => `${hue}Bright`), 'gray', 'grey']
const CHALK_LEVELS = { 0: 1, 4: 1, 8: 2, 24: 3 } as const

// chalk, which Temir shares, ignores NO_COLOR and turns colour off under CI. So frames always hold
// the 16 colours that every terminal has, and `Painter` alone decides whether to send them.
chalk.level = 1

export const paint = chalk

/** A hex colour becomes the nearest one that a terminal with this depth has. */
export function inColour(text: string, colour: Colour, depth: ColourDepth): string {
  if (NAMES.includes(colour))
    return chalk[colour as typeof ForegroundColor](text)
  if (/^#([\da-f]{3}){1,2}$/i.test(colour))
    return new chalk.Instance({ level: CHALK_LEVELS[depth] }).hex(colour)(text)
  throw new Error(`"${colour}" is not a colour of Text. Use hex, such as #ff8800, or one of ${NAMES.join(', ')}.`)
}
