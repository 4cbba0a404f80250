import { readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { dayNumber } from '../../modes/days.ts'
import { checkRecordSize, parseRecord, RecordError } from '../parse.ts'
import { type GameRecord, RECORD_VERSION, summarize } from '../record.ts'
import type { StoredGame, Summary } from '../store.ts'
import { codeOf, entriesOf } from './files.ts'
import { checksumOf, DAILY_PREFIX, placeOf, readPath, SAVING } from './names.ts'
import { filesUnder, lastToFirst } from './shelf.ts'

export type Skip = (file: string, reason: string) => void

/** Finds stored games. It changes nothing on disk, and passes over whatever it cannot read. */
export class GameReader {
  private readonly root: string
  private readonly skip: Skip

  constructor(root: string, skip: Skip) {
    this.root = root
    this.skip = skip
  }

  list(): Summary[] {
    return filesUnder(this.root)
      .flatMap((path) => {
        const game = this.read(path, 'checksum')
        return game === null ? [] : summarize(game.id, game.record)
      })
      .sort((a, b) => a.date === b.date ? 0 : a.date < b.date ? 1 : -1)
  }

  withId(id: string): StoredGame | null {
    const paths = filesUnder(this.root).filter(path => readPath(path)?.id === id)
    return paths.map(path => this.read(path, 'replay')).find(game => game !== null) ?? null
  }

  /** The game of the highest rank on a shelf. */
  top(shelf: string): StoredGame | null {
    let top = this.topShelved(shelf)
    for (const game of this.inTransit()) {
      const place = placeOf(game.record)
      if (place.shelf === shelf && (top === null || place.rank > placeOf(top.record).rank))
        top = game
    }
    return top
  }

  /** A day has a shelf once its daily has been finished, so a streak of any length takes one listing. */
  streak(today: string): number {
    const days = new Set(entriesOf(this.root)
      .filter(({ name }) => name.startsWith(DAILY_PREFIX))
      .map(({ name }) => dayNumber(name.slice(DAILY_PREFIX.length))))
    const last = days.has(dayNumber(today)) ? dayNumber(today) : dayNumber(today) - 1
    let streak = 0
    while (days.delete(last - streak))
      streak++
    return streak
  }

  /** With `checksum`, a file that is byte for byte as the store wrote it is taken at its word. Any other is replayed. */
  read(path: string, proof: 'checksum' | 'replay'): StoredGame | null {
    const file = `${this.root}/${path}`
    try {
      checkRecordSize(statSync(file).size)
      const bytes = readFileSync(file)
      const named = readPath(path)
      if (proof === 'checksum' && named?.checksum === checksumOf(bytes)) {
        const record: GameRecord = JSON.parse(bytes.toString())
        if (record.version === RECORD_VERSION)
          return { id: named.id, revision: path, record }
      }
      const record = parseRecord(bytes)
      const { shelf, rank } = placeOf(record)
      if (named === null || (named.shelf !== SAVING && (named.shelf !== shelf || named.rank !== rank)))
        throw new RecordError('The file\'s name does not match the game in it; give its path to replay or continue.')
      return { id: named.id, revision: path, record }
    }
    catch (error) {
      // A file that has gone since the listing was moved on by another copy of the game.
      if (codeOf(error) !== 'ENOENT')
        this.skip(join(file), error instanceof RecordError ? error.message : 'The file cannot be read.')
      return null
    }
  }

  private topShelved(shelf: string): StoredGame | null {
    for (const path of lastToFirst(this.root, shelf)) {
      const game = this.read(path, 'replay')
      if (game !== null)
        return game
    }
    return null
  }

  private inTransit(): StoredGame[] {
    return filesUnder(this.root, `${SAVING}/`).flatMap(path => this.read(path, 'replay') ?? [])
  }
}
