import { existsSync } from 'node:fs'
import { createDiskStore, dataFolder, UnreadableError } from '../records/disk/store.ts'
import { MAX_RECORD_BYTES, parseRecord } from '../records/parse.ts'
import { type GameRecord, RecordError } from '../records/record.ts'
import type { Store, StoredGame } from '../records/store.ts'
import { readUpTo } from './files.ts'
import { Refusal } from './refusal.ts'
import type { System } from './system.ts'

/** Runs `use` with the player's store. Skipped files are reported afterwards, when the game has left the screen. */
export async function withStore<Result>(system: System, use: (store: Store) => Promise<Result>): Promise<Result> {
  const notices: string[] = []
  try {
    return await use(createDiskStore({
      folder: dataFolder(system.env),
      onSkipped: (file, reason) => notices.push(`temir-sg: passed over ${file}: ${reason}\n`),
    }))
  }
  catch (error) {
    throw error instanceof UnreadableError ? new Refusal(`cannot read the records: ${error.message}.`) : error
  }
  finally {
    for (const notice of notices)
      system.stderr.write(notice)
  }
}

export interface Found {
  /** `null` for a game from a file. */
  id: string | null
  record: GameRecord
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
export async function findStored(store: Store, id: string | undefined): Promise<StoredGame> {
  const wanted = id?.toLowerCase() ?? (await store.list()).at(0)?.id
  if (wanted === undefined)
    throw new Refusal('there are no games yet.')
  const game = await store.load(wanted)
  if (!game)
    throw new Refusal(`there is no game with the ID "${id ?? wanted}"; temir-sg scores lists them.`)
  return game
}

/** The stored game with this ID, or else the file of this name. With neither, the newest game. */
export async function findGame(store: Store, idOrFile: string | undefined): Promise<Found> {
  if (idOrFile === undefined)
    return findStored(store, undefined)
  const game = await store.load(idOrFile.toLowerCase())
  if (game)
    return game
  if (!existsSync(idOrFile))
    throw new Refusal(`there is no game or file called "${idOrFile}"; temir-sg scores lists the games.`)
  return { id: null, record: await readRecord(idOrFile) }
}
