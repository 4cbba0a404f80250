import { access, constants, lstat, realpath, stat, writeFile } from 'node:fs/promises'
import { dirname } from 'node:path'
import { linesOf } from '../../components/table.ts'
import { rankings } from '../app/bests.ts'
import { logTable } from '../app/tables.ts'
import { writeWhole } from '../records/disk/files.ts'
import { shareableText } from '../records/parse.ts'
import { counts, toAsciiJson } from '../records/record.ts'
import type { Summary } from '../records/store.ts'
import { refusalFor } from './files.ts'
import type { Flags } from './flags.ts'
import { Refusal } from './refusal.ts'
import { findStored, readRecord, withStore } from './stored.ts'
import type { System } from './system.ts'

const UNCOUNTED = '* continued from a file, or only practice, so not counted as a best'

function listed({ id, mode, cols, rows, startSpeed, seed, score, length, ticks, cause, date, stage, match }: Summary) {
  return { id, mode, cols, rows, startSpeed, seed, score, length, ticks, cause, date, stage, match }
}

function table(games: Summary[], all: Summary[]): string {
  if (games.length === 0)
    return all.length === 0 ? 'No games yet.\n' : 'No such games yet.\n'
  return `${[...linesOf(logTable(games, all)), ...(games.every(counts) ? [] : [UNCOUNTED])].join('\n')}\n`
}

export async function scores(system: System, { mode, best, json }: Flags): Promise<void> {
  const all = await withStore(system, store => store.list())
  const games = (best ? rankings(all).map(([first]) => first) : all).filter(game => !mode || game.mode === mode)
  system.stdout.write(json ? toAsciiJson(games.map(listed), 2) : table(games, all))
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
  const target = await realpath(file)
  // A read-only folder takes no new file to put in its place.
  const canReplace = await access(dirname(target), constants.W_OK).then(() => true, () => false)
  return canReplace ? writeWhole(target, text, stats.mode) : writeFile(target, text)
}

export async function exportGame(system: System, { output }: Flags, id: string | undefined): Promise<void> {
  const text = shareableText((await withStore(system, store => findStored(store, id))).record)
  if (output === undefined) {
    system.stdout.write(text)
    return
  }
  await writeExport(output, text).catch((error) => {
    throw error instanceof Refusal ? error : refusalFor(error, 'write', output)
  })
}
