// Each released version wrote a data folder, and listed its games in the file beside it. Never update them.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { streaksOf } from '../../src/modes/index.ts'
import { importFile } from '../../src/records/backup/import.ts'
import { fromCode, toCode } from '../../src/records/code/index.ts'
import { diskFiles } from '../../src/records/disk/disk-files.ts'
import { createDiskStore } from '../../src/records/disk/store.ts'
import { parseRecord } from '../../src/records/parse.ts'
import { serializeRecord, setupOf } from '../../src/records/record.ts'
import { Recorder } from '../../src/records/recorder.ts'
import { begin, crash, forage } from './games.ts'
import { copyFiles, openStore } from './places.ts'

const BESTS = 'faj8z6pe 59dupuey g86f7s66 ek9uv5vy w8txkgdj 8d2avj7e 444gezz5 h5fv2kgz psqp7uvd'.split(' ')
const [IN_SAVING, IN_SUBFOLDER] = ['6jdszfxc', '8ungwbhh']

const fixtureOf = version => join(import.meta.dirname, `../fixtures/data-${version}`)

async function openCopy(version) {
  const fixture = fixtureOf(version)
  const opened = await openStore()
  await copyFiles(diskFiles(fixture), opened.files)
  const listed = readFileSync(`${fixture}.jsonl`, 'utf8').trim().split('\n').map(line => JSON.parse(line))
  return { ...opened, listed }
}

test('a data folder of 0.1.0 opens whole', async () => {
  const { store, skipped, listed } = await openCopy('0.1.0')
  expect(await store.list()).toMatchObject(listed)
  const bests = new Set()
  for (const { id, score, cause } of listed) {
    const { record } = await store.load(id)
    expect(new Recorder(record).game.score).toBe(score)
    if (cause !== null)
      bests.add((await store.best(setupOf(record))).id)
  }
  expect(bests).toEqual(new Set(BESTS))
  expect(streaksOf(await store.dailyDays(), '2026-12-21')).toEqual({ present: 3, longest: 3 })
  expect(await store.newestUnfinished()).toMatchObject({ id: IN_SAVING })
  expect(await store.loadPreferences())
    .toEqual({ mode: 'maze', maze: 'pillars', size: 'small', speed: 'fast', theme: 'blocks' })
  expect(skipped).toEqual([])
})

test('its unfinished games, in saving/ or in a subfolder, go on under their IDs with no duplicate', async () => {
  const { store, save, paths, skipped, listed } = await openCopy('0.1.0')
  const count = (await paths()).length
  for (const id of [IN_SAVING, IN_SUBFOLDER]) {
    const newest = await store.newestUnfinished()
    expect(newest.id).toBe(id)
    const recorder = forage(new Recorder(newest.record), 10)
    expect(await save(recorder.toRecord(new Date()), id)).toBe(id)
    expect(await save(crash(recorder).toRecord(new Date()), id)).toBe(id)
    expect(await store.load(id)).toMatchObject({ record: { ticks: recorder.game.ticks } })
  }
  expect([(await store.list()).length, (await paths()).length, skipped]).toEqual([listed.length, count, []])
})

/** Checks that every game is listed and plays to its result, and returns the IDs of the bests. */
async function checkGames(store, listed) {
  expect(await store.list()).toMatchObject(listed)
  const bests = new Set()
  for (const { id, score, length, ticks, cause, match } of listed) {
    const { record } = await store.load(id)
    expect(new Recorder(record).toRecord()).toMatchObject({ score, length, ticks, cause })
    if (cause !== null && !match)
      bests.add((await store.best(setupOf(record)))?.id)
  }
  return bests
}

test('a data folder of 0.2.0 opens whole', async () => {
  const { store, skipped, listed } = await openCopy('0.2.0')
  const bests = await checkGames(store, listed)
  // The practice daily has no best.
  expect(bests).toEqual(new Set([
    'jw3ykzka', 'pzxg7zb8', 'n6kkt5bm', 'vc5bu7xj', 'pt59jctm', 'x5ndpy62', 'ke85jbrn', 'z4ebq53t', 'y6sv752g',
    '5y76pdmu', 'xzgdg2y6', undefined,
  ]))
  expect(await store.dailyDays()).toEqual(['2026-12-26', '2026-12-27', '2026-12-28'])
  expect((await store.stars()).slice(0, 2)).toEqual([3, 0])
  expect((await store.newestUnfinished()).record)
    .toMatchObject({ ticks: 0, options: { seed: 'team#9' }, match: { seats: ['human', '3'], wins: [0, 2] } })
  const mazes = await createDiskStore({ folder: fixtureOf('0.2.0'), onSkipped: expect.unreachable }).mazes()
  expect(mazes).toMatchObject({ files: [{ name: 'yard.txt' }, { name: 'hall.txt' }], problems: [] })
  expect(await store.loadPreferences()).toEqual({
    mode: 'versus', maze: 'yard.txt', size: 'small', speed: 'fast', edges: 'open',
    rival: 'hard', rivals: '2', board: 'pillars', theme: 'blocks', keys: 'zqsd',
  })
  expect(skipped).toEqual([])
})

