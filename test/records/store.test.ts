import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { builtInMaze, createSetup, SIZES } from '../../src/modes/index.ts'
import { streaksOf } from '../../src/modes/index.ts'
import { runOf, setupOf } from '../../src/records/record.ts'
import { Recorder } from '../../src/records/recorder.ts'
import { begin, crash, finished, forage, minute, strayed, unfinished } from './games.ts'
import { openStore } from './places.ts'

const classic = createSetup({ seed: 'any' })

test('reading finds nothing and creates nothing before the first save', async () => {
  const { store, paths, skipped } = await openStore()
  const games = [store.load('abcdefgh'), store.best(classic), store.newestUnfinished()]
  expect(await Promise.all(games)).toEqual([null, null, null])
  expect([await store.list(), await store.dailyDays(), await store.loadPreferences()]).toEqual([[], [], {}])
  expect([await paths(), skipped]).toEqual([[], []])
})

test('a game keeps one file and one ID from its first save to its end', async () => {
  const { save, place, paths } = await openStore()
  const recorder = forage(begin(), 10)
  const id = await save(recorder.toRecord(minute(1)))
  expect(await save(forage(recorder, 10).toRecord(minute(2)), id)).toBe(id)

  const later = (await openStore(place)).store
  const stored = await later.newestUnfinished()
  expect(stored).toEqual({ id, record: recorder.toRecord(minute(2)) })
  const record = crash(new Recorder(stored.record)).toRecord(minute(3))
  await later.save({ id, record })
  expect(await later.list()).toMatchObject([{ id, ticks: record.ticks, cause: record.cause, date: record.date }])
  expect(await later.load(id)).toEqual({ id, record })
  expect(await later.newestUnfinished()).toBeNull()
  expect(await paths()).toHaveLength(1)
})

test('copies that are open at once see each other\'s saves and deletions', async () => {
  const first = await openStore()
  const second = await openStore(first.place)
  const id = await first.save(finished(50))
  await second.save(unfinished(5))
  expect([await first.store.list(), await second.store.best(classic)]).toMatchObject([{ length: 2 }, { id }])
  await second.store.remove(id)
  await first.store.savePreferences({ mode: 'maze' })
  expect([await first.store.best(classic), await second.store.loadPreferences()]).toEqual([null, { mode: 'maze' }])
})

test('copies that continue one game at the same moment all keep their result, and one of them its ID', async () => {
  const { store, save, place } = await openStore()
  const id = await save(unfinished(10))
  const records = [finished(50), finished(100), strayed(20, 5)]
  const copies = [await openStore(place), await openStore(place), await openStore(place)]
  const ids = await Promise.all(copies.map((copy, index) => copy.save(records[index], id)))
  expect(ids).toContain(id)
  expect(await Promise.all(ids.map(store.load))).toEqual(ids.map((id, index) => ({ id, record: records[index] })))
  expect(await store.list()).toHaveLength(3)
})

test('an ID is never used as a path', async () => {
  const { store, save, paths, fileOf } = await openStore()
  const id = await save(unfinished(5))
  const file = await fileOf(id)
  for (const bad of ['', '.', '..', '*', id.slice(0, 4), file, `../${id}`, `${id}/../../x`, `${id}\n`, '\0']) {
    expect(await store.load(bad)).toBeNull()
    await expect(save(unfinished(7), bad)).rejects.toThrow('no valid ID')
  }
  expect(await paths()).toEqual([file])
})

test('a race keeps its ghost, and a practice game its mark', async () => {
  const { store, save } = await openStore()
  const record = { ...unfinished(5), practice: true, ghost: runOf(finished(40)) }
  const id = await save(record)
  expect(await store.newestUnfinished()).toEqual({ id, record })
  expect(await store.list()).toMatchObject([{ practice: true }])
})

test('a game past ten million ticks loads and goes on, unless its file is not as it was written', async () => {
  const { store, save, files, fileOf, skipped } = await openStore()
  const turns = 'urdl'.repeat(2_500_000)
  const record = { ...begin({ mode: 'arcade' }).toRecord(minute(0)), ticks: 10_000_001, turns }
  const id = await save(record)
  expect(await save({ ...record, ticks: 10_000_002 }, id)).toBe(id)
  expect([(await store.load(id)).record.ticks, (await store.newestUnfinished()).id]).toEqual([10_000_002, id])
  await files.write(await fileOf(id), JSON.stringify({ ...record, ticks: 1e15 }))
  expect(await store.load(id)).toBeNull()
  expect(skipped).toMatchObject([{ reason: expect.stringContaining('ten million') }])
})

