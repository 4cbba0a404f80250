import { readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { dayBefore } from '../../modes/days.ts'
import { checkRecordSize, parseRecord, RecordError } from '../parse.ts'
import { type GameRecord, RECORD_VERSION, summarize } from '../record.ts'
import type { StoredGame, Summary } from '../store.ts'
import { codeOf } from './files.ts'
import { checksumOf, DAILY, digitsOf, placeOf, readPath, SAVING } from './names.ts'
import { AFTER_ALL, filesUnder, ShelfReader } from './shelf.ts'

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

  /** The game of the highest rank on a shelf, among those whose rank starts with `prefix`. */
  top(shelf: string, prefix = ''): StoredGame | null {
    const rankOf = (game: StoredGame) => placeOf(game.record).rank
    let top = this.topShelved(shelf, prefix)
    for (const game of this.inTransit(shelf)) {
      if (rankOf(game).startsWith(prefix) && (top === null || rankOf(game) > rankOf(top)))
        top = game
    }
    return top
  }

  /** Goes by the files' names, so that a long streak costs no read for each day. */
  streak(today: string): number {
    const inTransit = this.inTransit(DAILY).map(game => game.record.day)
    const shelf = new ShelfReader(this.root, DAILY)
    let rank = AFTER_ALL
    const wasPlayed = (day: string): boolean => {
      const digits = digitsOf(day)
      while (rank >= digits + AFTER_ALL) {
        const path = shelf.next(digits + AFTER_ALL)
        rank = path === null ? '' : readPath(path)?.rank ?? AFTER_ALL
      }
      return rank.startsWith(digits) || inTransit.includes(day)
    }
    let streak = wasPlayed(today) ? 1 : 0
    for (let day = dayBefore(today); wasPlayed(day); day = dayBefore(day))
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

  private topShelved(shelf: string, prefix: string): StoredGame | null {
    const files = new ShelfReader(this.root, shelf)
    for (;;) {
      const path = files.next(prefix + AFTER_ALL)
      if (path === null || readPath(path)?.rank.startsWith(prefix) === false)
        return null
      const game = this.read(path, 'replay')
      if (game !== null)
        return game
    }
  }

  private inTransit(shelf: string): StoredGame[] {
    return filesUnder(this.root, `${SAVING}/`)
      .flatMap(path => this.read(path, 'replay') ?? [])
      .filter(game => placeOf(game.record).shelf === shelf)
  }
}
