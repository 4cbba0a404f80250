import type { ThemeName } from '../src/app/host.ts'
import { medalName } from '../src/app/verdict.ts'
import type { Direction } from '../src/engine/types.ts'
import { type Medal, MEDAL_EMOJI } from '../src/modes/index.ts'
import { paint } from '../src/terminal/paint.ts'

type ByDirection = Record<Direction, string>

export interface Border {
  /** Top left, top right, bottom left, bottom right. */
  corners: string
  /** Two columns, as a cell is. */
  across: string
  side: string
}

/** A look. Each cell is two columns wide, and differs from the others by more than its colour. */
export interface Theme {
  ground: string
  head: ByDirection
  body: string
  /** By the direction in which the rest of the snake lies. */
  tail: ByDirection
  crash: string
  winner: string
  food: string
  digit: (value: number) => string
  bonus: string
  wall: string
  ghostHead: string
  ghostBody: string
  ghostFood: string
  closedEdge: Border
  openEdge: Border
  /** Temir's name for the border of Home and of the result. */
  frame: 'double' | 'classic'
  /** A character that is empty, filled above, filled below, or both. */
  halves: string
  pointer: string
  separator: string
  /** How the arrow keys are named. */
  arrows: Record<string, string>
  medal: (medal: Medal) => string
  cheer: string
}

function anyDirection(cell: string): ByDirection {
  return { up: cell, right: cell, down: cell, left: cell }
}

function painted(colour: (text: string) => string, ...[up, right, down, left]: string[]): ByDirection {
  return { up: colour(up), right: colour(right), down: colour(down), left: colour(left) }
}

const ascii: Theme = {
  ground: '  ',
  head: painted(paint.bold.green, '^^', '>>', 'vv', '<<'),
  body: paint.green('##'),
  tail: painted(paint.green, '\\/', '-=', '/\\', '=-'),
  crash: paint.bold.red('XX'),
  winner: paint.bold.yellow(':D'),
  food: paint.bold.red('()'),
  digit: value => paint.bold.red(` ${value}`),
  bonus: paint.bold.magenta('$$'),
  wall: paint.blueBright('%%'),
  ghostHead: paint.cyan('oo'),
  ghostBody: paint.cyan('::'),
  ghostFood: paint.cyan('{}'),
  closedEdge: { corners: '++++', across: '--', side: '|' },
  openEdge: { corners: '++++', across: '. ', side: ':' },
  frame: 'classic',
  halves: ' ",#',
  pointer: '>',
  separator: ', ',
  arrows: { '↑↓': '^v', '←→': '<>', '↑': '^', '↓': 'v' },
  medal: medalName,
  cheer: '*',
}

const blocks: Theme = {
  ...ascii,
  head: painted(paint.black.bgGreenBright, '▲▲', '►►', '▼▼', '◄◄'),
  body: paint.green('██'),
  tail: painted(paint.green, '▀▀', '▐█', '▄▄', '█▌'),
  crash: paint.bold.whiteBright.bgRed('XX'),
  winner: paint.black.bgYellowBright(':D'),
  food: paint.red('▐▌'),
  digit: value => paint.bold.whiteBright.bgRed(` ${value}`),
  bonus: paint.bold.whiteBright.bgMagenta('$$'),
  wall: paint.blueBright('▒▒'),
  ghostHead: paint.cyan('°°'),
  ghostBody: paint.cyan('░░'),
  ghostFood: paint.cyan('[]'),
  closedEdge: { corners: '┌┐└┘', across: '──', side: '│' },
  openEdge: { corners: '┌┐└┘', across: '· ', side: '·' },
  frame: 'double',
  halves: ' ▀▄█',
  pointer: '►',
  separator: ' · ',
  arrows: {},
}

// Single code points with Emoji_Presentation, and full-width digits: the only ones that are two columns everywhere.
const emoji: Theme = {
  ...blocks,
  ground: '⬛',
  head: anyDirection('😃'),
  body: '🟧',
  tail: anyDirection('🟧'),
  crash: '💥',
  winner: '😎',
  food: '🍗',
  digit: value => paint.black.bgWhiteBright(String.fromCodePoint('０'.codePointAt(0)! + value)),
  bonus: '💎',
  wall: '🧱',
  ghostHead: '👻',
  ghostBody: '⚪',
  ghostFood: '🦴',
  medal: medal => `${MEDAL_EMOJI[medal]} ${medalName(medal)}`,
  cheer: '🎉',
}

export const THEMES: Record<ThemeName, Theme> = { emoji, blocks, ascii }
