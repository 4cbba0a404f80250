import { existsSync } from 'node:fs'
import { dataFolder } from '../records/disk/folder.ts'
import { createDiskStore } from '../records/disk/store.ts'
import { MAX_RECORD_BYTES, parseRecord, RecordError } from '../records/parse.ts'
import type { GameRecord } from '../records/record.ts'
import type { Receipt, Store } from '../records/store.ts'
import { readUpTo } from './files.ts'
import { Refusal } from './refusal.ts'
import type { System } from './system.ts'

/** Runs `use` with the player's store. Files that it passed over are named afterwards, when no game covers the screen. */
export async function withStore<Result>(system: System, use: (store: Store) => Promise<Result>): Promise<Result> {
  const notices: string[] = []
  try {
    return await use(createDiskStore({
      folder: dataFolder(system.env),
      onSkipped: (file, reason) => notices.push(`temir-sg: passed over ${file}: ${reason}\n`),
    }))
  }
  finally {
    for (const notice of notices)
      system.stderr.write(notice)
  }
}

export interface Found {
  record: GameRecord
  /** `null` for a game from a file. */
  receipt: Receipt | null
}

export async function readRecord(file: string): Promise<GameRecord> {
  const bytes = await readUpTo(file, MAX_RECORD_BYTES)
  try {
    return parseRecord(bytes)
  }
  catch (error) {
    throw error instanceof RecordError ? new Refusal(`${file}: ${error.message}`) : error
  }
}

/** The stored game with this ID, or the newest. */
export async function findStored(store: Store, id: string | undefined): Promise<Found> {
  const wanted = id?.toLowerCase() ?? (await store.list()).at(0)?.id
  const stored = wanted === undefined ? null : await store.load(wanted)
  if (stored)
    return { record: stored.record, receipt: stored }
  throw new Refusal(id === undefined ? 'there are no games yet.' : `there is no game with the ID "${id}"; temir-sg scores lists them.`)
}

export async function findGame(store: Store, idOrFile: string | undefined): Promise<Found> {
  if (idOrFile === undefined)
    return findStored(store, undefined)
  const stored = await store.load(idOrFile.toLowerCase())
  if (stored)
    return { record: stored.record, receipt: stored }
  if (!existsSync(idOrFile))
    throw new Refusal(`there is no game or file called "${idOrFile}"; temir-sg scores lists the games.`)
  return { record: await readRecord(idOrFile), receipt: null }
}
