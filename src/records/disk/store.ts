import { existsSync, statSync } from 'node:fs'
import { join, normalize, resolve } from 'node:path'
import envPaths from 'env-paths'
import { STAGE_COUNT } from '../../modes/campaign/index.ts'
import { printable } from '../../modes/printable.ts'
import { matchOf } from '../id.ts'
import { inOrder } from '../in-order.ts'
import { packOptions, starsOf } from '../record.ts'
import type { Store, StoredGame, StoredState, Summary } from '../store.ts'
import { isAbandonedTry, newestOpenRound, openRoundAmong, openRoundOf } from './continuing.ts'
import { codeOf, removeFile } from './files.ts'
import { readMazes } from './mazes.ts'
import {
  contestOf, DAILY_PREFIX, foldersFor, isId, MAZE_PREFIX, rankOfDate, STAGE_PREFIX, UNFINISHED,
} from './names.ts'
import { findPreferences, writePreferences } from './preferences.ts'
import { type Proof, Reader, type Skip } from './reader.ts'
import { saveGame } from './save.ts'
import { continues, descending, type LatestState, gamesAmong, type State } from './states.ts'

export interface DiskStoreOptions {
  folder: string
  /** Called once for each file that is skipped. Both texts are safe to print. */
  onSkipped: Skip
}

/** The folder of games is there, but cannot be listed. */
export class UnreadableError extends Error {
  override name = 'UnreadableError'
}

const READ_FAILURES: Record<string, string> = {
  EACCES: 'permission is denied on',
  EPERM: 'permission is denied on',
  ENOENT: 'a link leads nowhere, on the way to',
  ENOTDIR: 'a file stands in the place of the folder',
}

const WRITE_FAILURES: Record<string, string> = {
  EACCES: 'the data folder is read-only',
  EROFS: 'the data folder is read-only',
  EPERM: 'the data folder is locked or read-only',
  EBUSY: 'another program holds the file',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk is full',
  ENOENT: 'the data folder cannot be created',
  ENOTDIR: 'the data folder cannot be created',
}

export function dataFolder(env: Record<string, string | undefined>): string {
  return resolve(env.TEMIR_SG_HOME || envPaths('temir-sg', { suffix: '' }).data)
}

