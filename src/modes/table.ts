// Every mode is defined here. Home, the flags, the help, the medals and the records all read this table.
import { hasLanes, MIN_PLAYERS } from '../engine/match/options.ts'
import type { GivenMatchPosition, MatchOptions, MatchRules } from '../engine/match/types.ts'
import { BATTLESNAKE_SIZES, battlesnakeBoard, battlesnakeStart } from './battlesnake.ts'
import {
  type BoardSetup, chosenBoard, dailyBoard, emptyBoard, mazeBoard, type SIZES, withOptions, withSeats,
} from './boards.ts'
import { STAGES, stageSetup } from './campaign/index.ts'
import { hazardLines, HUNGER_LINE, matchLines, soloLines } from './help-lines.ts'
import type { AnyMode, FullChoice, GameSetup, MatchMode, ModeName } from './setup.ts'

/** Something that a player can choose, on Home or with a flag. */
export type Choosable = 'rivals' | 'maze' | 'size' | 'speed' | 'wrap' | 'seed' | 'stage' | 'day'

export interface ModeDefinition {
  /** One line for Home, of 36 columns at most. */
  description: string
  /** Home shows a row for each of these, and the command refuses the flags of all others. */
  takes: readonly Choosable[]
  /** What the named sizes mean, if not the usual `SIZES`. Such a mode's default size does not depend on the screen. */
  sizes?: typeof SIZES
  /** What the mode decides itself. The reason follows the flag in the refusal: "--wrap does nothing in arcade". */
  fixes?: { names: readonly Choosable[], reason: string }
  /** Open edges are part of the mode, so the names of its bests do not mention them. */
  alwaysWraps?: true
  /** It may ignore any part of the choice. */
  setup: (choice: FullChoice) => BoardSetup
  /** For a match that does not start where the engine would place the snakes. */
  start?: (options: MatchRules) => GivenMatchPosition
  /** The Rules page of the help. */
  rules: (setup: GameSetup) => string[]
  /** The lowest scores for bronze, silver, gold and the trophy. docs/modes.md says how they are measured. */
  medals: readonly [number, number, number, number] | null
  /** Which games compete for one best. This names folders in the store, so it must not change for a released mode. */
  bestPer: 'board' | 'maze' | 'day' | 'stage'
}

interface MatchDefinition extends ModeDefinition {
  /** Whether these options have the rule that sets this mode apart from the modes listed before it. */
  describes: (options: MatchOptions) => boolean
}

const SOLO: Omit<ModeDefinition, 'description' | 'setup' | 'medals'> = {
  takes: ['size', 'speed', 'wrap', 'seed'],
  rules: soloLines,
  bestPer: 'board',
}

const SOLO_MODES: Record<ModeName, ModeDefinition> = {
  classic: {
    ...SOLO,
    description: 'Eat, grow, and do not crash',
    setup: emptyBoard,
    medals: [10, 200, 500, 800],
  },
  digits: {
    ...SOLO,
    description: 'Eat a digit, grow by that much',
    setup(choice) {
      const board = emptyBoard(choice)
      const [x, y] = [Math.floor(board.options.cols / 2), Math.floor(board.options.rows / 2)]
      return withOptions(board, { digits: true, startLength: 2, start: { x, y, heading: 'up' } })
    },
    medals: [1, 80, 150, 200],
  },
  arcade: {
    ...SOLO,
    description: 'Open edges and a fading bonus',
    takes: ['size', 'speed', 'seed'],
    fixes: { names: ['wrap'], reason: 'does nothing in arcade, whose edges are always open' },
    alwaysWraps: true,
    setup: choice => withOptions(emptyBoard(choice), { wrap: true, bonus: true }),
    medals: [10, 350, 950, 1500],
  },
  maze: {
    ...SOLO,
    description: 'Walls inside the board kill too',
    takes: ['maze', 'speed', 'wrap', 'seed'],
    fixes: { names: ['size'], reason: 'cannot go with a maze, which has a size of its own' },
    setup: mazeBoard,
    medals: [10, 170, 420, 650],
    bestPer: 'maze',
  },
  daily: {
    ...SOLO,
    description: 'One maze a day, the same for all',
    takes: ['day'],
    fixes: {
      names: ['maze', 'size', 'speed', 'seed', 'wrap'],
      reason: 'cannot change the daily, which is the same game for everyone',
    },
    setup: dailyBoard,
    rules: setup => soloLines(setup, ['Everyone has the same maze and food.', 'Finish one each day for a streak.']),
    medals: [10, 180, 430, 700],
    bestPer: 'day',
  },
}

