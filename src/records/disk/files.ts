import { constants, copyFile, link, mkdir, open, rename, unlink, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { retryifyAsync } from 'stubborn-utils'
import { newId } from '../id.ts'

export function codeOf(error: unknown): string {
  return (error as NodeJS.ErrnoException).code ?? 'unknown error'
}

/** On Windows a virus scanner or an indexer holds a new file for a moment, during which it cannot be moved. */
const WHILE_HELD = { isRetriable: (error: unknown) => ['EPERM', 'EACCES', 'EBUSY'].includes(codeOf(error)) }
const RETRIES = { timeout: 2000, interval: 50 }

export function removeFile(file: string): Promise<boolean> {
  return retryifyAsync(unlink, WHILE_HELD)(RETRIES)(file).then(() => true, () => false)
}

/** Writes atomically: after a kill, a power cut or a full disk, the file has either its old text or the new one. */
export function writeWhole(file: string, text: string, mode?: number): Promise<void> {
  return writeVia(rename, file, text, mode)
}

/** As `writeWhole`, but it rejects with `EEXIST` if the file exists. */
export function writeNew(file: string, text: string): Promise<void> {
  return writeVia(async (draft) => {
    // A FAT disk has no hard links.
    await link(draft, file).catch(() => copyFile(draft, file, constants.COPYFILE_EXCL))
    await removeFile(draft)
  }, file, text)
}

/** Writes a temporary file beside `file`, and then has `move` give it that name. */
async function writeVia(move: (from: string, to: string) => Promise<void>, file: string, text: string, mode?: number) {
  const draft = join(dirname(file), `.${newId()}.tmp`)
  try {
    await writeFile(draft, text, { flush: true, mode })
    await retryifyAsync(move, WHILE_HELD)(RETRIES)(draft, file)
  }
  catch (error) {
    await unlink(draft).catch(() => {})
    throw error
  }
  await flushFolder(dirname(file))
}

/** Node's `recursive` option loops for ever where a parent exists but allows no subfolders, such as /proc. */
export async function makeFolder(folder: string): Promise<void> {
  const parent = dirname(folder)
  const make = () => mkdir(folder).then(() => flushFolder(parent), (error) => {
    if (codeOf(error) !== 'EEXIST')
      throw error
  })
  await make().catch(async (error) => {
    if (codeOf(error) !== 'ENOENT' || parent === folder)
      throw error
    await makeFolder(parent)
    await make()
  })
}

/** Makes a new name survive a power cut. Errors are ignored: the file is in place, and Windows cannot do this. */
async function flushFolder(folder: string): Promise<void> {
  await open(folder).then(handle => handle.sync().finally(() => handle.close())).catch(() => {})
}
