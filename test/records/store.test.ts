import { existsSync, rmSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { describe, expect, test } from 'vitest'
import { builtInMaze, createSetup, SIZES } from '../../src/modes/index.ts'
import { dataFolder } from '../../src/records/disk/folder.ts'
import { setupOf, summarize } from '../../src/records/record.ts'
import { newRecord, Recorder } from '../../src/records/recorder.ts'
import { filesIn, openStore, scratchFolder } from './folders.ts'
import { begin, crash, finished, forage, minute, unfinished } from './games.ts'

const classic = createSetup({ seed: 'any' })

test('the folder is TEMIR_SG_HOME, or the user\'s own when that is empty', () => {
  expect(dataFolder({ TEMIR_SG_HOME: 'here' })).toBe(resolve('here'))
  expect(dataFolder({ TEMIR_SG_HOME: '' })).toMatch(/temir-sg([\\/]Data)?$/)
})

test('reading finds nothing and creates nothing before the first save', async () => {
  const { store, folder, skipped } = openStore(join(scratchFolder(), 'new'))
  const answers = [store.list(), store.load('abc'), store.best(classic), store.newestUnfinished(), store.streak('2027-01-01'), store.loadPreferences()]
  expect(await Promise.all(answers)).toEqual([[], null, null, null, 0, {}])
  expect([existsSync(folder), skipped]).toEqual([false, []])
})

test('a game keeps one file and one ID from its first save to its end', async () => {
  const { store, folder } = openStore(join(scratchFolder(), 'not', 'yet'))
  const recorder = forage(begin(), 10)
  const first = await store.save(recorder.toRecord(minute(1)), null)
  const second = await store.save(forage(recorder, 10).toRecord(minute(2)), first)
  expect(first.id).toMatch(/^[a-z\d]{8}$/)

  const later = openStore(folder).store
  const stored = await later.newestUnfinished()
  expect(stored).toEqual({ id: first.id, revision: second.revision, record: recorder.toRecord(minute(2)) })
  const record = crash(new Recorder(stored.record)).toRecord(minute(3))
  await later.save(record, stored)
  expect(await later.list()).toEqual([summarize(first.id, record)])
  expect((await later.load(first.id)).record).toEqual(record)
  expect(await later.newestUnfinished()).toBeNull()
  expect(filesIn(folder)).toHaveLength(1)
})

test('another game never overwrites one, even if given its receipt', async () => {
  const { store } = openStore()
  const receipt = await store.save(unfinished(30), null)
  for (const other of [unfinished(5), finished(40, { seed: 'other' }), finished(40, { speed: 5 })])
    expect((await store.save(other, receipt)).id).not.toBe(receipt.id)
  expect(await store.load(receipt.id)).toMatchObject({ record: unfinished(30) })
})

test('a game continued while another copy still plays it leaves both results', async () => {
  const { store, folder } = openStore()
  const recorder = forage(begin(), 10)
  const receipt = await store.save(recorder.toRecord(minute(0)), null)
  const other = openStore(folder).store
  const stored = await other.newestUnfinished()
  const theirs = await other.save(crash(new Recorder(stored.record)).toRecord(minute(1)), stored)
  const ours = await store.save(forage(recorder, 90).toRecord(minute(2)), receipt)
  expect(theirs.id).toBe(receipt.id)
  expect(ours.id).not.toBe(receipt.id)
  expect(await store.list()).toMatchObject([{ id: ours.id, ticks: 100 }, { id: theirs.id, cause: 'wall' }])
})

test('neither an ID nor a revision is used as a path', async () => {
  const { store, folder, fileOf } = openStore()
  const receipt = await store.save(unfinished(5), null)
  for (const id of ['', '.', '..', '*', receipt.revision, fileOf(receipt), `../${receipt.id}`, '\0'])
    expect(await store.load(id)).toBeNull()

  const neighbour = openStore(join(folder, 'neighbour')).store
  await neighbour.save(unfinished(6), { id: receipt.id, revision: `../../games/${receipt.revision}` })
  await store.save(unfinished(7), { id: '../../escaped', revision: receipt.revision })
  expect(existsSync(fileOf(receipt))).toBe(true)
  expect(await store.list()).toHaveLength(2)
})

describe('the best', () => {
  test('is the top finished score, and never an unfinished or imported game', async () => {
    const { store } = openStore()
    const top = finished(200)
    for (const record of [finished(30), top, finished(100), unfinished(400), { ...finished(400), imported: true }])
      await store.save(record, null)
    expect((await store.best(classic)).record).toEqual(top)
    expect(await store.list()).toHaveLength(5)
  })

  test('is kept apart by mode, size, speed, maze and day', async () => {
    const { store } = openStore()
    const maze = builtInMaze('pillars')
    const records = [
      {}, { mode: 'digits' }, SIZES.small, { speed: 5 }, { speed: 5.5 },
      { mode: 'maze', maze },
      { mode: 'maze', maze: { ...builtInMaze('compass'), name: maze.name } },
      { mode: 'maze', maze: { ...maze, start: { x: 5, y: 0, heading: 'right' } } },
      { mode: 'daily', day: '2027-01-01' }, { mode: 'daily', day: '2027-01-02' },
    ].map(choice => finished(40, choice))
    for (const record of records)
      await store.save(record, null)
    for (const record of records)
      expect((await store.best(setupOf(record))).record).toEqual(record)
  })

  test('follows a maze whose file is renamed', async () => {
    const { store } = openStore()
    const { id } = await store.save(finished(40, { mode: 'maze' }), null)
    expect(await store.best(createSetup({ mode: 'maze', maze: { ...builtInMaze('pillars'), name: 'copy.txt' }, seed: 'any' }))).toMatchObject({ id })
  })

  test('passes to the runner-up when its file is deleted', async () => {
    const { store, fileOf } = openStore()
    const top = await store.save(finished(200), null)
    const { id } = await store.save(finished(100), null)
    rmSync(fileOf(top))
    expect(await store.best(classic)).toMatchObject({ id })
  })
})

test('a streak counts finished dailies back from today or yesterday', async () => {
  const { store } = openStore()
  const daily = day => finished(0, { mode: 'daily', day })
  for (const day of ['2026-12-28', '2026-12-30', '2026-12-31', '2026-12-31', '2027-01-01'])
    await store.save(daily(day), null)
  await store.save({ ...daily('2026-12-29'), imported: true }, null)
  await store.save(forage(begin({ mode: 'daily', day: '2027-01-02' }), 5).toRecord(minute(0)), null)
  const streaks = ['2026-12-27', '2026-12-31', '2027-01-01', '2027-01-02', '2027-01-03'].map(store.streak)
  expect(await Promise.all(streaks)).toEqual([0, 2, 3, 3, 0])
})

test('the last preferences asked for are those remembered', async () => {
  const { store, folder } = openStore()
  await Promise.all([store.savePreferences({ mode: 'digits', size: 'small' }), store.savePreferences({ mode: 'maze', theme: 'ascii' })])
  expect(await openStore(folder).store.loadPreferences()).toEqual({ mode: 'maze', theme: 'ascii' })
  expect(filesIn(folder)).toEqual(['preferences.json'])
})
