// Version 0.1.0 wrote the folder, and listed it in the file beside it. Neither is ever to be updated.
import { cpSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { streaksOf } from '../../src/modes/index.ts'
import { setupOf } from '../../src/records/record.ts'
import { Recorder } from '../../src/records/recorder.ts'
import { filesIn, openStore } from './folders.ts'
import { crash, forage } from './games.ts'

const FIXTURE = join(import.meta.dirname, '../fixtures/data-0.1.0')
const LISTED = readFileSync(`${FIXTURE}.jsonl`, 'utf8').trim().split('\n').map(line => JSON.parse(line))
const BESTS = 'faj8z6pe 59dupuey g86f7s66 ek9uv5vy w8txkgdj 8d2avj7e 444gezz5 h5fv2kgz psqp7uvd'.split(' ')
const [IN_SAVING, IN_SUBFOLDER] = ['6jdszfxc', '8ungwbhh']

function openCopy() {
  const opened = openStore()
  cpSync(FIXTURE, opened.folder, { recursive: true })
  return opened
}

test('a data folder of 0.1.0 opens whole', async () => {
  const { store, skipped } = openCopy()
  expect(await store.list()).toMatchObject(LISTED)
  const bests = new Set()
  for (const { id, score, cause } of LISTED) {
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
  const { store, save, folder, skipped } = openCopy()
  const count = filesIn(folder).length
  for (const id of [IN_SAVING, IN_SUBFOLDER]) {
    const newest = await store.newestUnfinished()
    expect(newest.id).toBe(id)
    const recorder = forage(new Recorder(newest.record), 10)
    expect(await save(recorder.toRecord(new Date()), id)).toBe(id)
    expect(await save(crash(recorder).toRecord(new Date()), id)).toBe(id)
    expect(await store.load(id)).toMatchObject({ record: { ticks: recorder.game.ticks } })
  }
  expect([(await store.list()).length, filesIn(folder).length, skipped]).toEqual([LISTED.length, count, []])
})
