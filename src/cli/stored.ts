import { existsSync } from 'node:fs'
import { fromCode, NoCodeError } from '../records/code/index.ts'
import { createDiskStore, dataFolder, UnreadableError } from '../records/disk/store.ts'
import { MAX_RECORD_BYTES, parseRecord } from '../records/parse.ts'
import { parseRecordOrCode } from '../records/record-or-code.ts'
import { type GameRecord, RecordError } from '../records/record.ts'
import type { Store, StoredGame } from '../records/store.ts'
import { readInput, readUpTo } from './files.ts'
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
  /** `null` for a game from a file or a code. */
  id: string | null
  record: GameRecord
}

/** `null` if the text has nothing like a code. A damaged code throws. */
function codeIn(text: string): GameRecord | null {
  try {
    return fromCode(text)
  }
  catch (error) {
    if (error instanceof NoCodeError)
      return null
    throw error
  }
}

/** A record, or any text with a code in it. `source` names the bytes in a refusal. */
function parseGame(bytes: Uint8Array, source: string, findCode = codeIn): GameRecord {
  try {
    return parseRecordOrCode(bytes, findCode)
  }
  catch (error) {
    throw error instanceof RecordError ? new Refusal(`${source}: ${error.message}`) : error
  }
}

export async function readRecord(file: string): Promise<GameRecord> {
  return parseRecord(await readUpTo(file, MAX_RECORD_BYTES))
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

/** `target` is an ID, a file, a text with a code, or `-` for standard input. Without one, it is the newest game. */
export async function findGame(system: System, store: Store, target: string | undefined): Promise<Found> {
  if (target === undefined)
    return findStored(store, undefined)
  if (target === '-')
    return { id: null, record: parseGame(await readInput(system, MAX_RECORD_BYTES), 'standard input', fromCode) }
  const game = await store.load(target.toLowerCase())
  if (game)
    return game
  const record = existsSync(target) ? parseGame(await readUpTo(target, MAX_RECORD_BYTES), target) : codeIn(target)
  if (!record)
    throw new Refusal(`there is no game or file called "${target}"; temir-sg scores lists the games.`)
  return { id: null, record }
}
