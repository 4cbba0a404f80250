import { createReadStream } from 'node:fs'
import { readFile, rm, writeFile } from 'node:fs/promises'
import { resolve } from 'node:path'
import { printable } from '../../modes/index.ts'
import { codeOf } from '../../records/disk/files.ts'
import { Refusal } from '../refusal.ts'
import type { System } from '../system.ts'

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'there is no such file or folder',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk is full',
  EFBIG: 'the file would be larger than is allowed',
}

/** As in `https://host/path`, `user:password@host` or `host/path?token=secret`. */
const LIKE_A_URL = /:\/\/|:[^/\\]*@|\?.*=/

function causeOf(error: unknown): string {
  return CAUSES[codeOf(error)] ?? codeOf(error)
}

export function refusalFor(error: unknown, verb: 'read' | 'write', file: string): Refusal {
  return new Refusal(`cannot ${verb} ${file}: ${causeOf(error)}.`)
}

/** Writes `temir-sg-NAME.json` in the current folder, adding a number if the name is taken. Gives its path. */
export async function writeJson(name: string, text: string, extension = 'json', number = 1): Promise<string> {
  const file = resolve(`temir-sg-${name}${number === 1 ? '' : `-${number}`}.${extension}`)
  try {
    await writeFile(file, text, { flag: 'wx', flush: true })
  }
  catch (error) {
    if (codeOf(error) !== 'EEXIST') {
      await rm(file, { force: true }).catch(() => {})
      throw new Error(causeOf(error), { cause: error })
    }
    if (await readFile(file, 'utf8').catch(() => null) !== text)
      return writeJson(name, text, extension, number + 1)
  }
  return printable(file)
}

/** Reads at most `limit` + 1 bytes, so that a huge or endless file can be refused quickly. */
export async function readUpTo(file: string, limit: number): Promise<Uint8Array> {
  try {
    return Buffer.concat(await createReadStream(file, { end: limit }).toArray())
  }
  catch (error) {
    // The message must not repeat an address, which may hold a password or a token.
    if (LIKE_A_URL.test(file))
      throw new Refusal('there is no such file. If that is a URL, download the file first.')
    throw refusalFor(error, 'read', file)
  }
}

/** Reads standard input to its end, or until it is past `limit`. */
export async function readInput(system: System, limit: number): Promise<Uint8Array> {
  const input = system.stdin.isTTY ? (await import('./typed-input.ts')).typedLines(system) : system.stdin
  const chunks: Buffer[] = []
  let length = 0
  try {
    for await (const chunk of input) {
      chunks.push(chunk)
      length += chunk.length
      if (length > limit)
        break
    }
  }
  catch (error) {
    throw refusalFor(error, 'read', 'standard input')
  }
  return Buffer.concat(chunks)
}
