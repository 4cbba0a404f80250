import { existsSync } from 'node:fs'
import { basename } from 'node:path'
import type { BoardSize } from '../app/host.ts'
import {
  BUILT_IN_MAZES, builtInMaze, type Choice, localDay, MAX_MAZE_BYTES, type Maze, parseMaze, SIZES,
} from '../modes/index.ts'
import { readUpTo } from './files.ts'
import type { Flags } from './flags.ts'
import { Refusal, suggestion } from './refusal.ts'

async function loadMaze(nameOrFile: string): Promise<Maze> {
  const builtIn = builtInMaze(nameOrFile.toLowerCase())
  if (builtIn)
    return builtIn
  if (!existsSync(nameOrFile)) {
    const hint = suggestion(nameOrFile, BUILT_IN_MAZES) || ` The built-in mazes are ${BUILT_IN_MAZES.join(', ')}.`
    throw new Refusal(`there is no maze or file called "${nameOrFile}".${hint}`)
  }
  const bytes = await readUpTo(nameOrFile, MAX_MAZE_BYTES)
  if (bytes.length > MAX_MAZE_BYTES)
    throw new Refusal(`${nameOrFile}: the file is over 1 MB, which is too large for a maze.`)
  // Messages name the file as it was typed. A record, which may be shared, holds no folders.
  return { ...parseMaze(new TextDecoder().decode(bytes), nameOrFile), name: basename(nameOrFile) }
}

/** The game that the flags describe, all but its seed. */
export async function choiceOf(flags: Flags, defaultSize: BoardSize): Promise<Omit<Choice, 'seed'>> {
  const { cols = defaultSize.cols, rows = defaultSize.rows } = flags.size ? SIZES[flags.size] : flags
  return {
    mode: flags.maze ? 'maze' : flags.mode,
    maze: flags.maze ? await loadMaze(flags.maze) : undefined,
    day: localDay(new Date()),
    speed: flags.speed,
    cols,
    rows,
  }
}
