import { lstatSync, readdirSync, readFile, readFileSync } from 'node:fs'
import { promisify } from 'node:util'
import { parseRecord, TooLongError } from '../parse.ts'
import { type GameRecord, RECORD_VERSION, RecordError } from '../record.ts'
import { codeOf } from './files.ts'
import { checksumOf, familyOf, FILE_NAME, FOLDER_NAME, folderOf, rankOf, SAVING, UNFINISHED } from './names.ts'
import type { State } from './states.ts'

export type Skip = (file: string, reason: string) => void

/** With `checksum`, a file that is byte for byte as the store wrote it is taken at its word. Any other is replayed. */
export type Proof = 'checksum' | 'replay'

const MISNAMED = 'The file\'s name does not match the game in it; give its path to replay or continue.'

/** Files that are not in the system's cache come several times sooner when many are asked for together. */
const READS_AT_ONCE = 64

/** On small files this is quicker than the one in node:fs/promises. */
const readBytes = promisify(readFile)

/** The files under games/, for one call to the store, which reads each of them once. It passes over a bad file. */
export class GameFiles {
  /** A file went between being listed and being read, as when another copy saves its game. */
  isStale = false
  private readonly listings = new Map<string, string[]>()
  private readonly branched = new Map<string, string>()
  private readonly states = new Map<string, State>()
  private readonly root: string
  private readonly proof: Proof
  private readonly skip: Skip

  constructor(root: string, proof: Proof, skip: Skip) {
    this.root = root
    this.proof = proof
    this.skip = skip
  }

  /** A game that ends is written before its unfinished file goes, so in this order it is never missed. */
  folders(): string[] {
    const names = namesIn(this.root)
    names.filter(isJson).forEach(name => this.skip(`${this.root}/${name}`, MISNAMED))
    return [UNFINISHED, ...names.filter(name => FOLDER_NAME.test(name) && name !== UNFINISHED)]
  }

  /** The names of a folder's files. There may be thousands before the first frame, so they stay plain strings. */
  names(folder: string): string[] {
    if (!this.listings.has(folder))
      this.listings.set(folder, this.namesUnder(folder, folder, ''))
    return this.listings.get(folder)!
  }

  canList(folder: string): boolean {
    try {
      return Boolean(this.names(folder))
    }
    catch {
      return false
    }
  }

  /** The states of a game and of its forks. */
  family(id: string, folders: string[]): State[] {
    const mark = `-${familyOf(id)}`
    return folders
      .flatMap(folder => this.names(folder).filter(name => name.includes(mark)).map(name => this.read(folder, name)))
      .filter((state): state is State => state !== null && familyOf(state.id) === familyOf(id))
  }

  /** Every state, by family. */
  async families(): Promise<State[][]> {
    const waiting = this.folders().flatMap(folder => this.names(folder).map(name => [folder, name])).values()
    const families = new Map<string, State[]>()
    await Promise.all(Array.from({ length: READS_AT_ONCE }, async () => {
      for (const [folder, name] of waiting) {
        const file = this.fileOf(folder, name)
        try {
          const state = this.stateOf(folder, name, await readBytes(file))
          families.set(familyOf(state.id), [...families.get(familyOf(state.id)) ?? [], state])
        }
        catch (error) {
          this.passOver(file, error)
        }
      }
    }))
    return [...families.values()]
  }

  read(folder: string, name: string): State | null {
    const file = this.fileOf(folder, name)
    try {
      if (!this.states.has(file))
        this.states.set(file, this.stateOf(folder, name, readFileSync(file)))
      return this.states.get(file)!
    }
    catch (error) {
      return this.passOver(file, error)
    }
  }

  /** Version 0.1.0 made subfolders, such as `20/2026`. Each name is longer than the last, so links cannot loop. */
  private namesUnder(folder: string, path: string, parent: string): string[] {
    const all = namesIn(`${this.root}/${path}`)
    const names = all.filter(isJson)
    if (parent !== '')
      names.forEach(name => this.branched.set(`${folder}/${name}`, `${path}/${name}`))
    if (names.length === all.length)
      return names
    const subfolders = all.filter(name => /^\d[^.]*$/.test(name) && name.length > parent.length)
    return names.concat(...subfolders.map(name => this.namesUnder(folder, `${path}/${name}`, name)))
  }

  private fileOf(folder: string, name: string): string {
    const path = `${folder}/${name}`
    return `${this.root}/${this.branched.get(path) ?? path}`
  }

  private passOver(file: string, error: unknown): null {
    if (codeOf(error) === 'ENOENT' && !lstatSync(file, { throwIfNoEntry: false }))
      this.isStale = true
    else
      this.skip(file, error instanceof RecordError ? error.message : 'The file cannot be read.')
    return null
  }

  private stateOf(folder: string, name: string, bytes: Buffer): State {
    const [, rank, id, checksum] = FILE_NAME.exec(name) ?? []
    const record = (this.proof === 'checksum' && asWritten(bytes, checksum)) || replayed(bytes, checksum)
    if (!id || (folder !== SAVING && (folder !== folderOf(record) || rank !== rankOf(record))))
      throw new RecordError(MISNAMED)
    return { id, record, checksum, file: this.fileOf(folder, name) }
  }
}

function asWritten(bytes: Buffer, checksum: string): GameRecord | null {
  const record = checksum === checksumOf(bytes) ? JSON.parse(bytes.toString()) : null
  return record?.version === RECORD_VERSION ? record : null
}

function replayed(bytes: Buffer, checksum: string): GameRecord {
  try {
    return parseRecord(bytes)
  }
  catch (error) {
    // The limits are for files from others. A game that was played here may be of any length.
    const record = error instanceof TooLongError && asWritten(bytes, checksum)
    if (!record)
      throw error
    return record
  }
}

/** A folder that is not there holds nothing. One that cannot be read throws. */
function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder)
  }
  catch (error) {
    if (['ENOENT', 'ENOTDIR', 'ELOOP'].includes(codeOf(error)))
      return []
    throw error
  }
}

/** A name with a leading dot is a draft, or the system's: macOS puts a `._` twin beside each file on some disks. */
function isJson(name: string): boolean {
  return name.endsWith('.json') && name[0] !== '.'
}
