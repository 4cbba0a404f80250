import { stat, writeFile } from 'node:fs/promises'
import { toAsciiJson } from '../records/ascii-json.ts'
import { serializeRecord } from '../records/record.ts'
import type { Summary } from '../records/store.ts'
import { tableOf } from '../terminal/table.ts'
import { refusalFor } from './files.ts'
import type { Flags } from './flags.ts'
import { Refusal } from './refusal.ts'
import { findStored, readRecord, withStore } from './stored.ts'
import type { System } from './system.ts'

function listed({ id, mode, cols, rows, startSpeed, seed, score, length, ticks, cause, date }: Summary) {
  return { id, mode, cols, rows, startSpeed, seed, score, length, ticks, cause, date }
}

function table(games: Summary[]): string {
  if (games.length === 0)
    return 'No games yet.\n'
  const note = games.some(game => game.imported) ? ['* continued from a file, so not counted as a best'] : []
  return `${[...tableOf(games, Infinity).map(line => line.trimEnd()), ...note].join('\n')}\n`
}

export async function scores(system: System, flags: Flags): Promise<void> {
  const games = await withStore(system, store => store.list())
  system.stdout.write(flags.json ? toAsciiJson(games.map(listed), 2) : table(games))
}

/** A slip of the tab key must not cost a file: only an empty one, or an earlier export, is written over. */
async function refuseToDestroy(file: string): Promise<void> {
  const stats = await stat(file).catch(() => null)
  if (stats?.isFile() && stats.size > 0 && !await readRecord(file).catch(() => null))
    throw new Refusal(`${file} exists and is not a temir-sg record; choose another name, or delete it first.`)
}

export async function exportGame(system: System, { output }: Flags, id: string | undefined): Promise<void> {
  const text = serializeRecord((await withStore(system, store => findStored(store, id))).record)
  if (output === undefined) {
    system.stdout.write(text)
    return
  }
  await refuseToDestroy(output)
  await writeFile(output, text).catch(error => Promise.reject(refusalFor(error, 'write', output)))
}
