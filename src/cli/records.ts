import { access, constants, lstat, realpath, stat, writeFile } from 'node:fs/promises'
import { tableOf } from '../../components/table.ts'
import { writeWhole } from '../records/disk/files.ts'
import { parseRecord } from '../records/parse.ts'
import { type GameRecord, RecordError, serializeRecord, toAsciiJson } from '../records/record.ts'
import type { Summary } from '../records/store.ts'
import { refusalFor } from './files.ts'
import type { Flags } from './flags.ts'
import { Refusal } from './refusal.ts'
import { findStored, readRecord, withStore } from './stored.ts'
import type { System } from './system.ts'

const UNCOUNTED = '* continued from a file, or a daily played on another date, so not counted as a best'

function listed({ id, mode, cols, rows, startSpeed, seed, score, length, ticks, cause, date }: Summary) {
  return { id, mode, cols, rows, startSpeed, seed, score, length, ticks, cause, date }
}

function table(games: Summary[]): string {
  if (games.length === 0)
    return 'No games yet.\n'
  const note = games.some(game => game.imported || game.practice) ? [UNCOUNTED] : []
  return `${[...tableOf(games), ...note].join('\n')}\n`
}

export async function scores(system: System, flags: Flags): Promise<void> {
  const games = await withStore(system, store => store.list())
  system.stdout.write(flags.json ? toAsciiJson(games.map(listed), 2) : table(games))
}

/** Whoever is sent the file gets the limits that a game in the store is free of. */
function shareable(record: GameRecord): string {
  const text = serializeRecord(record)
  try {
    parseRecord(Buffer.from(text))
    return text
  }
  catch (error) {
    throw error instanceof RecordError ? new Refusal(`an export of this game would not open. ${error.message}`) : error
  }
}

async function writeExport(file: string, text: string): Promise<void> {
  if (!await lstat(file).catch(() => null))
    return writeWhole(file, text)
  // A device or a pipe cannot be replaced, and an empty file, which may be standard output, has nothing to lose.
  const stats = await stat(file).catch(() => null)
  if (!stats?.isFile() || stats.size === 0)
    return writeFile(file, text)
  // A slip of the tab key must not cost a file.
  if (!await readRecord(file).catch(() => null))
    throw new Refusal(`${file} exists and is not a temir-sg record; choose another name, or delete it first.`)
  await access(file, constants.W_OK)
  return writeWhole(await realpath(file), text, stats.mode)
}

export async function exportGame(system: System, { output }: Flags, id: string | undefined): Promise<void> {
  const text = shareable((await withStore(system, store => findStored(store, id))).record)
  if (output === undefined) {
    system.stdout.write(text)
    return
  }
  await writeExport(output, text).catch((error) => {
    throw error instanceof Refusal ? error : refusalFor(error, 'write', output)
  })
}
