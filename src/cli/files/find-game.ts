import { existsSync } from 'node:fs'
import { checkLogSize, isOfficial, MAX_LOG_BYTES } from '../../battlesnake/detect.ts'
import type { OfficialGame } from '../../battlesnake/log.ts'
import { isUrl, safeSource } from '../../modes/bot-source.ts'
import { isBackup } from '../../records/backup/format.ts'
import { fromCode, NoCodeError } from '../../records/code/index.ts'
import { createDiskStore, dataFolder, UnreadableError } from '../../records/disk/store.ts'
import { MAX_RECORD_BYTES, parseRecord } from '../../records/parse.ts'
import { parseRecordOrCode } from '../../records/record-or-code.ts'
import { type GameRecord, RecordError } from '../../records/record.ts'
import type { Store, StoredGame } from '../../records/store.ts'
import { createProgress } from '../progress-line.ts'
import { Refusal } from '../refusal.ts'
import type { System } from '../system.ts'
import { readInput, readUpTo } from './read-write.ts'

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

export type AnyGame = Found | OfficialGame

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

function withWarnings({ stderr }: System, game: OfficialGame): OfficialGame {
  stderr.write(game.log.warnings.map(warning => `temir-sg: ${warning}\n`).join(''))
  return game
}

async function parseOfficial(system: System, text: string, size: number): Promise<OfficialGame> {
  checkLogSize(size)
  return withWarnings(system, (await import('../../battlesnake/read.ts')).readOfficialGame(text))
}

/** A link that holds one of our codes is not fetched. A damaged code throws. */
export function isGameUrl(target: string | undefined): boolean {
  return target !== undefined && isUrl(target) && !codeIn(target)
}

async function fetchOfficial(system: System, url: string): Promise<OfficialGame> {
  const { fetchGame } = await import('../../sim/network/download.ts')
  const { show } = createProgress(system.stderr)
  try {
    const fetching = fetchGame(url, turns => show(`Fetching the game: ${turns} turns`))
    return withWarnings(system, await fetching.finally(() => show('')))
  }
  catch (error) {
    throw error instanceof RecordError ? new Refusal(`${safeSource(url)}: ${error.message}`) : error
  }
}

/** A record, a Battlesnake file, or any text with a code in it. `source` names the bytes in a refusal. */
async function parseGame(system: System, bytes: Uint8Array, source: string, findCode = codeIn): Promise<AnyGame> {
  const text = new TextDecoder().decode(bytes)
  try {
    if (isBackup(bytes))
      throw new RecordError('The file is a backup of many games; add them to your records with temir-sg import.')
    if (isOfficial(text))
      return await parseOfficial(system, text, bytes.length)
    return { id: null, record: parseRecordOrCode(bytes, findCode) }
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

/** `target` is an ID, a file, a URL, a text with a code, or `-` for standard input. Without one, it is the newest. */
export async function findAnyGame(system: System, store: Store, target?: string): Promise<AnyGame> {
  if (isGameUrl(target))
    return fetchOfficial(system, target!)
  if (target === undefined)
    return findStored(store, undefined)
  if (target === '-')
    return parseGame(system, await readInput(system, MAX_LOG_BYTES), 'standard input', fromCode)
  const game = await store.load(target.toLowerCase())
  if (game)
    return game
  if (existsSync(target))
    return parseGame(system, await readUpTo(target, MAX_LOG_BYTES), target)
  const record = codeIn(target)
  // The message must not repeat the token of an address that lacks its start.
  if (!record && target.includes('/') && /[?@]/.test(target))
    throw new Refusal('there is no such file. The address of a game must start with http:// or https://.')
  if (!record)
    throw new Refusal(`there is no game or file called "${target}"; temir-sg scores lists the games.`)
  return { id: null, record }
}

/** As `findAnyGame`, for a game that a person can race or continue. */
export async function findGame(system: System, store: Store, target: string | undefined): Promise<Found> {
  const game = isGameUrl(target) ? null : await findAnyGame(system, store, target)
  const remedy = 'so it cannot be raced or continued. Use replay, or let a bot play on with --watch --from.'
  if (!game)
    throw new Refusal(`that link has no code, ${remedy}`)
  if ('log' in game)
    throw new Refusal(`that is a Battlesnake request or log, which has no seed for its food, ${remedy}`)
  if (game.record.position)
    throw new Refusal(`that game started from a position, ${remedy}`)
  return game
}
