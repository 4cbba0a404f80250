// What the host chooses in the lobby: the rules of the next match, and who sits where.
import { MAX_PLAYERS } from '../../engine/match/options.ts'
import { speedNameOf } from '../../modes/boards.ts'
import {
  type AnyMode, BUILT_IN_MAZES, builtInMaze, type GameChoice, MATCH_MODES, MODE_TABLE, type Player, setupFor, SIZES,
  SPEEDS, takes,
} from '../../modes/index.ts'
import { HUMAN, isLevel, isOwnBot, LEVEL_NAMES, QUICK_LEVELS } from '../../modes/series.ts'

const USUAL_RIVAL = '2'

type Board = Pick<GameChoice, 'cols' | 'rows' | 'maze'>

export interface LiveRules extends Board, Pick<GameChoice, 'speed' | 'wrap'> {
  mode: AnyMode
  /** The bots that take the seats that no guest needs. */
  rivals: readonly Player[]
  /** Without a seed, each match gets a new one. */
  seed?: string
  /** The host has no snake, and its screen shows the match to the room. */
  isSpectating?: boolean
}

const HOST_ROLES: [string, Partial<LiveRules>][] = [
  ['plays', { isSpectating: false }],
  ['watches', { isSpectating: true }],
]

export interface LobbySetting {
  label: string
  value: string
  /** The rules with the next value, or with the previous one for -1. */
  changed: (by: number) => LiveRules
}

/**
 * One person sits first, then the rivals, then the other people. So a rival keeps the seat that the command line gave
 * it. A person who is alone gets one rival. With no people, there are no seats.
 */
export function seatsFor({ rivals }: LiveRules, people: number): Player[] {
  if (people === 0)
    return []
  const others = [...rivals.slice(0, MAX_PLAYERS - people), ...new Array<Player>(people - 1).fill(HUMAN)]
  return [HUMAN, ...others.length > 0 ? others : [USUAL_RIVAL]]
}

function boardName(mode: AnyMode, { cols, rows, maze }: Board): string {
  const { options } = setupFor({ mode, cols, rows, seed: 'any' })
  return maze?.name ?? `${options.cols}x${options.rows}`
}

const speedName = (speed = SPEEDS.normal) => speedNameOf(speed) ?? String(speed)
const countName = ({ length }: readonly Player[]) => length === 0 ? 'one if alone' : String(length)
const levelName = ([one, ...more]: readonly Player[]) => {
  return isLevel(one) && more.every(who => who === one) ? LEVEL_NAMES[one] : 'as given'
}
const hasOpenEdges = ({ wrap, maze }: LiveRules) => Boolean(wrap || maze?.wrap)

/** Such as `royale 11x11, fast speed, open edges`. */
export function describeRules(rules: LiveRules): string {
  const edges = hasOpenEdges(rules) ? ', open edges' : ''
  return `${rules.mode} ${boardName(rules.mode, rules)}, ${speedName(rules.speed)} speed${edges}`
}

/** The lobby opened with the `first` rules. Their maze and bots stay in the lists, as they may be the host's files. */
export function lobbySettings(rules: LiveRules, first: LiveRules, isSpectating: boolean): LobbySetting[] {
  const { mode, rivals } = rules
  const hasSameSizes = (other: AnyMode) => MODE_TABLE[other].sizes === MODE_TABLE[mode].sizes
  const withBoard = ({ cols, rows, maze }: Board) => ({ cols, rows, maze })
  const level = rivals.findLast(isLevel) ?? USUAL_RIVAL

  function setting(label: string, value: string, changes: [string, Partial<LiveRules>][]): LobbySetting {
    const byValue = [...new Map(changes)]
    const index = byValue.findIndex(([name]) => name === value)
    return { label, value, changed: by => ({ ...rules, ...byValue.at((index + by) % byValue.length)![1] }) }
  }

  const boards: Board[] = [
    ...Object.values(MODE_TABLE[mode].sizes ?? SIZES),
    ...takes(mode, 'maze') ? BUILT_IN_MAZES.map(name => ({ maze: builtInMaze(name)! })) : [],
    ...hasSameSizes(first.mode) ? [first] : [],
  ]
  const ownBots = first.rivals.map(who => isOwnBot(who) ? who : null)
  const rivalAt = (index: number) => rivals[index] ?? ownBots[index] ?? level
  const counts = Array.from({ length: MAX_PLAYERS }, (_, length) => Array.from({ length }, (_, at) => rivalAt(at)))
  const asGiven = rivals.map((who, index) => first.rivals[index] ?? who)
  const levels = [...QUICK_LEVELS.map(who => rivals.map(() => who)), asGiven]
  return [
    setting('Rules', mode, MATCH_MODES.map(next => [next, { mode: next, ...!hasSameSizes(next) && withBoard({}) }])),
    setting('Board', boardName(mode, rules), boards.map(board => [boardName(mode, board), withBoard(board)])),
    setting('Speed', speedName(rules.speed), Object.entries(SPEEDS).map(([name, speed]) => [name, { speed }])),
    setting('Edges', hasOpenEdges(rules) ? 'open' : 'solid', [['solid', { wrap: false }], ['open', { wrap: true }]]),
    setting('Host', isSpectating ? 'watches' : 'plays', HOST_ROLES),
    setting('Rivals', countName(rivals), counts.map(next => [countName(next), { rivals: next }])),
    ...rivals.length > 0
      ? [setting('Level', levelName(rivals), levels.map(next => [levelName(next), { rivals: next }]))]
      : [],
  ]
}
