import { fork } from 'node:child_process'
import { once } from 'node:events'
import { chmodSync, mkdtempSync, rmSync } from 'node:fs'
import { rename } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { build } from 'vite'
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest'
import { setupOf } from '../../src/records/record.ts'
import { filesIn, openStore } from './folders.ts'
import { finished, minute, unfinished } from './games.ts'

vi.mock('node:fs/promises', async (original) => {
  const fs = await original()
  return { ...fs, rename: vi.fn(fs.rename) }
})

const outDir = mkdtempSync(join(tmpdir(), 'temir-sg-copy-'))
afterAll(() => rmSync(outDir, { recursive: true }))
beforeAll(() => build({
  configFile: false,
  logLevel: 'error',
  ssr: { noExternal: true },
  build: { ssr: fileURLToPath(new URL('copy.ts', import.meta.url)), outDir, rollupOptions: { output: { entryFileNames: 'copy.mjs' } } },
}), 60_000)

/** Starts a process for each job and lets them all go at once. The outcome of one that is killed is `null`. */
async function runCopies(jobs) {
  const copies = jobs.map(() => fork(join(outDir, 'copy.mjs'), { execArgv: [] }))
  await Promise.all(copies.map(copy => once(copy, 'message')))
  return Promise.all(copies.map(async (copy, index) => {
    let outcome = null
    copy.on('message', message => outcome = message)
    copy.send(jobs[index])
    await once(copy, 'close')
    return outcome
  }))
}

const scoresById = games => Object.fromEntries(games.map(({ id, score }) => [id, score]))

test('twenty copies that end games at once keep all twenty', async () => {
  const { store, folder, skipped } = openStore()
  const records = Array.from({ length: 20 }, (_, index) => finished(10 * index))
  const receipts = await runCopies(records.map(record => ({ folder, record })))
  const games = await store.list()
  expect(games).toHaveLength(20)
  expect(scoresById(games)).toEqual(scoresById(receipts.map(({ id }, index) => ({ id, score: records[index].score }))))
  expect((await store.best(setupOf(records[0]))).record.score).toBe(Math.max(...records.map(record => record.score)))
  expect(skipped).toEqual([])
})

test('copies that continue one save all keep their result, and one of them its ID', async () => {
  const { store, folder } = openStore()
  const previous = await store.save(unfinished(10), null)
  const records = [50, 100, 150, 200, 250, 300].map(ticks => finished(ticks))
  const receipts = await runCopies(records.map(record => ({ folder, record, previous })))
  expect(receipts.filter(({ id }) => id === previous.id)).toHaveLength(1)
  expect(scoresById(await store.list())).toEqual(scoresById(receipts.map(({ id }, index) => ({ id, score: records[index].score }))))
  expect(filesIn(folder)).toHaveLength(records.length)
})

test.each([1, 2])('a copy that continues a game after rename %i of its save takes nothing from it', async (renames) => {
  const { store, folder } = openStore()
  const other = openStore(folder).store
  const previous = await store.save(unfinished(10), null)
  const realRename = rename.getMockImplementation()
  for (let count = 1; count < renames; count++)
    rename.mockImplementationOnce(realRename)
  let theirs
  rename.mockImplementationOnce(async (from, to) => {
    await realRename(from, to)
    theirs = await other.save(finished(90, {}, minute(2)), await other.newestUnfinished())
  })
  const ours = await store.save(unfinished(20, minute(1)), previous)
  expect(ours.id).not.toBe(theirs.id)
  expect(await store.list()).toMatchObject([{ id: theirs.id, ticks: finished(90).ticks }, { id: ours.id, ticks: 20 }])
})

test.each([['a later save', unfinished(60, minute(1))], ['the last save', finished(60, {}, minute(1))]])('a kill at any moment of %s leaves one whole state', async (_, record) => {
  const earlier = unfinished(10)
  const left = new Set()
  for (let moment = 0; ; moment++) {
    const { store, folder, skipped } = openStore()
    const previous = await store.save(earlier, null)
    const [outcome] = await runCopies([{ folder, record, previous, moment }])
    if (outcome !== null)
      break

    const stored = await store.load(previous.id)
    expect([earlier, record]).toContainEqual(stored.record)
    left.add(stored.record.ticks)
    const isOpen = stored.record.cause === null
    expect([await store.newestUnfinished(), await store.best(setupOf(record))]).toEqual(isOpen ? [stored, null] : [null, stored])
    if (isOpen)
      await store.save(finished(99), stored)
    expect(await store.list()).toHaveLength(1)
    expect(skipped).toEqual([])
  }
  expect([...left]).toEqual([earlier.ticks, record.ticks])
})

test.skipIf(process.platform === 'win32')('a read-only folder rejects the save and says why', async () => {
  const { store, folder } = openStore()
  chmodSync(folder, 0o555)
  onTestFinished(() => chmodSync(folder, 0o700))
  expect(await runCopies([{ folder, record: finished(5), withoutRoot: true }])).toEqual([{ error: 'the data folder is read-only' }])
  expect(await store.list()).toEqual([])
})
