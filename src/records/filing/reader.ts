import { groupBy } from '../groups.ts'
import { foldersFor, isFiledRight, namesInSubfolders, straysOf } from '../old-layouts.ts'
import { withCurrentNames } from '../old-names.ts'
import { parseRecord } from '../parse.ts'
import { type GameRecord, RECORD_VERSION, RecordError } from '../record.ts'
import { type Files, GAMES, type Skip } from './files.ts'
import { checksumOf, familyOf, FILE_NAME, rankOf, UNFINISHED } from './names.ts'
import { type LatestState, gamesAmong, type State } from './states.ts'

/**
 * How a file is checked. With `checksum`, it is trusted if it still matches the checksum in its name. With `replay`,
 * it is also played through the engine, up to a limit. A file that has been edited is always replayed.
 */
export type Proof = 'checksum' | 'replay'

/** For one call to the store. Replaying more would slow down every start. */
const MAX_REPLAYED_TICKS = 50_000

const UTF_8 = new TextDecoder()
const MISNAMED = 'The file\'s name does not match the game in it; give its path to replay or continue.'

/** Reads games/ for one call to the store, and caches each folder and file. A damaged file is skipped. */
export class Reader {
  /** A file disappeared after it was listed, for example because another copy saved its game. */
  isStale = false
  /** The file names in each folder. They are not parsed, because start-up may list thousands. */
  private readonly listings = new Map<string, string[]>()
  private readonly inSubfolders = new Map<string, string>()
  private readonly states = new Map<string, State>()
  private ticksRead = 0

  constructor(private readonly files: Files, private readonly proof: Proof, private readonly skip: Skip) {}

  /** `unfinished` comes first. A game that another copy finishes meanwhile is then found in a later folder. */
  folders(): string[] {
    const names = this.files.list(GAMES)
    names.filter(isJson).forEach(name => this.skip(`${GAMES}/${name}`, MISNAMED))
    return [UNFINISHED, ...names.filter(name => /^[a-z\d-]+$/.test(name) && name !== UNFINISHED)]
  }

  games(): LatestState[] {
    const families = groupBy(this.folders().flatMap(folder => this.statesIn(folder)), ({ id }) => familyOf(id))
    return [...families.values()].flatMap(gamesAmong)
  }

  /** The states whose IDs begin with `prefix`. */
  statesWith(prefix: string, folders: string[]): State[] {
    return folders.flatMap(folder => this.statesIn(folder, `-${prefix}`)).filter(({ id }) => id.startsWith(prefix))
  }

  /** The states of a game and of its forks. */
  family(id: string, folders: string[]): State[] {
    return this.statesWith(familyOf(id), folders)
  }

  /** As `family`, for many families at once. It passes over each folder's names only once. */
  families(families: Set<string>, folders: string[]): State[] {
    const isWanted = (name: string) => families.has(familyOf(name.slice(name.indexOf('-') + 1)))
    return folders.flatMap(folder => this.names(folder).filter(isWanted).flatMap(name => this.read(folder, name) ?? []))
  }

  /** The highest-ranked game in a folder that passes `isWanted`. Ranks above `limit` are tried last. */
  top(folder: string, isWanted: (game: LatestState) => boolean = () => true, limit = '9'): LatestState | undefined {
    const strays = straysOf(folder, other => this.statesIn(other))
    const strayByRank = new Map(strays.map(state => [`${rankOf(state.record)}-${state.id}`, state]))
    const names = this.names(folder).concat([...strayByRank.keys()]).sort()
    const tooHigh = names.splice(names.findLastIndex(name => name.slice(0, limit.length) <= limit) + 1)

    for (const name of tooHigh.concat(names).reverse()) {
      const state = strayByRank.get(name) ?? this.read(folder, name)
      const games = state ? gamesAmong(this.family(state.id, foldersFor(state.record))) : []
      const game = games.find(game => game.states[0] === state && isWanted(game))
      if (game)
        return game
    }
  }

  statesIn(folder: string, mark = ''): State[] {
    return this.names(folder).filter(name => name.includes(mark)).flatMap(name => this.read(folder, name) ?? [])
  }

  names(folder: string): string[] {
    if (!this.listings.has(folder))
      this.listings.set(folder, this.list(folder))
    return this.listings.get(folder)!
  }

  private list(folder: string): string[] {
    const path = `${GAMES}/${folder}`
    const all = this.files.list(path)
    const names = all.filter(isJson)
    if (names.length === all.length)
      return names
    const nested = namesInSubfolders(this.files, path, all).filter(([name]) => isJson(name))
    nested.forEach(([name, file]) => this.inSubfolders.set(`${folder}/${name}`, file))
    return names.concat(nested.map(([name]) => name))
  }

  private read(folder: string, name: string): State | undefined {
    const file = this.inSubfolders.get(`${folder}/${name}`) ?? `${GAMES}/${folder}/${name}`
    if (this.states.has(file))
      return this.states.get(file)
    try {
      const bytes = this.files.read(file)
      if (!bytes) {
        this.isStale = true
        return undefined
      }
      const [, rank, id, checksum] = FILE_NAME.exec(name) ?? []
      const written = asWritten(bytes, checksum)
      this.ticksRead += (written?.ticks ?? 0) + (written?.ghost?.ticks ?? 0)
      const isTrusted = this.proof === 'checksum' || this.ticksRead > MAX_REPLAYED_TICKS
      const record = written && isTrusted ? written : parseRecord(bytes)
      if (!id || !isFiledRight(record, folder, rank))
        throw new RecordError(MISNAMED)
      this.states.set(file, { id, record, checksum, folder, file })
    }
    catch (error) {
      this.skip(file, error instanceof RecordError ? error.message : 'The file cannot be read.')
    }
    return this.states.get(file)
  }
}

/** The record in a file that matches its checksum, or else `null`. */
function asWritten(bytes: Uint8Array, checksum: string): GameRecord | null {
  const record = checksum === checksumOf(bytes) ? JSON.parse(UTF_8.decode(bytes)) : null
  return record?.version <= RECORD_VERSION ? withCurrentNames(record) : null
}

/** A name with a leading dot is a temporary file, or a `._` file that macOS adds on some disks. */
function isJson(name: string): boolean {
  return name.endsWith('.json') && name[0] !== '.'
}
