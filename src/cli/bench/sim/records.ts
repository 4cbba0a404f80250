// The records that `sim` and `rank` write. They are outside the player's store, so they are never listed or a best.
import { accessSync, constants, rmSync, statSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { quote } from '../../../app/sharing/shell-quote.ts'
import { codeOf, makeFolder } from '../../../records/disk/files.ts'
import { dataFolder } from '../../../records/disk/store.ts'
import { shareableText } from '../../../records/parse.ts'
import type { GameRecord } from '../../../records/record.ts'
import { refusalFor } from '../../files/read-write.ts'
import { Refusal } from '../../refusal.ts'
import type { System } from '../../system.ts'

const LONGEST_STEM = 60

/** Creates the folder if needed, checks that it is writable, and resolves to its absolute path. */
export async function prepareFolder(folder: string): Promise<string> {
  try {
    await makeFolder(resolve(folder))
    accessSync(folder, constants.W_OK)
  }
  catch (error) {
    throw refusalFor(error, 'write', folder)
  }
  if (!statSync(folder).isDirectory())
    throw new Refusal(`cannot keep records in ${folder}: it is not a folder.`)
  return resolve(folder)
}

function writeNew(stem: string, text: string, copy = 1): string {
  const file = `${stem}${copy === 1 ? '' : `.${copy}`}.json`
  try {
    writeFileSync(file, text, { flag: 'wx' })
    return file
  }
  catch (error) {
    if (codeOf(error) === 'EEXIST')
      return writeNew(stem, text, copy + 1)
    rmSync(file, { force: true })
    throw refusalFor(error, 'write', file)
  }
}

/** Writes a game as `SEED.json`, and returns the path. If that file exists, the name gets a number. */
export function keepRecord(folder: string, record: GameRecord, suffix = ''): string {
  const stem = record.options.seed.replace(/[^\w-]/g, '_').slice(-LONGEST_STEM)
  return writeNew(join(folder, stem + suffix), shareableText(record))
}

export function replayCommand(file: string | null | undefined): string | null {
  return file ? `temir-sg replay ${quote(file)}` : null
}

/** Keeps a game in the data folder, and resolves to its path. On failure it prints why, and resolves to `null`. */
export async function keepWorst({ env, stderr }: System, record: GameRecord): Promise<string | null> {
  return prepareFolder(join(dataFolder(env), 'sim')).then(folder => keepRecord(folder, record)).catch((error) => {
    stderr.write(`temir-sg: the worst game is not kept: ${error.message}\n`)
    return null
  })
}
