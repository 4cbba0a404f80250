// From a choice to a setup, and from a setup to an engine.
import { demand, demandKnown, demandWhole } from '../engine/checks.ts'
import { SnakeGame } from '../engine/game.ts'
import { Match } from '../engine/match/match.ts'
import { MAX_PLAYERS, MIN_PLAYERS, resolveMatchOptions } from '../engine/match/options.ts'
import type { MatchOptions, MatchPosition } from '../engine/match/types.ts'
import { MIN_SIDE } from '../engine/options.ts'
import type { GameOptions, Position } from '../engine/types.ts'
import { STAGE_COUNT } from './campaign/index.ts'
import { MAX_NAME_LENGTH } from './printable.ts'
import { HUMAN } from './series.ts'
import type { AnyMode, Choice, GameChoice, GameSetup, MatchChoice, MatchSetup, Maze, Setup } from './setup.ts'
import { ALL_MODES, MATCH_MODES, MODE_TABLE, MODES, takes } from './table.ts'

const COMMON_KEYS = ['mode', 'seed', 'cols', 'rows', 'speed', 'wrap', 'maze']

/** For Home and the command. Unlike the library's functions below, it ignores what the mode cannot use. */
export function setupFor({ mode = 'classic', stage = 1, seats = [HUMAN, '2'], ...choice }: GameChoice): GameSetup {
  const setup = { mode, ...MODE_TABLE[mode].setup({ ...choice, stage, seats }) }
  const caption = setup.maze !== null && choice.maze && captionOf(choice.maze)
  return caption ? { ...setup, caption: caption.slice(0, MAX_NAME_LENGTH) } : setup
}

function captionOf({ title, author, name }: Maze): string | null {
  return author ? `${title ?? name} by ${author}` : title ?? null
}

function demandMode(mode: AnyMode, allowed: readonly AnyMode[]): void {
  demand(allowed.includes(mode), 'mode', `one of ${allowed.join(', ')}`)
}

/** Throws if the choice asks for something that the setup does not have, such as a size for the daily. */
function demandAllUsed(choice: GameChoice, { mode, maze, day, stage, match, options }: GameSetup): void {
  const demandUsed = (name: keyof GameChoice, isUsed: boolean) => {
    demand(isUsed || choice[name] === undefined, name, `left out, because this ${mode} game cannot use it`)
  }
  demandUsed('cols', choice.cols === options.cols)
  demandUsed('rows', choice.rows === options.rows)
  demandUsed('speed', choice.speed === options.startSpeed)
  demandUsed('wrap', choice.wrap === (options.wrap ?? false))
  demandUsed('maze', maze !== null)
  demandUsed('day', day !== null)
  demandUsed('stage', stage !== undefined)
  demandUsed('seats', match !== undefined || stage !== undefined || choice.seats?.length === 1)
}

/** A game of any mode. */
export function createGameSetup(choice: GameChoice): GameSetup {
  demandKnown(choice, [...COMMON_KEYS, 'day', 'stage', 'seats'], 'a choice')
  demandMode(choice.mode ?? 'classic', ALL_MODES)
  demandWhole(choice.stage ?? 1, 'stage', 1, STAGE_COUNT)
  // builtInMaze returns null for an unknown name.
  demand(choice.maze === undefined || Array.isArray(choice.maze?.walls), 'maze', 'a maze from builtInMaze or parseMaze')
  const setup = setupFor(choice)
  demandAllUsed(choice, setup)
  return setup
}

/** A game of a solo mode. */
export function createSetup(choice: Choice): Setup {
  demandKnown(choice, [...COMMON_KEYS, 'day'], 'a choice')
  const { mode = 'classic' } = choice
  demandMode(mode, MODES)
  const { maze, day, options } = createGameSetup(choice)
  return { mode, maze, day, options }
}

/** A round of a match. */
export function createMatchSetup(choice: MatchChoice): MatchSetup {
  demandKnown(choice, [...COMMON_KEYS, 'players'], 'a choice')
  const { mode = 'versus', players = MIN_PLAYERS, ...board } = choice
  demandMode(mode, MATCH_MODES)
  demandWhole(players, 'players', MIN_PLAYERS, MAX_PLAYERS)
  const { maze, options } = createGameSetup({ ...board, mode, seats: new Array(players).fill(HUMAN) })
  const position = MODE_TABLE[mode].start?.(resolveMatchOptions(options))
  return { mode, maze, options: { ...options, players }, ...(position && { position }) }
}

export function startEngine({ mode, options, match, position }: GameSetup): SnakeGame | Match {
  if (position)
    return engineAt(options, position)
  return match ? new Match(options, MODE_TABLE[mode].start?.(resolveMatchOptions(options))) : new SnakeGame(options)
}

/** Rebuilds an engine from the result of its `position()`. */
export function engineAt(options: GameOptions & MatchOptions, position: Position | MatchPosition): SnakeGame | Match {
  return 'snakes' in position ? new Match(options, position) : new SnakeGame(options, position)
}

/** The same game with only its living snakes. They keep their order, so their seats may change. */
export function withoutDead(options: GameSetup['options'], position: Position | MatchPosition) {
  if (!('snakes' in position))
    return { options, position }
  const snakes = position.snakes.filter(({ died }) => !died)
  return { options: { ...options, players: snakes.length }, position: { ...position, snakes } }
}

/** Whether a board or a maze is too tight for all the snakes of a match. */
export function lacksRoom(choice: Omit<GameChoice, 'seed'>): boolean {
  // Even the smallest empty board has `MIN_SIDE` lanes.
  const mayLack = choice.maze !== undefined || (choice.seats?.length ?? 0) > MIN_SIDE
  try {
    if (choice.mode && takes(choice.mode, 'rivals') && mayLack)
      startEngine(setupFor({ ...choice, seed: 'any' }))
    return false
  }
  catch {
    return true
  }
}