/** Keeps a file for each game. Reads are synchronous, which is quickest; writes go on in the background. */
export function createDiskStore({ folder, onSkipped }: DiskStoreOptions): Store {
  const root = join(folder, 'games')
  const skipped = new Set<string>()

  function skip(file: string, reason: string): void {
    if (!skipped.has(file))
      onSkipped(printable(normalize(file)), reason)
    skipped.add(file)
  }

  async function read<Result>(proof: Proof, query: (reader: Reader) => Result, tries = 5): Promise<Result> {
    const reader = new Reader(root, proof, skip)
    try {
      const result = query(reader)
      return reader.isStale && tries > 1 ? read(proof, query, tries - 1) : result
    }
    catch (error) {
      const { path, code } = error as NodeJS.ErrnoException
      const cause = READ_FAILURES[code!] ?? `${code} on`
      throw path ? new UnreadableError(`${cause} ${printable(normalize(path))}`, { cause: error }) : error
    }
  }

  function write<Result>(task: () => Promise<Result>): Promise<Result> {
    return task().catch((error) => {
      const code = codeOf(error)
      throw new Error(WRITE_FAILURES[code] ?? `the data folder cannot be written (${code})`, { cause: error })
    })
  }

  /** The later of the clock and the last save. A game dated after this was saved while the clock was set ahead. */
  function now(): string {
    const lastSave = existsSync(root) ? statSync(root).mtimeMs : 0
    return new Date(Math.max(Date.now(), Math.ceil(lastSave))).toISOString()
  }

  async function find(query: (reader: Reader) => StoredGame | undefined): Promise<StoredGame | null> {
    const game = await read('replay', query)
    return game ? { id: game.id, record: game.record } : null
  }

  /** Skips a folder that cannot be read, so that the game is still saved. */
  async function readFamily({ id, record }: StoredGame): Promise<State[]> {
    const statesIn = (name: string) => read('checksum', reader => reader.family(id, [name])).catch(() => [])
    return (await Promise.all(foldersFor(record).map(statesIn))).flat()
  }

  const gameWith = (id: string) => (reader: Reader): LatestState | undefined => {
    return isId(id) ? gamesAmong(reader.family(id, reader.folders())).find(game => game.id === id) : undefined
  }
  const foldersWith = (prefix: string, reader: Reader) => reader.folders().filter(name => name.startsWith(prefix))

  /** Deletes the earlier states first, so that a kill in between cannot bring one of them back. */
  async function remove(id: string): Promise<void> {
    for (const { file } of (await read('checksum', gameWith(id)))?.states.toReversed() ?? []) {
      if (!await removeFile(file) && existsSync(file))
        throw new Error('its file cannot be deleted')
    }
  }

  function locate({ id, record }: StoredGame, reader: Reader): StoredState | null {
    const games = gamesAmong(reader.family(id, foldersFor(record))).filter(game => continues(game.record, record))
    const same = games.find(game => continues(record, game.record))
    const game = same ?? games.at(0)
    if (!game)
      return null
    const canContinue = game.record.cause === null || (!!record.match && openRoundOf(reader, id)?.id === game.id)
    return { id: game.id, isLatest: game === same, canContinue }
  }

  async function newestUnfinished(): Promise<StoredGame | null> {
    const limit = now()
    const game = await find(reader => reader.top(UNFINISHED, game => !isAbandonedTry(reader, game), rankOfDate(limit)))
    // A date in the future counts as the oldest.
    const newness = (of: StoredGame | null) => of && of.record.date <= limit ? rankOfDate(of.record.date) : ''
    const round = await read('checksum', reader => newestOpenRound(reader, newness(game)))
    return round && (!game || newness(round) > newness(game)) ? { id: round.id, record: round.record } : game
  }

  /** The names of the files are enough, so a long streak is quick to read. A failed save can leave an empty folder. */
  function dailyDays(reader: Reader): string[] {
    const folders = foldersWith(DAILY_PREFIX, reader).filter(name => reader.names(name).length > 0 || reader.top(name))
    return folders.map(name => name.slice(DAILY_PREFIX.length))
  }

  return inOrder({
    async save(game) {
      if (!isId(game.id))
        throw new Error('the game has no valid ID')
      return write(() => saveGame(root, game, () => readFamily(game)))
    },
    load: id => find(gameWith(id)),
    locate: game => read('checksum', reader => locate(game, reader)),
    remove,
    async list() {
      const games = summarizeAll(await read('checksum', reader => reader.games()))
      const limit = now()
      games.sort((a, b) => descending(a.date, b.date) || descending(a.id, b.id))
      return [...games.filter(({ date }) => date <= limit), ...games.filter(({ date }) => date > limit)]
    },
    newestUnfinished,
    best(setup, exceptId) {
      const contest = contestOf({ ...setup, options: packOptions(setup.options) })
      return find(reader => reader.top(contest, ({ id }) => id !== exceptId))
    },
    dailyDays: () => read('replay', dailyDays),
    stars: () => read('replay', reader => Array.from({ length: STAGE_COUNT }, (_, index) => {
      const best = reader.top(STAGE_PREFIX + (index + 1))
      return best ? starsOf(best.record) : 0
    })),
    async mazes() {
      const bests = (reader: Reader) => foldersWith(MAZE_PREFIX, reader).flatMap(name => reader.top(name) ?? [])
      return readMazes(folder, (await read('checksum', bests).catch(() => [])).map(({ record }) => record))
    },
    loadPreferences: async () => findPreferences(folder, skip).choices,
    savePreferences: preferences => write(() => writePreferences(folder, preferences, skip)),
  })
}

function summarizeAll(games: LatestState[]): Summary[] {
  const matches = new Map<string, LatestState[]>()
  for (const round of games.filter(({ record }) => record.match))
    matches.set(matchOf(round.id), [...matches.get(matchOf(round.id)) ?? [], round])
  const openRounds = new Set([...matches.values()].map(openRoundAmong))
  return games.map(game => summarize(game, game.record.cause === null || openRounds.has(game)))
}

function summarize({ id, record }: StoredGame, canContinue: boolean): Summary {
  const { mode, maze, day, score, length, ticks, cause, date, imported, practice, caption, stage, match } = record
  const { cols, rows, startSpeed, seed, wrap = false } = record.options
  const ghost = record.ghost && { ...record.ghost, turns: undefined }
  return {
    id, contest: contestOf(record), mode, maze, day, cols, rows, startSpeed, seed, wrap,
    score, length, ticks, cause, date, imported, practice, caption, stage, match, ghost, canContinue,
  }
}
