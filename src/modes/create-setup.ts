import { BUILT_IN_MAZES, builtInMaze } from './built-in-mazes.ts'
import { dailyMaze } from './daily/maze.ts'
import { printable } from './printable.ts'
import type { Maze, ModeName, Setup } from './setup.ts'

export const MODES: readonly ModeName[] = ['classic', 'digits', 'arcade', 'maze', 'daily']

export type SizeName = 'small' | 'standard' | 'arena' | 'large'
export type SpeedName = 'slow' | 'normal' | 'fast'

export const SIZES: Record<SizeName, { readonly cols: number, readonly rows: number }> = {
  small: { cols: 18, rows: 8 },
  standard: { cols: 28, rows: 18 },
  arena: { cols: 28, rows: 28 },
  large: { cols: 40, rows: 28 },
}

/** Cells a second at the start. */
export const SPEEDS: Record<SpeedName, number> = { slow: 5, normal: 8, fast: 12 }

export const MAX_MAZE_NAME_LENGTH = 255

export interface Choice {
  mode?: ModeName
  cols?: number
  rows?: number
  speed?: number
  seed: string
  /** Open edges. */
  wrap?: boolean
  /** For maze mode, which takes its size from the maze. */
  maze?: Maze
  /** For daily mode, which heeds nothing else. */
  day?: string
}

/** Each mode as options for the engine, which is what checks their ranges. */
export function createSetup(choice: Choice): Setup {
  const { mode = 'classic', speed = SPEEDS.normal, seed, wrap } = choice
  const { cols = SIZES.standard.cols, rows = SIZES.standard.rows } = choice
  const plain = { mode, maze: null, day: null }
  const options = { cols, rows, seed, startSpeed: speed, ...(wrap && { wrap }) }
  switch (mode) {
    case 'classic':
      return { ...plain, options }
    case 'digits': {
      const start = { x: Math.floor(cols / 2), y: Math.floor(rows / 2), heading: 'up' } as const
      return { ...plain, options: { ...options, digits: true, startLength: 2, start } }
    }
    case 'arcade':
      return { ...plain, options: { ...options, wrap: true, bonus: true } }
    case 'maze': {
      const maze = choice.maze ?? builtInMaze(BUILT_IN_MAZES[0])!
      const name = printable(maze.name).slice(-MAX_MAZE_NAME_LENGTH)
      return { ...plain, maze: name, options: mazeOptions({ ...maze, wrap: wrap || maze.wrap }, seed, speed) }
    }
    case 'daily': {
      const { day = '' } = choice
      return { ...plain, day, options: mazeOptions(dailyMaze(day), `daily-${day}`, SPEEDS.normal) }
    }
    default:
      throw new RangeError(`mode must be one of ${MODES.join(', ')}`)
  }
}

function mazeOptions({ cols, rows, walls, start, wrap }: Maze, seed: string, startSpeed: number): Setup['options'] {
  return { cols, rows, seed, startSpeed, walls, start, ...(wrap && { wrap }) }
}
