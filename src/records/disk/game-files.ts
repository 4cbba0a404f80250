import { lstatSync, readdirSync, readFile, readFileSync } from 'node:fs'
import { promisify } from 'node:util'
import { parseRecord, TooLongError } from '../parse.ts'
import { type GameRecord, RECORD_VERSION, RecordError } from '../record.ts'
import { codeOf } from './files.ts'
import { checksumOf, familyOf, FILE_NAME, FOLDER_NAME, folderOf, rankOf, SAVING, UNFINISHED } from './names.ts'
import type { State } from './states.ts'

export type Skip = (file: string, reason: string) => void

export interface Entry {
  /** From the root. Version 0.1.0 split a long folder into subfolders, such as `unfinished/20/2026`. */
  folder: string
  name: string
}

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
  private readonly listings = new Map<string, Entry[]>()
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

  entries(folder: string): Entry[] {
    if (!this.listings.has(folder))
      this.listings.set(folder, entriesUnder(this.root, folder))
    return this.listings.get(folder)!
  }

  canList(folder: string): boolean {
    try {
      return Boolean(this.entries(folder))
    }
    catch {
      return false
    }
  }

  /** The states of a game and of its forks. */
  family(id: string, folders: string[]): State[] {
    const mark = `-${familyOf(id)}`
    return folders
      .flatMap(folder => this.entries(folder).filter(({ name }) => name.includes(mark)))
      .flatMap(entry => this.read(entry) ?? [])
      .filter(state => familyOf(state.id) === familyOf(id))
  }

  /** Every state, by family. */
  async families(): Promise<State[][]> {
    const entries = this.folders().flatMap(folder => this.entries(folder)).values()
    const families = new Map<string, State[]>()
    await Promise.all(Array.from({ length: READS_AT_ONCE }, async () => {
      for (const entry of entries) {
        try {
          const state = this.stateOf(entry, await readBytes(this.fileOf(entry)))
          families.set(familyOf(state.id), [...families.get(familyOf(state.id)) ?? [], state])
        }
        catch (error) {
          this.passOver(entry, error)
        }
      }
    }))
    return [...families.values()]
  }

  read(entry: Entry): State | null {
    const file = this.fileOf(entry)
    try {
      if (!this.states.has(file))
        this.states.set(file, this.stateOf(entry, readFileSync(file)))
      return this.states.get(file)!
    }
    catch (error) {
      return this.passOver(entry, error)
    }
  }

  private fileOf({ folder, name }: Entry): string {
    return `${this.root}/${folder}/${name}`
  }

  private passOver(entry: Entry, error: unknown): null {
    const file = this.fileOf(entry)
    if (codeOf(error) === 'ENOENT' && !lstatSync(file, { throwIfNoEntry: false }))
      this.isStale = true
    else
      this.skip(file, error instanceof RecordError ? error.message : 'The file cannot be read.')
    return null
  }

  private stateOf(entry: Entry, bytes: Buffer): State {
    const [, rank, id, checksum] = FILE_NAME.exec(entry.name) ?? []
    const record = (this.proof === 'checksum' && asWritten(bytes, checksum)) || replayed(bytes, checksum)
    const [folder] = entry.folder.split('/')
    if (!id || (folder !== SAVING && (folder !== folderOf(record) || rank !== rankOf(record))))
      throw new RecordError(MISNAMED)
    return { id, record, checksum, file: this.fileOf(entry) }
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

/** Follows links, but never in a loop: a subfolder's name is longer than its parent's. */
function entriesUnder(root: string, folder: string, parent = '', entries: Entry[] = []): Entry[] {
  for (const name of namesIn(`${root}/${folder}`)) {
    if (isJson(name))
      entries.push({ folder, name })
    else if (/^\d/.test(name) && name.length > parent.length)
      entriesUnder(root, `${folder}/${name}`, name, entries)
  }
  return entries
}
