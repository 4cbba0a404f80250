import { join } from 'node:path'
import { printable } from '../../modes/printable.ts'
import { createQueue } from '../queue.ts'
import { type GameRecord, packOptions } from '../record.ts'
import type { Receipt, Store } from '../store.ts'
import { explainFailure } from './files.ts'
import { GameReader, type Skip } from './game-reader.ts'
import { writeGame } from './game-writer.ts'
import { contestShelf, readPath, UNFINISHED } from './names.ts'
import { findPreferences, writePreferences } from './preferences.ts'

export interface DiskStoreOptions {
  folder: string
  /** Hears once of each file that is passed over. Both texts are safe to print. */
  onSkipped: Skip
}

/** Keeps a file for each game. What the first frame needs is read synchronously, which is quickest; writes never block play. */
export function createDiskStore({ folder, onSkipped }: DiskStoreOptions): Store {
  const root = join(folder, 'games')
  const skipped = new Set<string>()
  const games = new GameReader(root, skip)
  const writes = createQueue()

  function skip(file: string, reason: string): void {
    if (!skipped.has(file)) {
      skipped.add(file)
      onSkipped(printable(file), reason)
    }
  }

  function inTurn<Result>(write: () => Promise<Result>): Promise<Result> {
    return writes.add(write).catch(error => Promise.reject(explainFailure(error)))
  }

  /** A receipt may come from a browser, and its file may have been damaged since it was given. */
  function mayReplace(record: GameRecord, { id, revision }: Receipt): boolean {
    const stored = readPath(revision)?.id === id ? games.read(revision, 'checksum') : null
    return stored !== null && continues(record, stored.record)
  }

  return {
    save: (record, previous) => inTurn(() => writeGame(root, record, previous && mayReplace(record, previous) ? previous : null)),
    load: async id => games.withId(id),
    list: () => games.list(),
    newestUnfinished: async () => games.top(UNFINISHED),
    best: async setup => games.top(contestShelf({ ...setup, options: packOptions(setup.options) })),
    streak: async today => games.streak(today),
    loadPreferences: async () => findPreferences(folder, skip).choices,
    savePreferences: preferences => inTurn(() => writePreferences(folder, preferences, skip)),
  }
}

/** Only a later state of the same game takes another's place, so that no slip can overwrite a different one. */
function continues(later: GameRecord, earlier: GameRecord): boolean {
  return later.options.seed === earlier.options.seed && contestShelf(later) === contestShelf(earlier)
    && later.ticks >= earlier.ticks && later.turns.startsWith(earlier.turns)
}