test('a data folder of 0.3.0 opens whole', async () => {
  const { store, skipped, listed } = await openCopy('0.3.0')
  // The practice daily and the game from a file have no best.
  expect(await checkGames(store, listed))
    .toEqual(new Set(['sx4y53wv', 'aschgzrh', 'zf5jpn22', 'py2xrhay', 'aqsrs8ga', 'mu46f2k6', undefined]))
  expect(await store.dailyDays()).toEqual(['2026-12-29', '2026-12-30'])
  expect((await store.stars()).slice(0, 2)).toEqual([3, 0])
  expect(await store.newestUnfinished())
    .toMatchObject({ id: '5jn5349p', record: { mode: 'royale', cause: 'won', match: { wins: [2, 0, 0] } } })
  const mazes = await createDiskStore({ folder: fixtureOf('0.3.0'), onSkipped: expect.unreachable }).mazes()
  expect(mazes).toMatchObject({ files: [{ name: 'yard.txt' }, { name: 'hall.txt' }], problems: [] })
  expect(await store.loadPreferences()).toEqual({
    mode: 'digits', size: 'small', speed: 'fast', rules: 'royale', rival: 'hard', square: '7x7',
    theme: 'blocks', keys: 'zqsd',
  })
  expect(skipped).toEqual([])
})

test('a data folder of 0.4.0 opens whole', async () => {
  const { store, skipped, listed } = await openCopy('0.4.0')
  expect(await checkGames(store, listed)).toEqual(new Set(['bunstpdd', 'wcjvm94t']))
  const recordOf = async id => (await store.load(id)).record
  expect(await recordOf('ngqn2tf8')).toMatchObject({ version: 4, match: { live: { seat: 1, names: ['Bob', 'Ann'] } } })
  expect(await recordOf('uw2qf9vr')).toMatchObject({ version: 4, match: { seats: ['human', '4'] } })
  expect(await recordOf('tinybrd2')).toMatchObject({ version: 4, options: { cols: 5, rows: 4 } })
  expect(await recordOf('j23ehexr')).toMatchObject({ score: 10, ghost: { score: 20 } })
  const mazes = await createDiskStore({ folder: fixtureOf('0.4.0'), onSkipped: expect.unreachable }).mazes()
  expect(mazes).toMatchObject({ files: [{ name: 'yard.txt' }, { name: 'hall.txt' }], problems: [] })
  expect(await store.loadPreferences())
    .toEqual({ name: 'Ann', mode: 'digits', size: 'arena', speed: 'fast', theme: 'blocks', keys: 'zqsd' })
  expect(skipped).toEqual([])
})

test('a game is the same game in any version of the format', async () => {
  const { store, save, listed } = await openCopy('0.4.0')
  const { id, record } = await store.load('gemfss9q')
  const fromItsCode = fromCode(toCode(record))
  expect([record.version, fromItsCode.version, begin().toRecord().version]).toEqual([1, 5, 5])
  const newer = { ...record, version: 5 }
  expect(await save(newer, id)).toBe(id)
  expect(await importFile(store, Buffer.from(serializeRecord(newer)))).toMatchObject({ newGames: 0, knownGames: 1 })
  expect(await save(forage(new Recorder(fromItsCode), 5).toRecord(), id)).toBe(id)
  expect(await store.list()).toHaveLength(listed.length)
})

test('a name that 0.2.0 took from a query string is never read back', async () => {
  const seats = ['human', 'http://example.com&token=SECRET', 'http://my_host.local:8000', 'https://[::1]']
  const round = begin({ mode: 'battlesnake', seats: ['human', '1', '1', '1'] }).toRecord()
  const record = { ...round, match: { ...round.match, seats } }
  const { store, save } = await openStore()
  const id = await save(record)
  const [listed] = await store.list()
  for (const { match } of [listed, (await store.load(id)).record, parseRecord(serializeRecord(record))])
    expect(match.seats).toEqual(seats.with(1, 'server'))
})
