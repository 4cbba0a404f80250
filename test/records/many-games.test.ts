import { readdirSync, readFileSync, renameSync, rmSync } from 'node:fs'
import { expect, test, vi } from 'vitest'
import { setupOf } from '../../src/records/record.ts'
import { openStore } from './folders.ts'
import { finished, minute, unfinished } from './games.ts'

vi.mock('node:fs', async (original) => {
  const fs = await original()
  return { ...fs, readdirSync: vi.fn(fs.readdirSync), readFileSync: vi.fn(fs.readFileSync) }
})

test('among many games saved out of order, the best and the newest unfinished cost one read each', async () => {
  const { store, save } = openStore()
  const [open, low, high] = [unfinished(5), finished(30), finished(200)]
  for (let index = 0; index < 150; index++) {
    const date = minute(index * 37 % 150).toISOString()
    await save({ ...open, date })
    await save({ ...index === 99 ? high : low, date })
  }

  readFileSync.mockClear()
  expect((await store.best(setupOf(low))).record.score).toBe(high.score)
  expect((await store.newestUnfinished()).record.date).toBe(minute(149).toISOString())
  expect(readFileSync).toHaveBeenCalledTimes(2)
  const dates = Array.from({ length: 300 }, (_, index) => minute(149 - (index >> 1)).toISOString())
  expect((await store.list()).map(game => game.date)).toEqual(dates)
})

test.each([
  ['list', async store => (await store.list())[0]],
  ['load', async (store, id) => (await store.load(id)).record],
  ['newestUnfinished', async store => (await store.newestUnfinished()).record],
])('%s finds a game that is saved again just after its folder was listed', async (_, find) => {
  const [{ store, save, fileOf, folder }, other] = [openStore(), openStore()]
  const id = await save(unfinished(5))
  await other.save(unfinished(9, minute(1)), id)
  const [earlier, later] = [fileOf(id), other.fileOf(id)]
  const list = readdirSync.getMockImplementation()
  readdirSync.mockImplementation((path, options) => {
    const names = list(path, options)
    if (path.endsWith('unfinished')) {
      readdirSync.mockImplementation(list)
      renameSync(later, later.replace(other.folder, folder))
      rmSync(earlier)
    }
    return names
  })
  expect(await find(store, id)).toMatchObject({ ticks: 9 })
})
