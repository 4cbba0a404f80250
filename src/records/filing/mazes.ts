import { BUILT_IN_MAZES } from '../../modes/built-in-mazes.ts'
import { writeDrawing } from '../../modes/drawing.ts'
import { MAX_MAZE_BYTES } from '../../modes/parse-maze.ts'
import { printable } from '../../modes/printable.ts'
import { type GameRecord, setupOf } from '../record.ts'
import type { MazeFile, MazeFiles } from '../store.ts'
import { type Files, MAZES } from './files.ts'

/** The number that tells two mazes of one name apart, as in "level.txt (2)". */
const NUMBER = /(?: \(\d{1,6}\))?$/
/** Characters that some system forbids in a file's name, or that mark a hidden or temporary file. */
const UNSAFE = /[/\\:*?"<>|]|^\.|[.~ ]$/gu
const RESERVED = /^((con|prn|aux|nul|com\d|lpt\d) *(\.|$)|thumbs\.db$|desktop\.ini$|$)/i
const MAX_NAME_BYTES = 240

export function isTaken(name: string, mazes: MazeFiles['files']): boolean {
  return BUILT_IN_MAZES.includes(name) || mazes.some(maze => maze.name.normalize() === name.normalize())
}

/** The player's maze files, plus the mazes that exist only inside `records`, such as one that a friend sent. */
export function withMazesOf(records: GameRecord[], own: MazeFiles): MazeFiles {
  const files = [...own.files]
  for (const record of records) {
    if (record.maze && !isTaken(record.maze, files))
      files.push({ name: record.maze, text: writeDrawing(setupOf(record).options) })
  }
  return { ...own, files }
}

function textOf(files: Files, name: string): string {
  return new TextDecoder('utf-8', { ignoreBOM: true }).decode(files.read(`${MAZES}/${name}`)!)
}

/** Whether a file can go in a backup. Reading a binary file as text loses its bytes, and makes it larger. */
export function isText({ text }: MazeFile): boolean {
  return !text.includes('\0') && new TextEncoder().encode(text).length <= MAX_MAZE_BYTES
}

/** A browser has no folder that the player can edit, but it keeps the mazes that a backup brings. */
export function importedMazes(files: Files): MazeFiles {
  const mazes = files.list(MAZES).sort().map(name => ({ name, text: textOf(files, name) }))
  return { folder: null, files: mazes, problems: [] }
}

/** A maze's name without its number, as a file name that every system allows and that stays inside its folder. */
function stemOf(name: string): string {
  const whole = printable(name).normalize().replace(NUMBER, '')
  const isShort = new TextEncoder().encode(whole).length <= MAX_NAME_BYTES
  const stem = (isShort ? whole : [...whole].slice(-MAX_NAME_BYTES / 4).join('')).replace(UNSAFE, '_')
  return RESERVED.test(stem) ? `_${stem}` : stem
}

/** Writes the mazes that `own` lacks, and calls `onAdded` for each. A name that is taken gets a number. */
export async function addMazes(files: Files, mazes: MazeFile[], own: MazeFile[], onAdded: () => void): Promise<void> {
  // Many disks ignore case.
  const fold = (name: string) => name.normalize().toLowerCase()
  const taken = new Set([...BUILT_IN_MAZES, ...files.list(MAZES), ...own.map(({ name }) => name)].map(fold))
  const known = new Set(own.map(({ name, text }) => `${stemOf(name)}/${text}`))
  for (const { name, text } of mazes) {
    const stem = stemOf(name)
    let free = stem + NUMBER.exec(name)![0]
    for (let number = 2; !known.has(`${stem}/${text}`); free = `${stem} (${number++})`) {
      if (taken.has(fold(free)))
        continue
      taken.add(fold(free))
      const isCreated = await files.create(`${MAZES}/${free}`, text)
      if (isCreated)
        onAdded()
      else // Another import has just taken the name, for this maze or for a different one.
        await files.refresh()
      known.add(`${stem}/${isCreated ? text : textOf(files, free)}`)
    }
  }
}
