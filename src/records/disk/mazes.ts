import { readdirSync, readFileSync, statSync } from 'node:fs'
import { homedir } from 'node:os'
import { basename, join, resolve } from 'node:path'
import { MAX_MAZE_BYTES } from '../../modes/parse-maze.ts'
import { printable } from '../../modes/printable.ts'
import { isTaken } from '../filing/mazes.ts'
import { checksumOf } from '../filing/names.ts'
import type { MazeFiles, MazeProblem } from '../store.ts'
import { codeOf, makeFolder, removeFile, writeWhole } from './files.ts'

const SYSTEM_FILE = /^\.|~$|^(thumbs\.db|desktop\.ini)$/i
const OWN = 'mazes'
/** Copies of the files that have been played, each named CHECKSUM-NAME. The checksum is of the original's path. */
const PLAYED = 'played-mazes'

/** A maze, and the name of its file in `PLAYED` if it is one of those. */
type NamedMaze = MazeFiles['files'][number] & { copy?: string }

/**
 * Keeps a copy of a maze's file, and returns the name that the maze has from now on. Playing an edited file replaces
 * its copy. Another file of the same name gets a number, as in "level.txt (2)".
 */
export async function keepMaze(dataFolder: string, file: string, text: string): Promise<string> {
  const prefix = `${checksumOf(resolve(file))}-`
  const wanted = printable(basename(file).slice(-80))
  const mazes = mazesOnDisk(dataFolder, [])
  const identical = mazes.find(maze => maze.name === wanted && maze.text === text)
  const earlier = mazes.find(({ copy }) => copy?.startsWith(prefix))
  const name = (identical ?? earlier)?.name ?? freeName(wanted, mazes)
  await makeFolder(join(dataFolder, PLAYED))
  await writeWhole(join(dataFolder, PLAYED, prefix + name), text)
  if (earlier?.copy && earlier.copy.normalize() !== (prefix + name).normalize())
    await removeFile(join(dataFolder, PLAYED, earlier.copy))
  return name
}

function freeName(wanted: string, mazes: NamedMaze[]): string {
  let name = printable(wanted)
  for (let number = 2; isTaken(name, mazes); number++)
    name = `${printable(wanted)} (${number})`
  return name
}

/** The files in a folder, by name. System files, such as .DS_Store, are left out. */
function filesIn(folder: string, problems: MazeProblem[]): { name: string, text: string, changedAt: number }[] {
  function complain(name: string, cause: string): void {
    problems.push({ name: printable(name), message: `${printable(name)}: ${cause}.` })
  }

  function attempt<Result>(path: string, read: () => Result[]): Result[] {
    try {
      return read()
    }
    catch (error) {
      const isAbsent = path === folder && ['ENOENT', 'ENOTDIR'].includes(codeOf(error))
      if (!isAbsent)
        complain(basename(path), `it cannot be read (${codeOf(error)})`)
      return []
    }
  }
  const names = attempt(folder, () => readdirSync(folder)).filter(name => !SYSTEM_FILE.test(name))
  return names.sort().flatMap(name => attempt(join(folder, name), () => {
    const stats = statSync(join(folder, name))
    if (stats.isFile() && stats.size > MAX_MAZE_BYTES)
      complain(name, 'the maze is over 1 MB')
    const isMaze = stats.isFile() && stats.size <= MAX_MAZE_BYTES
    return isMaze ? [{ name, text: readFileSync(join(folder, name), 'utf8'), changedAt: stats.mtimeMs }] : []
  }))
}

/** The files in the player's own folder, and then the copies of those that were played, newest first. */
function mazesOnDisk(dataFolder: string, problems: MazeProblem[]): NamedMaze[] {
  const mazes: NamedMaze[] = []
  for (const { name, text } of filesIn(join(dataFolder, OWN), problems))
    mazes.push({ name: freeName(name, mazes), text })
  const copies = filesIn(join(dataFolder, PLAYED), problems).sort((a, b) => b.changedAt - a.changedAt)
  for (const { name: copy, text } of copies) {
    const original = copy.replace(/^[a-f\d]+-/, '')
    if (!mazes.some(maze => maze.name === original && maze.text === text))
      mazes.push({ name: freeName(original, mazes), text, copy })
  }
  return mazes
}

export function readMazes(dataFolder: string): MazeFiles {
  const problems: MazeProblem[] = []
  const files = mazesOnDisk(dataFolder, problems).map(({ name, text }) => ({ name, text }))
  const folder = join(dataFolder, OWN)
  const isAtHome = process.platform !== 'win32' && folder.startsWith(`${homedir()}/`)
  return { folder: printable(isAtHome ? `~${folder.slice(homedir().length)}` : folder), files, problems }
}
