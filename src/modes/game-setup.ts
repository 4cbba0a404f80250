import type { Engine } from '../engine/engine.ts'
import { SnakeGame } from '../engine/game.ts'
import { Match } from '../engine/match/match.ts'
import type { MatchOptions, MatchPosition } from '../engine/match/types.ts'
import type { GameOptions, Position } from '../engine/types.ts'
import { stageSetup } from './campaign/index.ts'
import { type Choice, createSetup, MAX_MAZE_NAME_LENGTH, MODES } from './create-setup.ts'
import { battlesnakeStart, createMatchSetup, MATCH_MODES } from './match-setup.ts'
import { HUMAN, newSeries } from './series.ts'
import type { AnyMode, GameSetup, MatchMode, Maze, Player } from './setup.ts'

export const ALL_MODES: readonly AnyMode[] = [...MODES, 'campaign', ...MATCH_MODES]

export interface GameChoice extends Omit<Choice, 'mode'> {
  mode?: AnyMode
  /** For the campaign, which heeds only this, the seed and the first seat. */
  stage?: number
  /** For a match. */
  seats?: readonly Player[]
}

export function isMatchMode(mode: AnyMode | undefined): mode is MatchMode {
  return MATCH_MODES.includes(mode as MatchMode)
}

function captionOf({ title, author, name }: Maze): string | null {
  return author ? `${title ?? name} by ${author}` : title ?? null
}

function roundSetup(mode: MatchMode, seats: readonly Player[], choice: Omit<Choice, 'mode'>): GameSetup {
  const { maze, options } = createMatchSetup({ ...choice, mode, players: seats.length })
  return { mode, maze, day: null, options, match: newSeries(seats) }
}

export function createGameSetup({ mode, stage = 1, seats = [HUMAN, '2'], ...choice }: GameChoice): GameSetup {
  if (mode === 'campaign')
    return stageSetup(stage, { seed: choice.seed, player: seats[0] })
  const setup: GameSetup = isMatchMode(mode) ? roundSetup(mode, seats, choice) : createSetup({ ...choice, mode })
  const caption = setup.maze !== null && choice.maze && captionOf(choice.maze)
  return caption ? { ...setup, caption: caption.slice(0, MAX_MAZE_NAME_LENGTH) } : setup
}

export function startEngine({ mode, options, match }: GameSetup): SnakeGame | Match {
  if (!match)
    return new SnakeGame(options)
  const players = match.seats.length
  return new Match(options, mode === 'battlesnake' ? battlesnakeStart({ seed: options.seed, players }) : undefined)
}

/** The engine that stands where another's `position()` says. */
export function engineAt(options: GameOptions & MatchOptions, position: Position | MatchPosition): Engine {
  return 'snakes' in position ? new Match(options, position) : new SnakeGame(options, position)
}

/** Whether a maze is too tight for all the snakes of a match. */
export function lacksRoom(choice: Omit<GameChoice, 'seed'>): boolean {
  try {
    if (choice.mode === 'versus' && choice.maze)
      startEngine(createGameSetup({ ...choice, seed: 'any' }))
    return false
  }
  catch {
    return true
  }
}
