import { type Dirent, readdirSync } from 'node:fs'
import { mkdir, open, rm, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'

export function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException).code
}

/** A folder that is missing or cannot be read holds nothing. */
export function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true })
  }
  catch {
    return []
  }
}

/** Node's `recursive` option loops for ever where a parent exists but takes no children, as /proc does. */
export async function makeFolder(folder: string): Promise<void> {
  const make = () => mkdir(folder).catch((error) => {
    if (codeOf(error) !== 'EEXIST')
      throw error
  })
  await make().catch(async (error) => {
    if (codeOf(error) !== 'ENOENT' || dirname(folder) === folder)
      throw error
    await makeFolder(dirname(folder))
    await make()
  })
}

/** Writes the text through to the disk as a temporary file in `folder`, for `publish` to rename into place. */
export async function withDraft<Result>(folder: string, text: string, publish: (draft: string) => Promise<Result>): Promise<Result> {
  await makeFolder(folder)
  const draft = join(folder, `${crypto.randomUUID()}.tmp`)
  try {
    await writeFile(draft, text, { flush: true })
    return await publish(draft)
  }
  catch (error) {
    await rm(draft, { force: true })
    throw error
  }
}

/** Makes a rename survive a power cut. The file is in place either way, and Windows cannot do this at all. */
export async function flushFolder(folder: string): Promise<void> {
  await open(folder).then(handle => handle.sync().finally(() => handle.close())).catch(() => {})
}

const CAUSES: Record<string, string> = {
  EACCES: 'the data folder is read-only',
  EPERM: 'the data folder is read-only',
  EROFS: 'the data folder is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk is full',
  ENOENT: 'the data folder cannot be created',
  ENOTDIR: 'the data folder cannot be created',
}

/** A failed write, with a message that can follow "Not saved: ". */
export function explainFailure(error: unknown): Error {
  const code = codeOf(error) ?? 'unknown error'
  return new Error(CAUSES[code] ?? `the data folder cannot be written (${code})`, { cause: error })
}
