import { readdir } from 'node:fs/promises'
import { entriesOf, makeFolder } from './files.ts'

// A shelf is a folder of files that sort by name. Once a folder is full, a new file goes into a
// subfolder that is called after the start of its name, two characters longer at each level. So the
// last name is found by listing a few short folders, and there is no index to fall out of step.

const FILES_PER_FOLDER = 64
const PREFIX_STEP = 2

/** Sorts after every character of a name. */
export const AFTER_ALL = '~'

/** Makes the folder where a file of this name belongs, and returns its path from the shelf, empty or ending in `/`. */
export async function makeRoom(shelf: string, name: string): Promise<string> {
  let path = ''
  for (let length = PREFIX_STEP; ; length += PREFIX_STEP) {
    await makeFolder(`${shelf}/${path}`)
    const files = (await readdir(`${shelf}/${path}`)).filter(entry => entry.endsWith('.json'))
    if (files.length < FILES_PER_FOLDER || length > name.indexOf('.'))
      return path
    path += `${name.slice(0, length)}/`
  }
}

interface Entry {
  name: string
  path: string
  isFolder: boolean
  /** A folder sorts after everything that it can hold. */
  key: string
}

/** Goes through a shelf's files from the last name to the first, listing a folder only on reaching it. */
export class ShelfReader {
  private readonly root: string
  private readonly waiting: Entry[]

  constructor(root: string, shelf: string) {
    this.root = root
    this.waiting = [{ name: '', path: shelf, isFolder: true, key: AFTER_ALL }]
  }

  /** The next file whose name sorts before `limit`, as a path from the root. Those passed on the way are dropped. */
  next(limit = AFTER_ALL): string | null {
    for (let entry = this.waiting.pop(); entry !== undefined; entry = this.waiting.pop()) {
      if (entry.name >= limit)
        continue
      if (!entry.isFolder)
        return entry.path
      this.open(entry.path)
    }
    return null
  }

  private open(folder: string): void {
    for (const entry of entriesOf(`${this.root}/${folder}`)) {
      const { name } = entry
      const isFolder = entry.isDirectory()
      if (isFolder || (entry.isFile() && name.endsWith('.json')))
        this.waiting.push({ name, path: `${folder}/${name}`, isFolder, key: isFolder ? name + AFTER_ALL : name })
    }
    this.waiting.sort((a, b) => a.key < b.key ? -1 : 1)
  }
}

/** Every JSON file under `folder`, in no order, as paths from the root. */
export function filesUnder(root: string, folder = ''): string[] {
  return entriesOf(`${root}/${folder}`).flatMap((entry) => {
    if (entry.isDirectory())
      return filesUnder(root, `${folder}${entry.name}/`)
    return entry.isFile() && entry.name.endsWith('.json') ? folder + entry.name : []
  })
}
