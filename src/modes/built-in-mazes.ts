import { MAZE_TEXTS } from './maze-texts.ts'
import { parseMaze } from './parse-maze.ts'
import type { Maze } from './setup.ts'

export const BUILT_IN_MAZES: readonly string[] = Object.keys(MAZE_TEXTS)

export function builtInMaze(name: string): Maze | null {
  return BUILT_IN_MAZES.includes(name) ? parseMaze(MAZE_TEXTS[name], name) : null
}
