import type { ThemeName } from '../src/app/platform.ts'
import { type Medal, MEDAL_EMOJI } from '../src/modes/index.ts'
import { paint } from '../src/terminal/paint.ts'
import type { Size } from '../src/terminal/size.ts'
import type { Scale } from '../src/terminal-layout/room.ts'
import { ASCII_CELLS, type CellArt, EMOJI_CELLS } from './art/cells.ts'
import { CLEAR, FLOOR_INKS, ink, type Ink, INKS } from './art/inks.ts'

export interface Border {
  /** Top left, top right, bottom left, bottom right. */
  corners: string
  /** The pattern of the top, and of the bottom if that is different. */
  across: string[]
  side: string
  /** In place of the theme's `edge`. */
  ink?: Ink
}

export interface Theme {
  /** With `null`, the board is drawn in pixels. */
  cells: CellArt | null
  /** Largest first. Any theme drops to one pixel a cell if none of them fits. */
  scales: Scale[]
  openEdge: Border
  /** A closed edge, around a board that has no painted floor. */
  thinEdge: Border
  /** A closed edge around a painted floor, or next to walls, where a thin line would make a gap look like a tunnel. */
  solidEdge: Border
  /** The large title's cells: its letters, and the head, tail and food of the S. See also `paintTitle`. */
  title: Record<string, string>
  inks: { floor: Ink[], edge: Ink }
  /** For text on the terminal's own background, so they must read on black and on white. */
  textInks: Record<'accent' | 'heading' | 'good' | 'bad', Ink>
  /** Temir's names for the border of Home, and its colour. */
  frame: { style: 'round' | 'classic', colour: string }
  /** Four characters: empty, with the upper half filled, with the lower half filled, and full. */
  halves: string
  /** A cell of a health bar: empty, half full and full. */
  bar: string
  pointer: string
  separator: string
  /** Replaces the arrows and stars in one of our own texts, if the theme cannot show them. */
  plain: (text: string) => string
  /** What goes before a medal's name. */
  medal: (medal: Medal) => string
  cheer: string
}

const ascii: Theme = {
  cells: ASCII_CELLS,
  scales: ['cells'],
  thinEdge: { corners: '++++', across: ['-'], side: '|', ink: CLEAR },
  openEdge: { corners: '++++', across: ['. '], side: ':', ink: CLEAR },
  solidEdge: { corners: '%%%%', across: ['%'], side: '%', ink: ink([92, 120, 255], 94) },
  title: { '#': paint.yellow('##'), 'h': paint.bold('>>'), 't': paint.yellow('-='), 'f': ASCII_CELLS.food },
  inks: { floor: FLOOR_INKS, edge: INKS.wall },
  // The first three snakes and the food, made darker. With 16 colours the accent is red, as yellow is lost on white.
  textInks: {
    accent: ink([220, 115, 0], 31, { indexed: 166 }),
    heading: ink([44, 130, 240], 94),
    good: ink([32, 164, 80], 32, { indexed: 28 }),
    bad: ink([244, 52, 56], 31, { indexed: 196 }),
  },
  frame: { style: 'classic', colour: 'gray' },
  halves: ' ",#',
  bar: '-+#',
  pointer: '>',
  separator: ', ',
  plain: text => text.replace(/[↑↓←→★☆]/g, sign => '^v<>*.'['↑↓←→★☆'.indexOf(sign)]),
  medal: () => '',
  cheer: '*',
}

const blocks: Theme = {
  ...ascii,
  cells: null,
  scales: [18, 15, 12, 10, 8, 6, 5, 4, 3, 2],
  thinEdge: { corners: '┌┐└┘', across: ['─'], side: '│' },
  openEdge: { corners: '┌┐└┘', across: ['· '], side: '·' },
  solidEdge: { corners: '▄▄▀▀', across: ['▄', '▀'], side: '█' },
  title: { '#': '██', 'h': '►►', 't': '▄█', 'f': '()' },
  frame: { style: 'round', colour: 'gray' },
  halves: ' ▀▄█',
  bar: '·▪■',
  pointer: '►',
  separator: ' · ',
  plain: text => text,
}

const emoji: Theme = {
  ...blocks,
  cells: EMOJI_CELLS,
  scales: ['cells'],
  title: { '#': '🟧', 'h': '😃', 't': '🔶', 'f': '🍗' },
  medal: medal => `${MEDAL_EMOJI[medal]} `,
  cheer: '🎉',
}

export const THEMES: Record<Exclude<ThemeName, 'auto'>, Theme> = { emoji, blocks, ascii }

/** Emoji cannot grow, so in a large terminal `auto` is `blocks`. */
export function themeFor(name: ThemeName, { columns, rows }: Size): Theme {
  if (name !== 'auto')
    return THEMES[name]
  return columns >= 140 && rows >= 40 ? blocks : emoji
}
