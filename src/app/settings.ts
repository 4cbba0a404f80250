// Home's settings: which there are, and the game that they describe.
import {
  type AnyMode, type GameChoice, MODES, type Player, type SizeName, SIZES, type SpeedName, SPEEDS,
} from '../modes/index.ts'
import { HUMAN, LEVEL_NAMES } from '../modes/series.ts'
import type { Shelf } from '../modes/shelf.ts'
import type { SettingName } from '../records/store.ts'
import { KEY_SETS } from './keys.ts'

export type Choices = Record<SettingName, string>

export const BLURBS: Partial<Record<AnyMode, string>> = {
  classic: 'Eat, grow, and do not crash',
  digits: 'Eat a digit, grow by that much',
  arcade: 'Open edges and a fading bonus',
  maze: 'Walls inside the board kill too',
  daily: 'One maze a day, the same for all',
  versus: 'Outlive your rivals, three times',
}

const RIVALS: Record<string, Player> = {
  ...Object.fromEntries(Object.entries(LEVEL_NAMES).map(([level, name]) => [name, level])),
  friend: HUMAN,
}
const DIMENSIONS = Object.fromEntries(Object.entries(SIZES).map(([name, { cols, rows }]) => [name, `${cols}x${rows}`]))

/** A few characters more about some values. */
export const DETAILS: Partial<Record<SettingName, Record<string, string>>> = {
  size: DIMENSIONS,
  board: DIMENSIONS,
  keys: KEY_SETS,
}

export const LABELS: Record<SettingName, string> = {
  mode: 'Mode',
  rival: 'Rival',
  rivals: 'Count',
  board: 'Board',
  maze: 'Maze',
  size: 'Size',
  speed: 'Speed',
  edges: 'Edges',
  theme: 'Theme',
  keys: 'Keys',
}

/** All but those of the look and the keys, which depend on the front end. */
export function gameValuesOf(shelf: Shelf): Record<Exclude<SettingName, 'theme' | 'keys'>, readonly string[]> {
  return {
    mode: [...MODES, 'versus'],
    rival: Object.keys(RIVALS),
    rivals: ['1', '2', '3'],
    board: [...new Set([...Object.keys(SIZES), ...shelf.names])],
    maze: shelf.names,
    size: Object.keys(SIZES),
    speed: Object.keys(SPEEDS),
    edges: ['solid', 'open'],
  }
}

/** The settings that the chosen mode has. */
export function gameSettingsOf({ mode, rival }: Choices): SettingName[] {
  const count: SettingName[] = rival === 'friend' ? [] : ['rivals']
  switch (mode) {
    case 'daily': return ['mode']
    case 'arcade': return ['mode', 'size', 'speed']
    case 'maze': return ['mode', 'maze', 'speed', 'edges']
    case 'versus': return ['mode', 'rival', ...count, 'board', 'speed', 'edges']
    default: return ['mode', 'size', 'speed', 'edges']
  }
}

/** The game that the choices describe, all but its seed and date. */
export function gameChoiceOf(choices: Choices, shelf: Shelf): Omit<GameChoice, 'seed'> {
  const { mode, rival, rivals, speed, edges } = choices
  const board = { maze: choices.maze, versus: choices.board }[mode] ?? choices.size
  const wrap = (edges === 'open' && gameSettingsOf(choices).includes('edges')) || undefined
  const isMaze = mode === 'maze' || !Object.hasOwn(SIZES, board)
  return {
    mode: mode as AnyMode,
    ...(isMaze ? { maze: shelf.take(board, wrap) } : SIZES[board as SizeName]),
    speed: SPEEDS[speed as SpeedName],
    wrap,
    seats: [HUMAN, ...new Array<Player>(rival === 'friend' ? 1 : Number(rivals)).fill(RIVALS[rival])],
  }
}
