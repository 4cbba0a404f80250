import { readdirSync, readFileSync, statSync } from 'node:fs'
import { homedir } from 'node:os'
import { basename, join, resolve } from 'node:path'
import { BUILT_IN_MAZES } from '../../modes/built-in-mazes.ts'
import { writeDrawing } from '../../modes/drawing.ts'
import { MAX_MAZE_BYTES } from '../../modes/parse-maze.ts'
import { printable } from '../../modes/printable.ts'
import { type GameRecord, setupOf } from '../record.ts'
import type { MazeFiles, MazeProblem } from '../store.ts'
import { codeOf, makeFolder, writeWhole } from './files.ts'
import { checksumOf } from './names.ts'

const SYSTEM_FILE = /^\.|~$|^(thumbs\.db|desktop\.ini)$/i
const OWN = 'mazes'
/** Copies of the files that have been played, each as CHECKSUM-NAME. */
const PLAYED = 'played-mazes'

/** Keeps a copy of a maze's file. The checksum is of its path, so an edit replaces the copy and a namesake does not. */
export async function keepMaze(dataFolder: string, file: string, text: string): Promise<void> {
  await makeFolder(join(dataFolder, PLAYED))
  await writeWhole(join(dataFolder, PLAYED, `${checksumOf(resolve(file))}-${basename(file).slice(-80)}`), text)
}

/** The files in a folder, by name. The system's own, such as .DS_Store, are left out. */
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

/** The player's own files, then those that were played, then any other maze in `records`. */
export function readMazes(dataFolder: string, records: GameRecord[]): MazeFiles {
  const problems: MazeProblem[] = []
  const files: MazeFiles['files'] = []
  const isTaken = (name: string) => BUILT_IN_MAZES.includes(name) || files.some(file => file.name === name)

  function add(wanted: string, text: string): void {
    let name = printable(wanted)
    for (let number = 2; isTaken(name); number++)
      name = `${printable(wanted)} (${number})`
    files.push({ name, text })
  }

  for (const { name, text } of filesIn(join(dataFolder, OWN), problems))
    add(name, text)
  for (const { name, text } of filesIn(join(dataFolder, PLAYED), problems).sort((a, b) => b.changedAt - a.changedAt)) {
    const original = name.replace(/^[a-f\d]+-/, '')
    if (!files.some(file => file.name === original && file.text === text))
      add(original, text)
  }
  for (const record of records) {
    if (!isTaken(record.maze!))
      add(record.maze!, writeDrawing(setupOf(record).options))
  }
  const folder = join(dataFolder, OWN)
  const isAtHome = process.platform !== 'win32' && folder.startsWith(`${homedir()}/`)
  return { folder: printable(isAtHome ? `~${folder.slice(homedir().length)}` : folder), files, problems }
}
