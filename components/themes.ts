import type { ThemeName } from '../src/app/host.ts'
import { type Medal, MEDAL_EMOJI } from '../src/modes/index.ts'
import { paint } from '../src/terminal/paint.ts'
import { ASCII_CELLS, type Cells, EMOJI_CELLS } from './art/cells.ts'
import { type Ink, INKS } from './art/inks.ts'

export interface Border {
  /** Top left, top right, bottom left, bottom right. */
  corners: string
  /** What the top is made of, and the bottom if that differs. */
  across: string[]
  side: string
  ink?: Ink
}

export interface Theme {
  /** Without them, the board is a picture in pixels. */
  cells: Cells | null
  closedEdge: Border
  openEdge: Border
  /** Where a maze's walls meet a closed edge, a mere line would make a gap between them look like a tunnel. */
  walledEdge: Border
  /** What the large title is made of: its letters, and the head, tail and food of the S. */
  title: Record<string, string>
  /** Temir's name for the border of Home and of the result. */
  frame: 'double' | 'classic'
  /** A character that is empty, filled above, filled below, or both. */
  halves: string
  pointer: string
  separator: string
  /** One of our own texts, with any arrows and stars as the theme can show them. */
  plain: (text: string) => string
  /** What goes before a medal's name. */
  medal: (medal: Medal) => string
  lock: string
  cheer: string
}

const ascii: Theme = {
  cells: ASCII_CELLS,
  closedEdge: { corners: '++++', across: ['-'], side: '|' },
  openEdge: { corners: '++++', across: ['. '], side: ':' },
  walledEdge: { corners: '%%%%', across: ['%'], side: '%', ink: { rgb: null, basic: 94 } },
  title: { '#': paint.green('##'), 'h': paint.bold('>>'), 't': paint.green('-='), 'f': ASCII_CELLS.food },
  frame: 'classic',
  halves: ' ",#',
  pointer: '>',
  separator: ', ',
  plain: text => text.replace(/[↑↓←→★☆]/g, sign => '^v<>*.'['↑↓←→★☆'.indexOf(sign)]),
  medal: () => '',
  lock: '---',
  cheer: '*',
}

const blocks: Theme = {
  ...ascii,
  cells: null,
  closedEdge: { corners: '┌┐└┘', across: ['─'], side: '│' },
  openEdge: { corners: '┌┐└┘', across: ['· '], side: '·' },
  walledEdge: { corners: '▄▄▀▀', across: ['▄', '▀'], side: '█', ink: INKS.wall },
  title: { '#': paint.green('██'), 'h': `${paint.green('█')}█`, 't': paint.green('▄█'), 'f': paint.red('▐▌') },
  frame: 'double',
  halves: ' ▀▄█',
  pointer: '►',
  separator: ' · ',
  plain: text => text,
}

const emoji: Theme = {
  ...blocks,
  cells: EMOJI_CELLS,
  title: { '#': '🟧', 'h': '😃', 't': '🔶', 'f': '🍗' },
  medal: medal => `${MEDAL_EMOJI[medal]} `,
  lock: '🔒',
  cheer: '🎉',
}

export const THEMES: Record<ThemeName, Theme> = { emoji, blocks, ascii }
