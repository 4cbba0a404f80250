import { mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import fc from 'fast-check'
import { expect, test, vi } from 'vitest'
import { lastToFirst, makeRoom } from '../../src/records/disk/shelf.ts'
import { setupOf } from '../../src/records/record.ts'
import { openStore, scratchFolder } from './folders.ts'
import { finished, minute, unfinished } from './games.ts'

vi.mock('node:fs', async (original) => {
  const fs = await original()
  return { ...fs, readdirSync: vi.fn(fs.readdirSync), readFileSync: vi.fn(fs.readFileSync) }
})

test('a shelf gives its files from last to first, after listing a small part of itself', async () => {
  const root = scratchFolder()
  const names = [...new Set(fc.sample(fc.stringMatching(/^[01]{8}[a-z]{2}$/), { seed: 1, numRuns: 1200 }))].map(name => `${name}.json`)
  mkdirSync(join(root, 'shelf'))
  for (const name of names)
    writeFileSync(join(root, 'shelf', await makeRoom(join(root, 'shelf'), name), name), '')

  readdirSync.mockClear()
  lastToFirst(root, 'shelf').next()
  expect(readdirSync.mock.results.flatMap(({ value }) => value).length).toBeLessThan(names.length / 4)
  expect([...lastToFirst(root, 'shelf')].map(path => basename(path))).toEqual(names.sort().reverse())
})

test('among many games saved out of order, the best and the newest unfinished cost one read each', async () => {
  const { store } = openStore()
  const [open, low, high] = [unfinished(5), finished(30), finished(200)]
  for (let index = 0; index < 150; index++) {
    const date = minute(index * 37 % 150).toISOString()
    await store.save({ ...open, date }, null)
    await store.save({ ...index === 99 ? high : low, date }, null)
  }

  readFileSync.mockClear()
  expect((await store.best(setupOf(low))).record.score).toBe(high.score)
  expect((await store.newestUnfinished()).record.date).toBe(minute(149).toISOString())
  expect(readFileSync).toHaveBeenCalledTimes(2)
  expect((await store.list()).map(game => game.date)).toEqual(Array.from({ length: 300 }, (_, index) => minute(149 - (index >> 1)).toISOString()))
})

test('a game that is saved again while the list is being read is still in it', async () => {
  const { store, fileOf } = openStore()
  const receipt = await store.save(unfinished(5), null)
  const list = readdirSync.getMockImplementation()
  readdirSync.mockImplementation((folder, options) => {
    const entries = list(folder, options)
    if (entries.some(entry => entry.isFile())) {
      readdirSync.mockImplementation(list)
      renameSync(fileOf(receipt), fileOf({ revision: receipt.revision.replace('unfinished', 'saving') }))
    }
    return entries
  })
  expect(await store.list()).toMatchObject([{ id: receipt.id }])
})
