// The boards that the modes are built from, as engine options. The engine checks the ranges.
import { BUILT_IN_MAZES, builtInMaze } from './built-in-mazes.ts'
import { dailyMaze } from './daily/maze.ts'
import { MAX_NAME_LENGTH, printable } from './printable.ts'
import { newSeries } from './series.ts'
import type { Choice, GameSetup, Maze, Player } from './setup.ts'

export type SizeName = 'small' | 'standard' | 'arena' | 'large'
export type SpeedName = 'slow' | 'normal' | 'fast'

export const SIZES: Record<SizeName, { readonly cols: number, readonly rows: number }> = {
  small: { cols: 18, rows: 8 },
  standard: { cols: 28, rows: 18 },
  arena: { cols: 28, rows: 28 },
  large: { cols: 40, rows: 28 },
}

/** Cells per second at the start. */
export const SPEEDS: Record<SpeedName, number> = { slow: 5, normal: 8, fast: 12 }

/** `undefined` for a speed that has no name. */
export const speedNameOf = (speed: number) => Object.entries(SPEEDS).find(([, cells]) => cells === speed)?.[0]

export type BoardChoice = Omit<Choice, 'mode'>
export type BoardSetup = Omit<GameSetup, 'mode'>

export function emptyBoard(choice: BoardChoice): BoardSetup {
  const { cols = SIZES.standard.cols, rows = SIZES.standard.rows, speed = SPEEDS.normal, seed, wrap } = choice
  return { maze: null, day: null, options: { cols, rows, seed, startSpeed: speed, ...(wrap && { wrap }) } }
}

export function mazeBoard(choice: BoardChoice): BoardSetup {
  const { maze = builtInMaze(BUILT_IN_MAZES[0])!, speed = SPEEDS.normal, seed, wrap } = choice
  const name = printable(maze.name).slice(-MAX_NAME_LENGTH)
  return { maze: name, day: null, options: mazeOptions({ ...maze, wrap: wrap || maze.wrap }, seed, speed) }
}

export function dailyBoard({ day = '' }: BoardChoice): BoardSetup {
  return { maze: null, day, options: mazeOptions(dailyMaze(day), `daily-${day}`, SPEEDS.normal) }
}

/** The maze if one is given, and otherwise an empty board. */
export function chosenBoard(choice: BoardChoice): BoardSetup {
  return choice.maze ? mazeBoard(choice) : emptyBoard(choice)
}

/** Adds engine options to a board. */
export function withOptions(board: BoardSetup, options: Partial<GameSetup['options']>): BoardSetup {
  return { ...board, options: { ...board.options, ...options } }
}

/** Turns a board into the first round of a match. A match places its own snakes, so a maze's start is dropped. */
export function withSeats({ maze, options }: BoardSetup, seats: readonly Player[]): BoardSetup {
  const { cols, rows, seed, startSpeed, walls, wrap } = options
  const round = { cols, rows, seed, startSpeed, players: seats.length, ...(walls && { walls }), ...(wrap && { wrap }) }
  return { maze, day: null, options: round, match: newSeries(seats) }
}

function mazeOptions({ cols, rows, walls, start, wrap }: Maze, seed: string, startSpeed: number): GameSetup['options'] {
  return { cols, rows, seed, startSpeed, walls, start, ...(wrap && { wrap }) }
}
