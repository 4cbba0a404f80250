// Home's settings: which there are, and the game that they describe.
import { BATTLESNAKE_SIZES } from '../../modes/battlesnake.ts'
import {
  type AnyMode, type FullChoice, type GameSetup, MATCH_MODES, type MatchMode, MODE_TABLE, MODES, type Player, SIZES,
  type SpeedName, SPEEDS, takes,
} from '../../modes/index.ts'
import { HUMAN, LEVEL_NAMES, QUICK_LEVELS } from '../../modes/series.ts'
import type { Shelf } from '../../modes/shelf.ts'
import type { SettingName } from '../../records/store.ts'
import { KEY_SETS } from '../controls/keys.ts'
import type { BoardSize } from '../platform.ts'
import { ENTRIES } from './entries.ts'

export type Choices = Record<SettingName, string> & { mode: AnyMode, rules: MatchMode }

type HomeChoice = Omit<FullChoice, 'seed' | 'stage'> & { mode: AnyMode }

const RIVALS: Record<string, Player> = {
  ...Object.fromEntries(QUICK_LEVELS.map(level => [LEVEL_NAMES[level], level])),
  friend: HUMAN,
}

function sidesText({ cols, rows }: BoardSize): string {
  return `${cols}x${rows}`
}

/** The boards of the Battlesnake modes. They have a setting of their own, so choosing one leaves Play's size alone. */
const SQUARES = new Map(Object.values(BATTLESNAKE_SIZES).map(sides => [sidesText(sides), sides]))
const SIDES_BY_VALUE = new Map([...Object.entries(SIZES), ...SQUARES])

/** The board size that a setting's value means, if it is a size. */
export function sidesOf(value: string): BoardSize | undefined {
  return SIDES_BY_VALUE.get(value)
}

/** The choices for an entry's mode. For Versus, the Rules setting decides the mode. */
export function withMode(choices: Choices, mode: AnyMode): Choices {
  return { ...choices, mode: takes(mode, 'rivals') ? choices.rules : mode }
}

/** A short text to show beside each value of a setting, such as "28x18" beside "standard". */
export function detailsOf(name: SettingName): Record<string, string> {
  if (name === 'size' || name === 'board')
    return Object.fromEntries(Object.entries(SIZES).map(([size, sides]) => [size, sidesText(sides)]))
  return name === 'keys' ? KEY_SETS : {}
}

export const LABELS: Record<SettingName, string> = {
  mode: 'Mode',
  rules: 'Rules',
  rival: 'Rival',
  rivals: 'Count',
  board: 'Board',
  square: 'Board',
  maze: 'Maze',
  size: 'Size',
  speed: 'Speed',
  edges: 'Edges',
  theme: 'Theme',
  keys: 'Keys',
}

/** The values of each setting, except the theme and the keys, which depend on the front end. */
export function gameValuesOf(shelf: Shelf): Record<Exclude<SettingName, 'theme' | 'keys'>, readonly string[]> {
  return {
    mode: MODES.filter(mode => !(mode in ENTRIES)),
    rules: MATCH_MODES,
    rival: Object.keys(RIVALS),
    rivals: ['1', '2', '3'],
    board: [...new Set([...Object.keys(SIZES), ...shelf.names])],
    square: [...SQUARES.keys()],
    maze: shelf.names,
    size: Object.keys(SIZES),
    speed: Object.keys(SPEEDS),
    edges: ['solid', 'open'],
  }
}

/** A mode that takes both a size and a maze offers them in one row, Board. */
function boardSettingOf(mode: AnyMode): SettingName | null {
  if (MODE_TABLE[mode].sizes)
    return 'square'
  if (takes(mode, 'maze'))
    return takes(mode, 'size') ? 'board' : 'maze'
  return takes(mode, 'size') ? 'size' : null
}

/** The settings that the chosen mode has. */
export function gameSettingsOf({ mode, rival }: Choices): SettingName[] {
  const rows: (SettingName | false | null)[] = [
    takes(mode, 'rivals') && 'rules',
    takes(mode, 'rivals') && 'rival',
    takes(mode, 'rivals') && rival !== 'friend' && 'rivals',
    boardSettingOf(mode),
    takes(mode, 'speed') && 'speed',
    takes(mode, 'wrap') && 'edges',
  ]
  return rows.flatMap(name => name || [])
}

/** The game that the choices describe, without its seed and date. */
export function gameChoiceOf(choices: Choices, shelf: Shelf): HomeChoice {
  const { mode, rival, rivals, speed, edges } = choices
  const boardSetting = boardSettingOf(mode) ?? 'size'
  const board = choices[boardSetting]
  const wrap = (edges === 'open' && takes(mode, 'wrap')) || undefined
  const isMaze = boardSetting === 'maze' || (boardSetting === 'board' && !Object.hasOwn(SIZES, board))
  return {
    mode,
    maze: isMaze ? shelf.take(board, wrap) : undefined,
    ...!isMaze && sidesOf(board),
    speed: SPEEDS[speed as SpeedName],
    wrap,
    seats: [HUMAN, ...new Array<Player>(rival === 'friend' ? 1 : Number(rivals)).fill(RIVALS[rival])],
  }
}

/** The options of a solo game in a few words, such as "28x18, normal speed". */
export function summaryOf({ mode, maze, options: { cols, rows, wrap } }: GameSetup, { speed }: Choices): string {
  const board = maze ?? `${cols}x${rows}`
  return wrap && takes(mode, 'wrap') ? `${board}, ${speed}, open edges` : `${board}, ${speed} speed`
}
