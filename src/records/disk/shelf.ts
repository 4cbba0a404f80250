import type { Dirent } from 'node:fs'
import { readdir } from 'node:fs/promises'
import { entriesOf, makeFolder } from './files.ts'

// A shelf is a folder of files that sort by name. Once a folder is full, a new file goes into a
// subfolder that is called after the start of its name, two characters longer at each level. So the
// last name is found by listing a few short folders, and there is no index to fall out of step.

const FILES_PER_FOLDER = 64
const PREFIX_STEP = 2

/** Sorts after every character of a name. */
const AFTER_ALL = '~'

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

/** A shelf's files from the last name to the first, as paths from the root. A folder is listed only on being reached. */
export function* lastToFirst(root: string, shelf: string): Generator<string> {
  const waiting = [{ key: AFTER_ALL, path: shelf }]
  for (let next = waiting.pop(); next !== undefined; next = waiting.pop()) {
    if (!next.key.endsWith(AFTER_ALL)) {
      yield next.path
      continue
    }
    for (const entry of entriesOf(`${root}/${next.path}`)) {
      // A folder sorts after everything that it can hold.
      if (entry.isDirectory() || isJsonFile(entry))
        waiting.push({ key: entry.isDirectory() ? entry.name + AFTER_ALL : entry.name, path: `${next.path}/${entry.name}` })
    }
    waiting.sort((a, b) => a.key < b.key ? -1 : 1)
  }
}

/** Every JSON file under `folder`, in no order, as paths from the root. */
export function filesUnder(root: string, folder = ''): string[] {
  return entriesOf(`${root}/${folder}`).flatMap((entry) => {
    if (entry.isDirectory())
      return filesUnder(root, `${folder}${entry.name}/`)
    return isJsonFile(entry) ? folder + entry.name : []
  })
}

function isJsonFile(entry: Dirent): boolean {
  return entry.isFile() && entry.name.endsWith('.json')
}
