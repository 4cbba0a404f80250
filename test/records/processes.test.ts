import { fork } from 'node:child_process'
import { once } from 'node:events'
import { chmodSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { build } from 'vite'
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest'
import { newId } from '../../src/records/id.ts'
import { setupOf } from '../../src/records/record.ts'
import { filesIn, openStore } from './folders.ts'
import { finished, minute, unfinished } from './games.ts'

const outDir = mkdtempSync(join(tmpdir(), 'temir-sg-copy-'))
afterAll(() => rmSync(outDir, { recursive: true }))
beforeAll(() => build({
  configFile: false,
  logLevel: 'error',
  ssr: { noExternal: true },
  build: {
    ssr: fileURLToPath(new URL('copy.ts', import.meta.url)),
    outDir,
    rollupOptions: { output: { entryFileNames: 'copy.mjs' } },
  },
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

async function expectKept(store, ids, records) {
  expect(await store.list()).toHaveLength(records.length)
  expect(await Promise.all(ids.map(store.load))).toEqual(ids.map((id, index) => ({ id, record: records[index] })))
}

test('twenty copies that end games at once keep all twenty', async () => {
  const { store, folder, skipped } = openStore()
  const records = Array.from({ length: 20 }, (_, index) => finished(10 * index))
  await expectKept(store, await runCopies(records.map(record => ({ folder, id: newId(), record }))), records)
  expect((await store.best(setupOf(records[0]))).record.score).toBe(Math.max(...records.map(record => record.score)))
  expect(skipped).toEqual([])
})

test('copies that continue one save all keep their result, and one of them its ID', async () => {
  const { store, save, folder } = openStore()
  const id = await save(unfinished(10))
  const records = [50, 100, 150, 200, 250, 300].map(ticks => finished(ticks))
  const ids = await runCopies(records.map(record => ({ folder, id, record })))
  expect(ids).toContain(id)
  await expectKept(store, ids, records)
  expect(filesIn(folder)).toHaveLength(records.length)
})

test.each([
  ['a later save', unfinished(60, minute(1))],
  ['the last save', finished(60, {}, minute(1))],
])('a kill at any moment of %s leaves one whole state', async (_, record) => {
  const earlier = unfinished(10)
  const left = new Set()
  for (let moment = 0; ; moment++) {
    const { store, save, folder, skipped } = openStore()
    const id = await save(earlier)
    const [outcome] = await runCopies([{ folder, id, record, moment }])
    if (outcome !== null)
      break

    const stored = await store.load(id)
    expect([earlier, record]).toContainEqual(stored.record)
    left.add(stored.record.ticks)
    const isOpen = stored.record.cause === null
    expect(await store.newestUnfinished()).toEqual(isOpen ? stored : null)
    expect(await store.best(setupOf(record))).toEqual(isOpen ? null : stored)
    if (isOpen)
      await save(finished(99), id)
    expect(await store.list()).toMatchObject([{ id }])
    expect(skipped).toEqual([])
  }
  expect([...left]).toEqual([earlier.ticks, record.ticks])
})

test.skipIf(process.platform === 'win32')('a read-only folder rejects the save and says why', async () => {
  const { store, folder } = openStore()
  chmodSync(folder, 0o555)
  onTestFinished(() => chmodSync(folder, 0o700))
  const outcomes = await runCopies([{ folder, id: newId(), record: finished(5), withoutRoot: true }])
  expect(outcomes).toEqual([{ error: 'the data folder is read-only' }])
  expect(await store.list()).toEqual([])
})