test('a long game that is as it was written is not replayed, so it cannot slow down a start', async () => {
  const { store, save } = await openStore()
  // Replaying would refuse both, since the snake hits a wall long before.
  await save({ ...unfinished(3, minute(1)), ticks: 1000 })
  const id = await save({ ...unfinished(3), ticks: 100_000 })
  expect(await store.newestUnfinished()).toMatchObject({ id })
})

test('a game past 16 MB loads', async () => {
  const { store, save } = await openStore()
  const turns = 'urdl'.repeat(4_200_000)
  const id = await save({ ...begin({ mode: 'arcade' }).toRecord(minute(0)), ticks: turns.length, turns })
  expect((await store.load(id)).record.ticks).toBe(turns.length)
})

test('a game saved under a clock that was set ahead is the newest only until the next save', async () => {
  const { store, save } = await openStore()
  const newest = async () => [(await store.newestUnfinished()).id, (await store.list())[0].id]
  onTestFinished(() => vi.useRealTimers())
  function saveOn(day) {
    vi.setSystemTime(day)
    return save(unfinished(5, new Date()))
  }
  await saveOn('2026-03-01')
  const ahead = await saveOn('2035-01-01')
  vi.setSystemTime('2026-03-02')
  expect(await newest()).toEqual([ahead, ahead])
  const next = await saveOn('2026-03-03')
  expect(await newest()).toEqual([next, next])
  expect(await store.list()).toHaveLength(3)
})

describe('the best', () => {
  test('is the top finished score, and never an unfinished, imported or practice game', async () => {
    const { store, save } = await openStore()
    const top = finished(200)
    const uncounted = [{ ...finished(400), imported: true }, { ...finished(400), practice: true }]
    for (const record of [finished(30), top, finished(100), unfinished(400), ...uncounted])
      await save(record)
    expect((await store.best(classic)).record).toEqual(top)
    expect(await store.list()).toHaveLength(6)
  })

  test('is kept apart by mode, size, speed, maze, edges and day', async () => {
    const { store, save } = await openStore()
    const maze = builtInMaze('pillars')
    const records = [
      {}, { mode: 'digits' }, SIZES.small, { speed: 5 }, { speed: 5.5 },
      { mode: 'maze', maze },
      { mode: 'maze', maze: { ...maze, wrap: true } },
      { mode: 'maze', maze: { ...builtInMaze('compass'), name: maze.name } },
      { mode: 'maze', maze: { ...maze, start: { x: 5, y: 0, heading: 'right' } } },
      { mode: 'daily', day: '2027-01-01' }, { mode: 'daily', day: '2027-01-02' },
    ].map(choice => finished(40, choice))
    for (const record of records)
      await save(record)
    for (const record of records)
      expect((await store.best(setupOf(record))).record).toEqual(record)
  })

  test('follows a maze whose file is renamed', async () => {
    const { store, save } = await openStore()
    const id = await save(finished(40, { mode: 'maze' }))
    const maze = { ...builtInMaze('pillars'), name: 'copy.txt' }
    expect(await store.best(createSetup({ mode: 'maze', maze, seed: 'any' }))).toMatchObject({ id })
  })

  test('passes to the runner-up when it is left out, or its file is deleted', async () => {
    const { store, save, files, fileOf } = await openStore()
    const top = await save(finished(200))
    const id = await save(finished(100))
    expect(await store.best(classic, top)).toMatchObject({ id })
    expect(await store.best(classic, id)).toMatchObject({ id: top })
    await files.remove(await fileOf(top))
    expect(await store.best(classic)).toMatchObject({ id })
  })
})

test('a streak counts finished dailies back from today or yesterday', async () => {
  const { store, save } = await openStore()
  const daily = day => finished(0, { mode: 'daily', day })
  for (const day of ['2026-12-28', '2026-12-30', '2026-12-31', '2026-12-31', '2027-01-01'])
    await save(daily(day))
  await save({ ...daily('2026-12-29'), imported: true })
  await save({ ...daily('2026-12-29'), practice: true })
  await save(forage(begin({ mode: 'daily', day: '2027-01-02' }), 5).toRecord(minute(0)))
  const days = await store.dailyDays()
  const todays = ['2026-12-27', '2026-12-31', '2027-01-01', '2027-01-02', '2027-01-03']
  expect(todays.map(today => streaksOf(days, today).present)).toEqual([0, 2, 3, 3, 0])
  expect(streaksOf(days, '2027-01-03').longest).toBe(3)
})

test('the last choice of each setting is remembered', async () => {
  const { store, place, paths } = await openStore()
  const last = { mode: 'maze', theme: 'ascii', keys: 'zqsd' }
  await Promise.all([store.savePreferences({ mode: 'digits', size: 'small' }), store.savePreferences(last)])
  expect(await (await openStore(place)).store.loadPreferences()).toEqual({ ...last, size: 'small' })
  expect(await paths()).toEqual(['preferences.json'])
})
