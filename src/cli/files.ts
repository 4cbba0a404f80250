import { createReadStream } from 'node:fs'
import { Refusal } from './refusal.ts'

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'there is no such file or folder',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk is full',
}

export function refusalFor(error: unknown, verb: 'read' | 'write', file: string): Refusal {
  const { code = 'unknown error' } = error as NodeJS.ErrnoException
  return new Refusal(`cannot ${verb} ${file}: ${CAUSES[code] ?? code}.`)
}

/** Reads one byte past `limit` at most, so that a file of any size, or one that never ends, is quick to refuse. */
export async function readUpTo(file: string, limit: number): Promise<Uint8Array> {
  try {
    return Buffer.concat(await createReadStream(file, { end: limit }).toArray())
  }
  catch (error) {
    throw refusalFor(error, 'read', file)
  }
}
