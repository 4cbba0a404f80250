import { existsSync, lstatSync, readdirSync, readFileSync, statSync } from 'node:fs'
import { utimes } from 'node:fs/promises'
import { dirname, join, normalize } from 'node:path'
import { printable } from '../../modes/printable.ts'
import { type Files, GAMES } from '../filing/files.ts'
import { codeOf, makeFolder, removeFile, writeNew, writeWhole } from './files.ts'

/** The folder of games is there, but cannot be listed. */
export class UnreadableError extends Error {
  override name = 'UnreadableError'
}

const READ_FAILURES: Record<string, string> = {
  EACCES: 'permission is denied on',
  EPERM: 'permission is denied on',
  ENOENT: 'a link leads nowhere, on the way to',
  ENOTDIR: 'a file stands in the place of the folder',
}

const WRITE_FAILURES: Record<string, string> = {
  EACCES: 'the data folder is read-only',
  EROFS: 'the data folder is read-only',
  EPERM: 'the data folder is locked or read-only',
  EBUSY: 'another program holds the file',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk is full',
  ENOENT: 'the data folder cannot be created',
  ENOTDIR: 'the data folder cannot be created',
}

/** Each write waits for two flushes, so running several at once is much faster. */
const WRITES_AT_ONCE = 32

function isBrokenLink(path: string): boolean {
  return !existsSync(path) && (lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink() ?? false)
}

/** Whether a folder simply does not exist. A broken link, as to an unplugged disk, is an error instead. */
function isMissing(folder: string, code: string): boolean {
  if (code === 'ENOENT')
    return !isBrokenLink(folder) && !isBrokenLink(dirname(folder))
  return code === 'ENOTDIR' || code === 'ELOOP'
}

/** The files of a data folder on the disk. */
export function diskFiles(dataFolder: string): Files {
  // `join` would take a noticeable time for thousands of files.
  const pathOf = (path: string) => `${dataFolder}/${path}`
  const games = pathOf(GAMES)

  function list(path: string): string[] {
    const folder = pathOf(path)
    try {
      return readdirSync(folder)
    }
    catch (error) {
      const code = codeOf(error)
      // A file in the place of games/ is an error. A stray file inside it is not.
      if (isMissing(folder, code) && !(folder === games && existsSync(games)))
        return []
      const cause = READ_FAILURES[code] ?? `${code} on`
      throw new UnreadableError(`${cause} ${printable(normalize(folder))}`, { cause: error })
    }
  }

  function read(path: string): Uint8Array | null {
    try {
      return readFileSync(pathOf(path))
    }
    catch (error) {
      if (codeOf(error) === 'ENOENT' && !isBrokenLink(pathOf(path)))
        return null
      throw error
    }
  }

  async function write(path: string, text: string, writeFile = writeWhole): Promise<void> {
    const file = join(dataFolder, path)
    try {
      await makeFolder(dirname(file))
      await writeFile(file, text)
    }
    catch (error) {
      const code = codeOf(error)
      throw new Error(WRITE_FAILURES[code] ?? `the data folder cannot be written (${code})`, { cause: error })
    }
    // The modification time of games/ records the last save.
    if (path.startsWith(GAMES))
      await utimes(games, new Date(), new Date()).catch(() => {})
  }

  async function writeAll(files: [path: string, text: string][]): Promise<void> {
    for (let start = 0; start < files.length; start += WRITES_AT_ONCE) {
      const writes = files.slice(start, start + WRITES_AT_ONCE).map(([path, text]) => write(path, text))
      // After a failure, wait for the other writes, so that the caller can count the files.
      await Promise.all(writes).finally(() => Promise.allSettled(writes))
    }
  }

  function create(path: string, text: string): Promise<boolean> {
    const isTaken = (error: Error) => codeOf(error.cause) === 'EEXIST'
    return write(path, text, writeNew).then(() => true, error => isTaken(error) ? false : Promise.reject(error))
  }

  return {
    refresh: async () => {},
    list,
    read,
    exists: path => existsSync(pathOf(path)),
    lastSave: () => existsSync(games) ? statSync(games).mtimeMs : 0,
    write,
    create,
    writeAll,
    remove: path => removeFile(pathOf(path)),
  }
}
