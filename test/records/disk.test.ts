import { existsSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { expect, test } from 'vitest'
import { dataFolder } from '../../src/records/disk/store.ts'
import { filesIn, openStore, scratchFolder } from './folders.ts'
import { unfinished } from './games.ts'

test('the folder is TEMIR_SG_HOME, or the user\'s own when that is empty', () => {
  expect(dataFolder({ TEMIR_SG_HOME: 'here' })).toBe(resolve('here'))
  expect(dataFolder({ TEMIR_SG_HOME: '' })).toMatch(/temir-sg([\\/]Data)?$/)
})

test('the folder and its parents are made by the first save, and not by a read', async () => {
  const { store, save, folder } = openStore(join(scratchFolder(), 'not', 'yet'))
  await Promise.all([store.list(), store.newestUnfinished(), store.loadPreferences(), store.mazes()])
  expect(existsSync(folder)).toBe(false)
  await save(unfinished(5))
  expect(filesIn(folder)).toHaveLength(1)
})
