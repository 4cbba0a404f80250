import { existsSync, statSync } from 'node:fs'
import { join, normalize, resolve } from 'node:path'
import envPaths from 'env-paths'
import { printable } from '../../modes/printable.ts'
import { createQueue } from '../queue.ts'
import { packOptions } from '../record.ts'
import type { Store, StoredGame } from '../store.ts'
import { codeOf } from './files.ts'
import { GameFiles, type Proof, type Skip } from './game-files.ts'
import { contestOf, foldersFor, isId } from './names.ts'
import { findPreferences, writePreferences } from './preferences.ts'
import { bestOf, gameWithId, listGames, newestUnfinished, streakUpTo } from './queries.ts'
import { saveGame } from './save.ts'

export interface DiskStoreOptions {
  folder: string
  /** Hears once of each file that is passed over. Both texts are safe to print. */
  onSkipped: Skip
}

/** The folder of games is there, but cannot be listed. */
export class UnreadableError extends Error {
  override name = 'UnreadableError'
}

const MAX_READS = 5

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

/** Keeps a file for each game. What the first frame needs is read synchronously, which is quickest. */
export function createDiskStore({ folder, onSkipped }: DiskStoreOptions): Store {
  const root = join(folder, 'games')
  const skipped = new Set<string>()
  const writes = createQueue()

  function skip(file: string, reason: string): void {
    if (!skipped.has(file))
      onSkipped(printable(normalize(file)), reason)
    skipped.add(file)
  }

  async function read<Result>(proof: Proof, query: (files: GameFiles) => Result | Promise<Result>): Promise<Result> {
    try {
      for (let tries = 1; ; tries++) {
        const files = new GameFiles(root, proof, skip)
        const result = await query(files)
        if (!files.isStale || tries === MAX_READS)
          return result
      }
    }
    catch (error) {
      const { path, code } = error as NodeJS.ErrnoException
      if (path === undefined)
        throw error
      const cause = code === 'EACCES' || code === 'EPERM' ? 'permission is denied' : code
      throw new UnreadableError(`${cause} on ${printable(normalize(path))}`, { cause: error })
    }
  }

  function write<Result>(task: () => Promise<Result>): Promise<Result> {
    return writes.add(task).catch((error) => {
      const code = codeOf(error)
      throw new Error(WRITE_FAILURES[code] ?? `the data folder cannot be written (${code})`, { cause: error })
    })
  }

  /** Each save stamps the root. So a clock that was set back is believed only once it has saved a game. */
  function now(): string {
    const lastSave = existsSync(root) ? statSync(root).mtimeMs : 0
    return new Date(Math.max(Date.now(), Math.ceil(lastSave))).toISOString()
  }

  async function save(game: StoredGame): Promise<string> {
    if (!isId(game.id))
      throw new Error('the game has no valid ID')
    // A folder that cannot be read is no reason to lose a game.
    const familyIn = (files: GameFiles) => files.family(game.id, foldersFor(game.record).filter(files.canList, files))
    return write(() => saveGame(root, game, () => read('checksum', familyIn)))
  }

  return {
    save,
    load: id => read('replay', files => gameWithId(files, id)),
    list: () => read('checksum', files => listGames(files, now())),
    newestUnfinished: () => read('replay', files => newestUnfinished(files, now())),
    best: (setup, exceptId) => {
      const contest = contestOf({ ...setup, options: packOptions(setup.options) })
      return read('replay', files => bestOf(files, contest, exceptId))
    },
    streak: today => read('replay', files => streakUpTo(files, today)),
    loadPreferences: async () => findPreferences(folder, skip).choices,
    savePreferences: preferences => write(() => writePreferences(folder, preferences, skip)),
  }
}
