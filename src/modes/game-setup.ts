// From a choice to a setup, and from a setup to an engine.
import { demand } from '../engine/checks.ts'
import type { Engine } from '../engine/engine.ts'
import { SnakeGame } from '../engine/game.ts'
import { Match } from '../engine/match/match.ts'
import { MIN_PLAYERS, resolveMatchOptions } from '../engine/match/options.ts'
import type { MatchOptions, MatchPosition } from '../engine/match/types.ts'
import type { GameOptions, Position } from '../engine/types.ts'
import { MAX_NAME_LENGTH } from './printable.ts'
import { HUMAN } from './series.ts'
import type { AnyMode, Choice, GameChoice, GameSetup, MatchChoice, MatchSetup, Maze, Setup } from './setup.ts'
import { ALL_MODES, MATCH_MODES, MODE_TABLE, MODES, takes } from './table.ts'

/** Takes from the choice what its mode can use, and ignores the rest. */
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

/** A game of any mode. */
export function createGameSetup(choice: GameChoice): GameSetup {
  demandMode(choice.mode ?? 'classic', ALL_MODES)
  return setupFor(choice)
}

/** A game of a solo mode. */
export function createSetup({ mode = 'classic', ...choice }: Choice): Setup {
  demandMode(mode, MODES)
  const { maze, day, options } = createGameSetup({ ...choice, mode })
  return { mode, maze, day, options }
}

/** A round of a match. */
export function createMatchSetup({ mode = 'versus', players = MIN_PLAYERS, ...choice }: MatchChoice): MatchSetup {
  demandMode(mode, MATCH_MODES)
  const { maze, options } = createGameSetup({ ...choice, mode, seats: new Array(players).fill(HUMAN) })
  const position = MODE_TABLE[mode].start?.(resolveMatchOptions(options))
  return { mode, maze, options: { ...options, players }, ...(position && { position }) }
}

export function startEngine({ mode, options, match }: GameSetup): SnakeGame | Match {
  return match ? new Match(options, MODE_TABLE[mode].start?.(resolveMatchOptions(options))) : new SnakeGame(options)
}

/** Rebuilds an engine from the result of its `position()`. */
export function engineAt(options: GameOptions & MatchOptions, position: Position | MatchPosition): Engine {
  return 'snakes' in position ? new Match(options, position) : new SnakeGame(options, position)
}

/** Whether a maze is too tight for all the snakes of a match. */
export function lacksRoom(choice: Omit<GameChoice, 'seed'>): boolean {
  try {
    if (choice.mode && takes(choice.mode, 'rivals') && choice.maze)
      startEngine(setupFor({ ...choice, seed: 'any' }))
    return false
  }
  catch {
    return true
  }
}
