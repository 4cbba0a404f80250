// This database is a stored format, which docs/formats.md describes. Every later release must open it.
import { type DBSchema, type IDBPDatabase, type IDBPObjectStore, openDB } from 'idb'
import { type Files, GAMES } from '../filing/files.ts'
import { newId } from '../id.ts'
import { memoryFiles } from './memory-files.ts'

const NAME = 'temir-sg'
const VERSION = 1

interface DatabaseState {
  /** A random ID that each change replaces, so that a tab can tell whether its cached files are up to date. */
  stamp: string | null
  lastSave: number
}

interface DatabaseSchema extends DBSchema {
  files: { key: string, value: string }
  state: { key: 'state', value: DatabaseState }
}

type FileTable = IDBPObjectStore<DatabaseSchema, ('files' | 'state')[], 'files', 'readwrite'>

const UNCHANGED: DatabaseState = { stamp: null, lastSave: 0 }
const FAILURES: Record<string, string> = {
  QuotaExceededError: 'the browser\'s storage is full',
  VersionError: 'the saved games belong to a newer version of this page',
}

/**
 * Files in the browser's IndexedDB. Reads come from a copy in memory, which is loaded again after another tab's change.
 * `refresh` and `write` reject with a short cause if the browser refuses.
 */
export function databaseFiles(): Files {
  let connection: IDBPDatabase<DatabaseSchema> | null = null
  let copy = memoryFiles()
  let stateOfCopy = UNCHANGED

  function disconnect(): void {
    connection?.close()
    connection = null
  }

  /** The browser ends the connection when the player clears the site's data, so it may have to be opened again. */
  async function connect(): Promise<IDBPDatabase<DatabaseSchema>> {
    return connection ??= await openDB<DatabaseSchema>(NAME, VERSION, {
      upgrade(database) {
        database.createObjectStore('files')
        database.createObjectStore('state')
      },
      blocking: disconnect,
      terminated: disconnect,
    })
  }

  async function refresh(): Promise<void> {
    const transaction = (await connect()).transaction(['files', 'state'])
    transaction.done.catch(() => {})
    const state = await transaction.objectStore('state').get('state') ?? UNCHANGED
    if (state.stamp === stateOfCopy.stamp)
      return
    const table = transaction.objectStore('files')
    const [paths, texts] = await Promise.all([table.getAllKeys(), table.getAll()])
    copy = memoryFiles(paths.map((path, index) => [path, texts[index]]))
    stateOfCopy = state
  }

  /** Edits the files and sets a new stamp, in one transaction. */
  async function change<Result>(edit: (table: FileTable) => Promise<Result>, lastSave?: number): Promise<Result> {
    const transaction = (await connect()).transaction(['files', 'state'], 'readwrite', { durability: 'strict' })

    async function restamp(): Promise<DatabaseState> {
      const table = transaction.objectStore('state')
      const before = await table.get('state') ?? UNCHANGED
      const after = { stamp: newId(), lastSave: lastSave ?? before.lastSave }
      await table.put(after, 'state')
      // If another tab has changed something, the copy stays out of date.
      return before.stamp === stateOfCopy.stamp ? after : stateOfCopy
    }

    const [, result, state] = await Promise.all([transaction.done, edit(transaction.objectStore('files')), restamp()])
    stateOfCopy = state
    return result
  }

  async function writeAll(files: [path: string, text: string][]): Promise<void> {
    const lastSave = files.some(([path]) => path.startsWith(GAMES)) ? Date.now() : undefined
    await change(async table => Promise.all(files.map(([path, text]) => table.put(text, path))), lastSave)
    await copy.writeAll(files)
  }

  async function create(path: string, text: string): Promise<boolean> {
    const isCreated = await change(async table => await table.count(path) === 0 && Boolean(await table.add(text, path)))
    return isCreated && copy.write(path, text).then(() => true)
  }

  async function remove(path: string): Promise<boolean> {
    const [count] = await change(async table => Promise.all([table.count(path), table.delete(path)]))
    await copy.remove(path)
    return count > 0
  }

  function fail(error: Error): never {
    // Safari can lose a connection without reporting it. The next call opens a new one.
    disconnect()
    throw new Error(FAILURES[error.name] ?? 'the browser refuses storage', { cause: error })
  }

  return {
    refresh: () => refresh().catch(fail),
    list: folder => copy.list(folder),
    read: path => copy.read(path),
    exists: path => copy.exists(path),
    lastSave: () => stateOfCopy.lastSave,
    write: (path, text) => writeAll([[path, text]]).catch(fail),
    create: (path, text) => create(path, text).catch(fail),
    writeAll: files => writeAll(files).catch(fail),
    remove: path => remove(path).catch(() => false),
  }
}
