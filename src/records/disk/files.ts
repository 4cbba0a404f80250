import { mkdir, open, rename, unlink, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { retryifyAsync } from 'stubborn-utils'
import { newId } from '../id.ts'

export function codeOf(error: unknown): string {
  return (error as NodeJS.ErrnoException).code ?? 'unknown error'
}

/** On Windows a virus scanner or an indexer holds a new file for a moment, during which it cannot be moved. */
const WHILE_HELD = { isRetriable: (error: unknown) => ['EPERM', 'EACCES', 'EBUSY'].includes(codeOf(error)) }
const PATIENCE = { timeout: 2000, interval: 50 }

export function removeFile(file: string): Promise<boolean> {
  return retryifyAsync(unlink, WHILE_HELD)(PATIENCE)(file).then(() => true, () => false)
}

/** After a kill, a power cut or a full disk, the file is whole: as it was, or with this text. */
export async function writeWhole(file: string, text: string, mode?: number): Promise<void> {
  const draft = join(dirname(file), `.${newId()}.tmp`)
  try {
    await writeFile(draft, text, { flush: true, mode })
    await retryifyAsync(rename, WHILE_HELD)(PATIENCE)(draft, file)
  }
  catch (error) {
    await unlink(draft).catch(() => {})
    throw error
  }
  await flushFolder(dirname(file))
}

/** Node's `recursive` option loops for ever where a parent exists but takes no children, as /proc does. */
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

/** Makes a new name survive a power cut. The file is in place either way, and Windows cannot do this at all. */
async function flushFolder(folder: string): Promise<void> {
  await open(folder).then(handle => handle.sync().finally(() => handle.close())).catch(() => {})
}
