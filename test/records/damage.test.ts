import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { describe, expect, test, vi } from 'vitest'
import { setupOf } from '../../src/records/record.ts'
import { filesIn, openStore, scratchFolder } from './folders.ts'
import { finished, minute, unfinished } from './games.ts'

vi.mock('node:fs/promises', async (original) => {
  const fs = await original()
  return { ...fs, writeFile: vi.fn(fs.writeFile) }
})

const rewrite = (file, change) => writeFileSync(file, change(readFileSync(file, 'utf8')))

describe.each([
  ['cut short', text => text.slice(0, 40), 'not valid JSON'],
  ['emptied', () => '', 'not valid JSON'],
  ['given a false score', text => text.replace(/"score":\d+/, '"score":9990'), 'claims a score'],
  ['from a newer version', text => text.replace('"version":1', '"version":2'), 'newer version'],
])('a file that is %s', (_, damage, reason) => {
  test('is named once and passed over', async () => {
    const { store, skipped, fileOf } = openStore()
    const runnerUp = await store.save(finished(50), null)
    const top = await store.save(finished(200), null)
    rewrite(fileOf(top), damage)
    expect(await store.best(setupOf(finished(0)))).toMatchObject(runnerUp)
    expect(await store.list()).toMatchObject([{ id: runnerUp.id }])
    expect(await store.load(top.id)).toBeNull()
    expect(skipped).toEqual([{ file: fileOf(top), reason: expect.stringContaining(reason) }])
  })

  test('is left as it is, even by the game that it held', async () => {
    const { store, fileOf } = openStore()
    const older = await store.save(unfinished(5, minute(1)), null)
    const newer = await store.save(unfinished(50, minute(2)), null)
    rewrite(fileOf(newer), damage)
    const damaged = readFileSync(fileOf(newer))
    expect(await store.newestUnfinished()).toMatchObject(older)
    const saved = await store.save(unfinished(60, minute(3)), newer)
    expect(await store.newestUnfinished()).toMatchObject(saved)
    expect(readFileSync(fileOf(newer))).toEqual(damaged)
  })
})

test('a file that a newer version saved with its own checksum is passed over too', async () => {
  const { store, skipped } = openStore()
  await store.save({ ...finished(50), version: 2 }, null)
  expect(await store.list()).toEqual([])
  expect(skipped).toMatchObject([{ reason: expect.stringContaining('newer version') }])
})

test('a stored file that an editor has only reformatted is the same game', async () => {
  const { store, skipped, fileOf } = openStore()
  const receipt = await store.save(unfinished(20), null)
  const before = await store.list()
  rewrite(fileOf(receipt), text => `\uFEFF${JSON.stringify(JSON.parse(text), null, 2).replaceAll('\n', '\r\n')}`)
  expect(await store.list()).toEqual(before)
  expect(await store.save(unfinished(30), receipt)).toMatchObject({ id: receipt.id })
  expect(skipped).toEqual([])
})

test('a game renamed to a higher score does not become the best', async () => {
  const { store, skipped, fileOf } = openStore()
  const top = await store.save(finished(200), null)
  const low = await store.save(finished(30), null)
  renameSync(fileOf(low), fileOf(low).replace('00000', '99999'))
  expect(await store.best(setupOf(finished(0)))).toMatchObject(top)
  expect(skipped).toMatchObject([{ reason: expect.stringContaining('does not match') }])
})

test.skipIf(process.platform === 'win32')('a stray file is named without its escape codes', async () => {
  const { store, folder, skipped } = openStore()
  await store.save(unfinished(5), null)
  writeFileSync(join(folder, 'games', '\x1B[2J.json'), '{}')
  writeFileSync(join(folder, 'games', '.DS_Store'), '')
  expect(await store.list()).toHaveLength(1)
  expect(skipped).toMatchObject([{ file: join(folder, 'games', '?[2J.json') }])
})

test.each(['{"version":1,"cho', '{"version":2,"choices":{"mode":"duel"}}'])('preferences that read %s are named once and left alone', async (text) => {
  const { store, folder, skipped } = openStore()
  const file = join(folder, 'preferences.json')
  writeFileSync(file, text)
  expect(await store.loadPreferences()).toEqual({})
  await store.savePreferences({ mode: 'digits' })
  expect(await store.loadPreferences()).toEqual({ mode: 'digits' })
  expect(readFileSync(file, 'utf8')).toBe(text)
  expect(skipped).toMatchObject([{ file }])
})

test('a full disk rejects the save, keeps the earlier state and lets a later save through', async () => {
  const { store, folder } = openStore()
  const receipt = await store.save(unfinished(10), null)
  writeFile.mockImplementationOnce(async (file, text) => {
    writeFileSync(file, text.slice(0, 20))
    throw Object.assign(new Error('ENOSPC'), { code: 'ENOSPC' })
  })
  await expect(store.save(finished(50), receipt)).rejects.toThrow('the disk is full')
  expect(await store.list()).toMatchObject([{ id: receipt.id, ticks: 10 }])
  expect(filesIn(folder)).toHaveLength(1)
  expect(await store.save(finished(50), receipt)).toMatchObject({ id: receipt.id })
})

async function expectUnusable(folder) {
  const { store, skipped } = openStore(folder)
  await expect(store.save(finished(5), null)).rejects.toThrow(/^the data folder (cannot be created|is read-only)$/)
  await expect(store.savePreferences({ mode: 'maze' })).rejects.toThrow(/^the data folder/)
  expect([await store.list(), await store.newestUnfinished(), await store.loadPreferences(), skipped]).toEqual([[], null, {}, []])
}

test.each(['', 'below'])('a file in the way of the data folder rejects saves and no reads (%j)', async (rest) => {
  const file = join(scratchFolder(), 'file')
  writeFileSync(file, '')
  await expectUnusable(join(file, rest))
})

test.runIf(existsSync('/proc/self'))('a data folder under /proc is refused instead of tried for ever', () => expectUnusable('/proc/temir-sg/data'))
