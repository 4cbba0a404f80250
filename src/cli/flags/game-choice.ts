import { existsSync, statSync } from 'node:fs'
import { basename } from 'node:path'
import { newestOpenStage, nextStage } from '../../modes/campaign/index.ts'
import {
  BUILT_IN_MAZES, builtInMaze, type GameChoice, lacksRoom, localDay, MAX_MAZE_BYTES, type Maze, MODE_TABLE, parseMaze,
  type Player, setupFor, type SizeName, SIZES, takes,
} from '../../modes/index.ts'
import { HUMAN } from '../../modes/series.ts'
import { Shelf } from '../../modes/shelf.ts'
import { keepMaze } from '../../records/disk/mazes.ts'
import { dataFolder } from '../../records/disk/store.ts'
import { withStore } from '../files/find-game.ts'
import { readUpTo } from '../files/read-write.ts'
import { Refusal, suggestion } from '../refusal.ts'
import type { System } from '../system.ts'
import { type Flags, playersOf, modeOf } from './flags.ts'

/** A maze that a person plays is copied to the data folder, so that it can be chosen by name later. */
async function readMaze({ env }: System, file: string, { wrap }: Flags, isPlayed: boolean): Promise<Maze> {
  const bytes = await readUpTo(file, MAX_MAZE_BYTES)
  if (bytes.length > MAX_MAZE_BYTES)
    throw new Refusal(`${file}: the file is over 1 MB, which is too large for a maze.`)
  const text = new TextDecoder().decode(bytes)
  // Error messages name the file as it was typed. The maze's name has no folders, since records may be shared.
  const maze = parseMaze(text, file, { wrap })
  const name = BUILT_IN_MAZES.includes(basename(file)) ? `${basename(file)} (2)` : basename(file)
  if (!isPlayed || !statSync(file).isFile())
    return { ...maze, name }
  // If the data folder cannot be written, saving the game fails too, and the player is told then.
  return { ...maze, name: await keepMaze(dataFolder(env), file, text).catch(() => name) }
}

async function findMaze(system: System, flags: Flags, isPlayed: boolean): Promise<Maze> {
  const typed = flags.maze!
  const builtIn = builtInMaze(typed.toLowerCase())
  if (builtIn)
    return builtIn
  if (existsSync(typed))
    return readMaze(system, typed, flags, isPlayed)
  const shelf = new Shelf((await withStore(system, store => store.mazes())).files)
  const name = shelf.find(typed) ?? shelf.find(basename(typed))
  if (name !== undefined)
    return shelf.take(name, flags.wrap)
  const hint = suggestion(typed, shelf.names) || ` The mazes are ${shelf.names.join(', ')}.`
  throw new Refusal(`there is no maze or file called "${typed}".${hint}`)
}

/** A bot may play any stage. A person may play only a stage that is open. */
async function findStage(system: System, { stage, seed }: Flags, isPlayed: boolean): Promise<number> {
  if (stage && !isPlayed)
    return stage
  const stars = await withStore(system, store => store.stars())
  if (stage && stage > newestOpenStage(stars))
    throw new Refusal(`stage ${stage} is closed until stage ${stage - 1} is cleared.`)
  if (isPlayed && seed !== undefined)
    throw new Refusal('--seed cannot change a stage that you play, since its par is for its own seed.')
  return stage ?? nextStage(stars)
}

/** A mode with sizes of its own has its own default, and allows only some sizes. */
function sizeOf(flags: Flags, defaultSize: SizeName): { cols: number, rows: number } {
  const mode = modeOf(flags)
  const { sizes } = MODE_TABLE[mode]
  if (!sizes) {
    const usual = SIZES[flags.size ?? defaultSize]
    return { cols: flags.cols ?? usual.cols, rows: flags.rows ?? usual.rows }
  }
  const { cols, rows } = flags.size ? sizes[flags.size] : flags
  try {
    return setupFor({ mode, cols, rows, seed: 'any' }).options
  }
  catch (error) {
    throw error instanceof RangeError ? new Refusal(`in ${mode}, ${error.message}.`) : error
  }
}

/** The game that the flags describe, without its seed. */
export async function choiceOf(
  system: System,
  flags: Flags,
  defaultSize: SizeName,
  seats: readonly Player[] = playersOf(flags, true),
): Promise<Omit<GameChoice, 'seed'>> {
  const [mode, isPlayed] = [modeOf(flags), seats[0] === HUMAN]
  const { speed, wrap } = flags
  const { cols, rows } = sizeOf(flags, defaultSize)
  const maze = flags.maze ? await findMaze(system, flags, isPlayed) : undefined
  const stage = takes(mode, 'stage') ? await findStage(system, flags, isPlayed) : undefined
  const choice = { mode, maze, stage, seats, cols, rows, speed, wrap, day: flags.day ?? localDay(new Date()) }
  if (lacksRoom(choice)) {
    const [board, need] = maze ? [flags.maze, 'a free cell ahead'] : [`a ${cols}x${rows} board`, 'a lane of its own']
    throw new Refusal(`${board} has no room for ${seats.length} snakes, each with ${need}.`)
  }
  return choice
}
