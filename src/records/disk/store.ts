import { existsSync, statSync } from 'node:fs'
import { join, normalize, resolve } from 'node:path'
import envPaths from 'env-paths'
import { dayNumber } from '../../modes/days.ts'
import { printable } from '../../modes/printable.ts'
import { createQueue } from '../queue.ts'
import { packOptions, summarize } from '../record.ts'
import type { Store, StoredGame } from '../store.ts'
import { codeOf } from './files.ts'
import { contestOf, DAILY_PREFIX, foldersFor, isId, rankOfDate, UNFINISHED } from './names.ts'
import { findPreferences, writePreferences } from './preferences.ts'
import { type Proof, Reader, type Skip } from './reader.ts'
import { saveGame } from './save.ts'
import { descending, gamesAmong, type State } from './states.ts'

export interface DiskStoreOptions {
  folder: string
  /** Hears once of each file that is passed over. Both texts are safe to print. */
  onSkipped: Skip
}

/** The folder of games is there, but cannot be listed. */
export class UnreadableError extends Error {
  override name = 'UnreadableError'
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
  const writes = createQueue()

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
      const cause = code === 'EACCES' || code === 'EPERM' ? 'permission is denied' : code
      throw path ? new UnreadableError(`${cause} on ${printable(normalize(path))}`, { cause: error }) : error
    }
  }

  function write<Result>(task: () => Promise<Result>): Promise<Result> {
    return writes.add(task).catch((error) => {
      const code = codeOf(error)
      throw new Error(WRITE_FAILURES[code] ?? `the data folder cannot be written (${code})`, { cause: error })
    })
  }

  /** A game dated after this was saved under a clock set ahead. A clock set back is believed once it has saved one. */
  function now(): string {
    const lastSave = existsSync(root) ? statSync(root).mtimeMs : 0
    return new Date(Math.max(Date.now(), Math.ceil(lastSave))).toISOString()
  }

  async function find(query: (reader: Reader) => StoredGame | undefined): Promise<StoredGame | null> {
    const game = await read('replay', query)
    return game ? { id: game.id, record: game.record } : null
  }

  /** A folder that cannot be read is no reason to lose a game. */
  async function readFamily({ id, record }: StoredGame): Promise<State[]> {
    const statesIn = (name: string) => read('checksum', reader => reader.family(id, [name])).catch(() => [])
    return (await Promise.all(foldersFor(record).map(statesIn))).flat()
  }

  return {
    async save(game) {
      if (!isId(game.id))
        throw new Error('the game has no valid ID')
      return write(() => saveGame(root, game, () => readFamily(game)))
    },
    async load(id) {
      const withId = (reader: Reader) => gamesAmong(reader.family(id, reader.folders())).find(game => game.id === id)
      return isId(id) ? find(withId) : null
    },
    async list() {
      const games = (await read('checksum', reader => reader.games())).map(({ id, record }) => summarize(id, record))
      const limit = now()
      games.sort((a, b) => descending(a.date, b.date) || descending(a.id, b.id))
      return [...games.filter(({ date }) => date <= limit), ...games.filter(({ date }) => date > limit)]
    },
    newestUnfinished: () => find(reader => reader.top(UNFINISHED, { limit: rankOfDate(now()) })),
    best(setup, exceptId) {
      return find(reader => reader.top(contestOf({ ...setup, options: packOptions(setup.options) }), { exceptId }))
    },
    streak: async today => streakAmong(await read('replay', reader => reader.folders()), today),
    loadPreferences: async () => findPreferences(folder, skip).choices,
    savePreferences: preferences => write(() => writePreferences(folder, preferences, skip)),
  }
}

/** A day has a folder once its daily has been finished, so a streak of any length takes one listing. */
function streakAmong(folders: string[], today: string): number {
  const dailies = folders.filter(name => name.startsWith(DAILY_PREFIX))
  const days = new Set(dailies.map(name => dayNumber(name.slice(DAILY_PREFIX.length))))
  const last = days.has(dayNumber(today)) ? dayNumber(today) : dayNumber(today) - 1
  let streak = 0
  while (days.delete(last - streak))
    streak++
  return streak
}
