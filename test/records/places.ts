// The tests that import this run twice: over the disk, and over IndexedDB. See vitest.config.ts.
import 'fake-indexeddb/auto'
import { IDBFactory } from 'fake-indexeddb'
import { inject } from 'vitest'
import { diskFiles } from '../../src/records/disk/disk-files.ts'
import { createStore } from '../../src/records/filing/store.ts'
import { newId } from '../../src/records/id.ts'
import { databaseFiles } from '../../src/records/indexed-db/database-files.ts'
import { scratchFolder } from './folders.ts'

/** A new, empty place. It is a function that opens its files, as one more copy of the game would. */
export function newPlace() {
  if (inject('place') !== 'IndexedDB') {
    const folder = scratchFolder()
    return async () => diskFiles(folder)
  }
  const browser = new IDBFactory()
  return async () => {
    globalThis.indexedDB = browser
    const files = databaseFiles()
    await files.refresh()
    return files
  }
}

/** Every file at or below these paths. */
export function pathsIn(files, paths = ['games', 'preferences.json']) {
  return paths.flatMap((path) => {
    if (path.endsWith('.json'))
      return files.exists(path) ? [path] : []
    return pathsIn(files, files.list(path).map(name => `${path}/${name}`))
  })
}

export async function copyFiles(from, to) {
  await from.refresh()
  for (const path of pathsIn(from))
    await to.write(path, new TextDecoder().decode(from.read(path)))
}

export async function openStore(place = newPlace()) {
  const files = await place()
  const skipped = []
  const store = createStore(files, { onSkipped: (file, reason) => skipped.push({ file, reason }) })
  const paths = () => files.refresh().then(() => pathsIn(files))
  return {
    store,
    place,
    files,
    skipped,
    paths,
    save: (record, id = newId()) => store.save({ id, record }),
    fileOf: async id => (await paths()).find(path => path.includes(`-${id}-`)),
  }
}
