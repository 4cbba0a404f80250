import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { memoryFiles } from '../../src/records/indexed-db/memory-files.ts'
import { setupOf } from '../../src/records/record.ts'
import { Recorder } from '../../src/records/recorder.ts'
import { begin, crash, finished, forage, minute, strayed, unfinished } from './games.ts'
import { copyFiles, openStore } from './places.ts'

const ID = 'abcdefgh'

/** One folder with each of these states under one ID, as a restore or a sync leaves it. */
async function merged(...records) {
  const opened = await openStore()
  for (const record of records) {
    const other = await openStore()
    await other.save(record, ID)
    await copyFiles(other.files, opened.files)
  }
  return opened
}

function straightOn(ticks, date) {
  const recorder = begin()
  while (recorder.game.ticks < ticks)
    recorder.tick()
  return recorder.toRecord(date)
}

describe('a save', () => {
  test.each([unfinished(20), finished(20)])('of a stored state writes nothing, whatever its date', async (record) => {
    const { save, paths, store } = await openStore()
    await save(record, ID)
    const files = await paths()
    expect(await save({ ...record, date: minute(5).toISOString() }, ID)).toBe(ID)
    expect([await paths(), await store.load(ID)]).toEqual([files, { id: ID, record }])
  })

  test('that arrives after a later one changes nothing', async () => {
    const { save, store } = await openStore()
    await save(finished(50, {}, minute(2)), ID)
    expect(await save(unfinished(20, minute(1)), ID)).toBe(ID)
    expect(await store.list()).toMatchObject([{ id: ID, ticks: finished(50).ticks }])
  })

  test('that a later one overtakes does not become a second game', async () => {
    const { save, store, place } = await openStore()
    await save(unfinished(10), ID)
    const slow = await openStore(place)
    const { write } = slow.files
    slow.files.write = (path, text) => save(unfinished(30, minute(2)), ID).then(() => write(path, text))
    expect(await slow.save(unfinished(20, minute(1)), ID)).toBe(ID)
    expect(await store.list()).toMatchObject([{ id: ID, ticks: 30 }])
  })

  test.each([
    ['went another way', strayed(10, 5, minute(2))],
    ['is behind', unfinished(20, minute(2))],
    ['has another seed', forage(begin({ seed: 'other' }), 40).toRecord(minute(2))],
    ['has another speed', forage(begin({ speed: 5 }), 40).toRecord(minute(2))],
  ])('of a game that %s gets an ID of its own, once', async (_, record) => {
    const { save, store } = await openStore()
    await save(unfinished(30, minute(1)), ID)
    const fork = await save(record, ID)
    expect(await store.load(fork)).toEqual({ id: fork, record })
    expect(await save({ ...record, date: minute(3).toISOString() }, ID)).toBe(fork)

    // The answer may never have arrived, so the next state can come under either ID.
    const recorder = new Recorder(record)
    expect(await save(forage(recorder, 2).toRecord(minute(4)), ID)).toBe(fork)
    expect(await save(crash(recorder).toRecord(minute(5)), fork)).toBe(fork)
    expect(await store.list()).toMatchObject([{ id: fork, ticks: recorder.game.ticks }, { id: ID, ticks: 30 }])
  })

  test('that turned where the stored game went straight on does not replace it', async () => {
    const { save, store } = await openStore()
    await save(straightOn(6, minute(1)), ID)
    const turned = { ...straightOn(7, minute(2)), turns: '4u' }
    expect(await save(turned, ID)).not.toBe(ID)
    expect(await store.load(ID)).toMatchObject({ record: { ticks: 6, turns: '' } })
  })
})

describe('after a restore', () => {
  test.each([
    ['unfinished', unfinished(30, minute(1))],
    ['finished', finished(30, {}, minute(1))],
    ['finished as practice', { ...finished(30, {}, minute(1)), practice: true }],
  ])('earlier states give way to a later one that is %s, whatever their dates', async (_, record) => {
    const { store, skipped } = await merged(unfinished(10, minute(0)), record, unfinished(20, minute(2)))
    expect(await store.list()).toMatchObject([{ id: ID, ticks: record.ticks }])
    expect(await store.load(ID)).toEqual({ id: ID, record })
    expect(await store.newestUnfinished()).toEqual(record.cause === null ? { id: ID, record } : null)
    expect(skipped).toEqual([])
  })

  test('the next save deletes every earlier state', async () => {
    const { save, paths } = await merged(unfinished(10), unfinished(20))
    expect(await save(unfinished(30), ID)).toBe(ID)
    expect(await paths()).toHaveLength(1)
  })

  test('the best of two that went different ways has the ID that loads it', async () => {
    const { store } = await merged(finished(50), finished(200), unfinished(10))
    const best = await store.best(setupOf(finished(0)))
    const runnerUp = await store.best(setupOf(finished(0)), best.id)
    expect([best.record, runnerUp.record]).toEqual([finished(200), finished(50)])
    expect([await store.load(best.id), await store.load(runnerUp.id)]).toEqual([best, runnerUp])
  })

  test('games that went different ways keep their IDs, in whatever order they are played on', async () => {
    const moves = fc.array(fc.nat(2), { minLength: 1, maxLength: 5 })
    await fc.assert(fc.asyncProperty(fc.integer({ min: 6, max: 20 }), moves, async (ticks, order) => {
      const { store, save, files } = await merged(unfinished(5), unfinished(30), strayed(ticks, 0), strayed(25, 2))
      const games = await Promise.all((await store.list()).map(({ id }) => store.load(id)))
      expect(new Set(games.map(game => game.id)).size).toBe(3)
      for (const [step, index] of order.entries()) {
        const game = games[index]
        if (game.record.cause !== null)
          continue
        const before = memoryFiles()
        await copyFiles(files, before)
        game.record = forage(new Recorder(game.record), 7).toRecord(minute(step + 1))
        expect(await save(game.record, game.id)).toBe(game.id)
        // As if the save had been killed before it deleted anything.
        if (step % 2 === 1)
          await copyFiles(before, files)
        expect((await store.newestUnfinished()).id === game.id).toBe(game.record.cause === null)
        expect(await Promise.all(games.map(({ id }) => store.load(id)))).toEqual(games)
        expect(await store.list()).toHaveLength(3)
      }
    }), { seed: 1, numRuns: 25 })
  })
})
