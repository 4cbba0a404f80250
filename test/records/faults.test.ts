import { readdirSync, writeFileSync } from 'node:fs'
import { open, rename, unlink, writeFile } from 'node:fs/promises'
import { basename, dirname } from 'node:path'
import { afterEach, expect, test, vi } from 'vitest'
import { backupText } from '../../src/records/backup/format.ts'
import { importFile } from '../../src/records/backup/import.ts'
import { setupOf } from '../../src/records/record.ts'
import { filesIn, openStore } from './folders.ts'
import { finished, minute, strayed, unfinished } from './games.ts'

vi.mock('node:fs', async (original) => {
  const fs = await original()
  return { ...fs, readdirSync: vi.fn(fs.readdirSync) }
})
vi.mock('node:fs/promises', async (original) => {
  const fs = await original()
  const spies = ['open', 'rename', 'unlink', 'writeFile'].map(name => [name, vi.fn(fs[name])])
  return { ...fs, ...Object.fromEntries(spies) }
})
afterEach(() => vi.resetAllMocks())

const realFs = await vi.importActual('node:fs/promises')
const fault = (code, path) => Object.assign(new Error(code), { code, path })

test('a save flushes the file, names it, flushes its folder, and only then deletes the earlier state', async () => {
  const { save, fileOf } = openStore()
  const id = await save(unfinished(10))
  const steps = []
  const logged = (call, describe) => async (...args) => {
    await call(...args)
    steps.push(describe(...args))
  }
  writeFile.mockImplementation(logged(realFs.writeFile, (_, __, { flush }) => flush ? 'write and flush' : 'write'))
  rename.mockImplementation(logged(realFs.rename, () => 'rename'))
  unlink.mockImplementation(logged(realFs.unlink, () => 'delete'))
  open.mockImplementation(async (path) => {
    const handle = await realFs.open(path)
    return Object.assign(handle, { sync: logged(handle.sync.bind(handle), () => `flush ${basename(path)}`) })
  })
  await save(finished(50), id)
  const folder = basename(dirname(fileOf(id)))
  expect(steps).toEqual(['flush games', 'write and flush', 'rename', `flush ${folder}`, 'delete'])
})

test('a full disk rejects the save, keeps the earlier state and lets a later save through', async () => {
  const { store, save, folder } = openStore()
  const id = await save(unfinished(10))
  writeFile.mockImplementationOnce(async (file, text) => {
    writeFileSync(file, text.slice(0, 20))
    throw fault('ENOSPC')
  })
  await expect(save(finished(50), id)).rejects.toThrow('the disk is full')
  expect(await store.list()).toMatchObject([{ id, ticks: 10 }])
  expect(filesIn(folder)).toHaveLength(1)
  expect(await save(finished(50), id)).toBe(id)
})

test.each(['EPERM', 'EACCES', 'EBUSY'])('a rename or a deletion that fails with %s is tried again', async (code) => {
  const { store, save, folder } = openStore()
  const id = await save(unfinished(10))
  rename.mockRejectedValueOnce(fault(code)).mockRejectedValueOnce(fault(code))
  unlink.mockRejectedValueOnce(fault(code))
  expect(await save(finished(50), id)).toBe(id)
  expect(filesIn(folder)).toHaveLength(1)

  rename.mockRejectedValueOnce(fault(code))
  await store.savePreferences({ mode: 'maze' })
  expect(await store.loadPreferences()).toEqual({ mode: 'maze' })
})

test('a rename that never works rejects the save, and keeps the earlier state', async () => {
  const { store, save, folder } = openStore()
  const id = await save(unfinished(10))
  rename.mockRejectedValue(fault('EPERM'))
  await expect(save(finished(50), id)).rejects.toThrow('locked')
  expect([await store.list(), filesIn(folder).length]).toMatchObject([[{ id, ticks: 10 }], 1])
})

test('an earlier state that can never be deleted neither fails the save nor is listed', async () => {
  const { store, save } = openStore()
  const id = await save(unfinished(10))
  unlink.mockRejectedValue(fault('EPERM'))
  expect(await save(finished(50), id)).toBe(id)
  expect(await store.list()).toMatchObject([{ id, ticks: finished(50).ticks }])
  expect(await store.newestUnfinished()).toBeNull()
})

test.each([
  ['before', unfinished(40, minute(1)), strayed(20, 5, minute(2))],
  ['after', strayed(20, 5, minute(1)), unfinished(40, minute(2))],
])('a copy that is overtaken in mid-save, by a game that sorts %s it, moves to another ID', async (_, ours, theirs) => {
  const { store, save, folder } = openStore()
  const id = await save(unfinished(10))
  rename.mockImplementationOnce(async (from, to) => {
    expect(await openStore(folder).save(theirs, id)).toBe(id)
    await realFs.rename(from, to)
  })
  const fork = await save(ours, id)
  expect([await store.load(id), await store.load(fork)]).toEqual([{ id, record: theirs }, { id: fork, record: ours }])
  expect(filesIn(folder)).toHaveLength(2)
})

test.each(['games', 'unfinished'])('an unreadable %s folder rejects reads with a cause, and no save', async (name) => {
  const { store, save } = openStore()
  const id = await save(unfinished(10))
  await save(finished(10))
  const list = readdirSync.getMockImplementation()
  readdirSync.mockImplementation((path) => {
    if (path.includes(name))
      throw fault('EACCES', path)
    return list(path)
  })
  for (const read of [store.list, store.newestUnfinished, () => store.load(id), () => store.best(setupOf(finished(0)))])
    await expect(read()).rejects.toThrow(/^permission is denied on .*games/)
  expect(await store.loadPreferences()).toEqual({})
  expect(await save(finished(50), id)).toBe(id)
  readdirSync.mockReset()
  expect(await store.list()).toHaveLength(2)
})

test('an import that fills the disk counts the games that it did write', async () => {
  const { store } = openStore()
  const games = Array.from({ length: 12 }, (_, n) => ({ id: `game${1000 + n}`, record: unfinished(3) }))
  await store.save(games[0])
  let room = 5
  writeFile.mockImplementation((...args) => room-- > 0 ? realFs.writeFile(...args) : Promise.reject(fault('ENOSPC')))
  expect(await importFile(store, Buffer.from(backupText({ games, mazes: [] }))))
    .toMatchObject({ newGames: 5, knownGames: 1, problems: [expect.stringContaining('the disk is full')] })
  expect(await store.list()).toHaveLength(6)
})
