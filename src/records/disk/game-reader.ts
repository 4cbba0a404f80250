import { readFile, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { dayNumber } from '../../modes/days.ts'
import { parseRecord, RecordError } from '../parse.ts'
import { type GameRecord, RECORD_VERSION, summarize } from '../record.ts'
import type { StoredGame, Summary } from '../store.ts'
import { codeOf, entriesOf } from './files.ts'
import { checksumOf, DAILY_PREFIX, placeOf, readPath, SAVING } from './names.ts'
import { filesUnder, lastToFirst } from './shelf.ts'

export type Skip = (file: string, reason: string) => void

/** With `checksum`, a file that is byte for byte as the store wrote it is taken at its word. Any other is replayed. */
type Proof = 'checksum' | 'replay'

/** Files that are not in the system's cache come several times sooner when many are asked for together. */
const READS_AT_ONCE = 64

/** On small files this is quicker than the one in node:fs/promises. */
const readBytes = promisify(readFile)

/** Finds stored games. It changes nothing on disk, and passes over whatever it cannot read. */
export class GameReader {
  private readonly root: string
  private readonly skip: Skip

  constructor(root: string, skip: Skip) {
    this.root = root
    this.skip = skip
  }

  async list(): Promise<Summary[]> {
    const paths = filesUnder(this.root)
    const summaries: Summary[] = []
    await Promise.all(Array.from({ length: READS_AT_ONCE }, async () => {
      for (let path = paths.pop(); path !== undefined; path = paths.pop()) {
        const game = await this.readToList(path)
        if (game !== null)
          summaries.push(summarize(game.id, game.record))
      }
    }))
    return summaries.sort((a, b) => (a.date === b.date ? a.id < b.id : a.date < b.date) ? 1 : -1)
  }

  withId(id: string): StoredGame | null {
    const paths = filesUnder(this.root).filter(path => path.includes(`-${id}-`) && readPath(path)?.id === id)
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

  read(path: string, proof: Proof): StoredGame | null {
    try {
      return gameIn(path, readFileSync(`${this.root}/${path}`), proof)
    }
    catch (error) {
      return this.passOver(path, error)
    }
  }

  private async readToList(path: string): Promise<StoredGame | null> {
    try {
      return gameIn(path, await readBytes(`${this.root}/${path}`), 'checksum')
    }
    catch (error) {
      const id = readPath(path)?.id
      return hasMovedOn(error) && id !== undefined ? this.withId(id) : this.passOver(path, error)
    }
  }

  private passOver(path: string, error: unknown): null {
    if (!hasMovedOn(error))
      this.skip(join(this.root, path), error instanceof RecordError ? error.message : 'The file cannot be read.')
    return null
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

/** A file that has gone since its folder was listed belongs to a game that was saved again meanwhile. */
function hasMovedOn(error: unknown): boolean {
  return codeOf(error) === 'ENOENT'
}

function gameIn(path: string, bytes: Buffer, proof: Proof): StoredGame {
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
