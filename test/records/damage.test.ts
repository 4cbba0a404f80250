import { existsSync, mkdirSync, readFileSync, renameSync, symlinkSync, writeFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { setupOf } from '../../src/records/record.ts'
import { openStore, scratchFolder } from './folders.ts'
import { finished, minute, unfinished } from './games.ts'

const rewrite = (file, change) => writeFileSync(file, change(readFileSync(file, 'utf8')))

describe.each([
  ['cut short', text => text.slice(0, 40), 'not valid JSON'],
  ['emptied', () => '', 'not valid JSON'],
  ['given a false score', text => text.replace(/"score":\d+/, '"score":9990'), 'claims a score'],
  ['from a newer version', text => text.replace('"version":5', '"version":6'), 'newer version'],
])('a file that is %s', (_, damage, reason) => {
  test('is named once and passed over', async () => {
    const { store, save, skipped, fileOf } = openStore()
    const runnerUp = await save(finished(50))
    const top = await save(finished(200))
    rewrite(fileOf(top), damage)
    expect(await store.best(setupOf(finished(0)))).toMatchObject({ id: runnerUp })
    expect(await store.list()).toMatchObject([{ id: runnerUp }])
    expect(await store.load(top)).toBeNull()
    expect(skipped).toEqual([{ file: fileOf(top), reason: expect.stringContaining(reason) }])
  })

  test('is left as it is, even by the game that it held', async () => {
    const { store, save, fileOf } = openStore()
    const older = await save(unfinished(5, minute(1)))
    const newer = await save(unfinished(50, minute(2)))
    const file = fileOf(newer)
    rewrite(file, damage)
    const damaged = readFileSync(file)
    expect(await store.newestUnfinished()).toMatchObject({ id: older })
    await save(unfinished(60, minute(3)), newer)
    expect(await store.newestUnfinished()).toMatchObject({ id: newer, record: { ticks: 60 } })
    expect(readFileSync(file)).toEqual(damaged)
  })
})

test('a file that a newer version saved with its own checksum is passed over too', async () => {
  const { store, save, skipped } = openStore()
  await save({ ...finished(50), version: 99 })
  expect(await store.list()).toEqual([])
  expect(skipped).toMatchObject([{ reason: expect.stringContaining('newer version') }])
})

test('a stored file that an editor has only reformatted is the same game', async () => {
  const { store, save, skipped, fileOf } = openStore()
  const id = await save(unfinished(20))
  const before = await store.list()
  rewrite(fileOf(id), text => `\uFEFF${JSON.stringify(JSON.parse(text), null, 2).replaceAll('\n', '\r\n')}`)
  expect(await store.list()).toEqual(before)
  expect(await save(unfinished(30), id)).toBe(id)
  expect(skipped).toEqual([])
})

test('a game renamed to a higher score does not become the best', async () => {
  const { store, save, skipped, fileOf } = openStore()
  const top = await save(finished(200))
  const low = await save(finished(30))
  renameSync(fileOf(low), fileOf(low).replace('00000', '99999'))
  expect(await store.best(setupOf(finished(0)))).toMatchObject({ id: top })
  expect(skipped).toMatchObject([{ reason: expect.stringContaining('does not match') }])
})

test.skipIf(process.platform === 'win32')('a stray file is named without its escape codes', async () => {
  const { store, save, folder, skipped } = openStore()
  await save(unfinished(5))
  writeFileSync(join(folder, 'games', '\x1B[2J.json'), '{}')
  writeFileSync(join(folder, 'games', '.DS_Store'), '')
  expect(await store.list()).toHaveLength(1)
  expect(skipped).toMatchObject([{ file: join(folder, 'games', '?[2J.json') }])
})

test('the twin that macOS puts beside a file is ignored', async () => {
  const { store, save, folder, fileOf, skipped } = openStore()
  const id = await save(unfinished(5))
  for (const file of [fileOf(id), join(folder, 'games', 'unfinished'), join(folder, 'games', 'a.json')])
    writeFileSync(join(dirname(file), `._${basename(file)}`), Buffer.from([0, 5, 22, 7, 255]))
  expect([await store.list(), await store.newestUnfinished()]).toMatchObject([[{ id }], { id }])
  expect(skipped).toEqual([])
})

test.skipIf(process.platform === 'win32')('linked folders and files are read, and a loop of links ends', async () => {
  const { store, save, folder, fileOf, skipped } = openStore()
  const [games, elsewhere] = [join(folder, 'games'), scratchFolder()]
  const best = await save(finished(50))
  const file = fileOf(best)
  renameSync(file, join(folder, 'moved'))
  symlinkSync(join(folder, 'moved'), file)
  symlinkSync(elsewhere, join(games, 'unfinished'))
  symlinkSync(elsewhere, join(elsewhere, '20'))
  symlinkSync(games, join(games, 'round'))
  symlinkSync('self', join(games, 'self'))
  mkdirSync(join(games, 'imported'))
  symlinkSync('nowhere', join(games, 'imported', '1-abcdefgh-0.json'))

  const id = await save(unfinished(5, minute(1)))
  expect(await save(unfinished(9, minute(2)), id)).toBe(id)
  expect(await store.list()).toMatchObject([{ id, ticks: 9 }, { id: best }])
  expect([await store.newestUnfinished(), await store.best(setupOf(finished(0)))]).toMatchObject([{ id }, { id: best }])
  expect(skipped).toEqual([{ file: join(games, 'imported', '1-abcdefgh-0.json'), reason: 'The file cannot be read.' }])
})

test.each([
  '{"version":1,"cho',
  '{"version":3,"choices":{"mode":"duel"}}',
])('preferences that read %s are named once and left alone', async (text) => {
  const { store, folder, skipped } = openStore()
  const file = join(folder, 'preferences.json')
  writeFileSync(file, text)
  expect(await store.loadPreferences()).toEqual({})
  await store.savePreferences({ mode: 'digits' })
  expect(await store.loadPreferences()).toEqual({ mode: 'digits' })
  expect(readFileSync(file, 'utf8')).toBe(text)
  expect(skipped).toMatchObject([{ file }])
})

async function expectUnusable(folder) {
  const { store, save, skipped } = openStore(folder)
  await expect(save(finished(5))).rejects.toThrow(/^the data folder (cannot be created|is read-only)$/)
  await expect(store.savePreferences({ mode: 'maze' })).rejects.toThrow(/^the data folder/)
  expect([await store.list(), await store.newestUnfinished(), await store.loadPreferences()]).toEqual([[], null, {}])
  expect(skipped).toEqual([])
}

test.each(['', 'below'])('a file in the way of the data folder rejects saves and no reads (%j)', async (rest) => {
  const file = join(scratchFolder(), 'file')
  writeFileSync(file, '')
  await expectUnusable(join(file, rest))
})

test.runIf(existsSync('/proc/self'))('a data folder under /proc is refused instead of tried for ever', async () => {
  await expectUnusable('/proc/temir-sg/data')
})

test.each([
  ['a link to a disk that is not there', games => symlinkSync('/not/mounted', games), 'a link leads nowhere'],
  ['a file', games => writeFileSync(games, ''), 'a file stands in the place'],
])('games/ that is %s is not taken for empty', async (_, spoil, cause) => {
  const { store, folder } = openStore()
  mkdirSync(folder, { recursive: true })
  spoil(join(folder, 'games'))
  await expect(store.list()).rejects.toThrow(cause)
})