const campaign: ModeDefinition = {
  description: 'Clear a stage to open the next',
  takes: ['stage', 'seed'],
  fixes: { names: ['maze', 'size', 'speed', 'wrap'], reason: 'cannot change a stage, which has rules of its own' },
  setup: ({ stage, seed, seats }) => stageSetup(stage, { seed, player: seats[0] }),
  rules: setup => [`${STAGES[setup.stage!.number - 1].news}.`, ...(setup.match ? matchLines : soloLines)(setup)],
  medals: null,
  bestPer: 'stage',
}

const MATCH: Pick<ModeDefinition, 'medals' | 'bestPer'> = { medals: null, bestPer: 'board' }

const BATTLESNAKE: Omit<ModeDefinition, 'description' | 'rules'> = {
  ...MATCH,
  takes: ['rivals', 'size', 'speed', 'wrap', 'seed'],
  sizes: BATTLESNAKE_SIZES,
  setup: battlesnakeBoard,
  start: battlesnakeStart,
}

const MATCHES: Record<MatchMode, MatchDefinition> = {
  versus: {
    ...MATCH,
    description: 'Outlive your rivals, three times',
    takes: ['rivals', 'maze', 'size', 'speed', 'wrap', 'seed'],
    setup({ seats, lanes = true, ...choice }) {
      const board = withSeats(chosenBoard(choice), seats)
      const players = seats.length
      return players > MIN_PLAYERS && hasLanes({ lanes, players }) ? withOptions(board, { lanes: true }) : board
    },
    rules: matchLines,
    describes: () => true,
  },
  battlesnake: {
    ...BATTLESNAKE,
    description: 'Outlive your rivals, or starve',
    rules: setup => [...matchLines(setup), HUNGER_LINE],
    describes: ({ hunger }) => hunger === true,
  },
  royale: {
    ...BATTLESNAKE,
    description: 'Hazards close in from the edges',
    setup: choice => withOptions(battlesnakeBoard(choice), { hazardDamage: 14, shrinkEvery: 25 }),
    rules: setup => [...matchLines(setup), HUNGER_LINE, ...hazardLines(setup)],
    describes: ({ shrinkEvery }) => Boolean(shrinkEvery),
  },
  constrictor: {
    ...BATTLESNAKE,
    description: 'Light cycles: your tail never moves',
    setup: choice => withOptions(battlesnakeBoard(choice), { alwaysGrow: true }),
    start: options => ({ ...battlesnakeStart(options), food: [] }),
    rules: matchLines,
    describes: ({ alwaysGrow }) => alwaysGrow === true,
  },
}

export const MODE_TABLE: Record<AnyMode, ModeDefinition> = { ...SOLO_MODES, campaign, ...MATCHES }

export const ALL_MODES = Object.keys(MODE_TABLE) as readonly AnyMode[]
/** The solo modes. */
export const MODES = Object.keys(SOLO_MODES) as readonly ModeName[]
export const MATCH_MODES = Object.keys(MATCHES) as readonly MatchMode[]

export function takes(mode: AnyMode, name: Choosable): boolean {
  return MODE_TABLE[mode].takes.includes(name)
}

/** The mode whose rules are nearest to those of a match that was made from options alone. */
export function matchModeOf(options: MatchOptions): MatchMode {
  return MATCH_MODES.findLast(mode => MATCHES[mode].describes(options))!
}

/** Whether a game has open edges that its mode does not always have. */
export function hasOptionalWrap(mode: AnyMode, wrap: boolean | undefined): boolean {
  return wrap === true && !MODE_TABLE[mode].alwaysWraps
}
