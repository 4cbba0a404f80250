import type { ThemeName } from '../src/app/platform.ts'
import { type Medal, MEDAL_EMOJI } from '../src/modes/index.ts'
import { paint } from '../src/terminal/paint.ts'
import { ASCII_CELLS, type CellArt, EMOJI_CELLS } from './art/cells.ts'
import { ink, type Ink } from './art/inks.ts'

export interface Border {
  /** Top left, top right, bottom left, bottom right. */
  corners: string
  /** The pattern of the top, and of the bottom if that is different. */
  across: string[]
  side: string
  /** The default is the colour of the walls in `blocks`. */
  colour?: (text: string) => string
}

export interface Theme {
  /** With `null`, the board is drawn in pixels. */
  cells: CellArt | null
  openEdge: Border
  /** A closed edge, around a board that has no painted floor. */
  thinEdge: Border
  /** A closed edge around a painted floor, or next to walls, where a thin line would make a gap look like a tunnel. */
  solidEdge: Border
  /** The large title's cells: its letters, and the head, tail and food of the S. See also `paintTitle`. */
  title: Record<string, string>
  /** For text on the terminal's own background, so they must read on both black and white. */
  inks: { accent: Ink, heading: Ink }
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
  thinEdge: { corners: '++++', across: ['-'], side: '|', colour: String },
  openEdge: { corners: '++++', across: ['. '], side: ':', colour: String },
  solidEdge: { corners: '%%%%', across: ['%'], side: '%', colour: paint.blueBright },
  title: { '#': paint.yellow('##'), 'h': paint.bold('>>'), 't': paint.yellow('-='), 'f': ASCII_CELLS.food },
  // The first two snakes' colours, made darker.
  inks: { accent: ink([220, 115, 0], 33, { indexed: 166 }), heading: ink([44, 130, 240], 94) },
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
  thinEdge: { corners: '┌┐└┘', across: ['─'], side: '│' },
  openEdge: { corners: '┌┐└┘', across: ['· '], side: '·' },
  solidEdge: { corners: '▄▄▀▀', across: ['▄', '▀'], side: '█' },
  title: { '#': '██', 'h': '►►', 't': '▄█', 'f': '()' },
  frame: { style: 'round', colour: 'gray' },
  halves: ' ▀▄█',
  bar: '░▒█',
  pointer: '►',
  separator: ' · ',
  plain: text => text,
}

const emoji: Theme = {
  ...blocks,
  cells: EMOJI_CELLS,
  title: { '#': '🟧', 'h': '😃', 't': '🔶', 'f': '🍗' },
  medal: medal => `${MEDAL_EMOJI[medal]} `,
  cheer: '🎉',
}

export const THEMES: Record<ThemeName, Theme> = { emoji, blocks, ascii }
