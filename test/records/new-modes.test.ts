// What must hold for a mode that does not exist yet.
import { expect, onTestFinished, test } from 'vitest'
import { MODE_TABLE } from '../../src/modes/table.ts'
import { versionFor } from '../../src/records/record.ts'
import { openStore } from './folders.ts'
import { begin, finished } from './games.ts'

function addMode(name, changes = {}) {
  MODE_TABLE[name] = { ...MODE_TABLE.classic, ...changes }
  onTestFinished(() => { delete MODE_TABLE[name] })
}

test.each(['timeAttack', 'time_attack', '2048', 'daily-sprint'])('a game of the mode %s is listed', async (mode) => {
  addMode(mode)
  const { store, save } = openStore()
  const id = await save({ ...finished(10), mode })
  expect(await store.list()).toMatchObject([{ id, mode }])
  expect(await store.dailyDays()).toEqual([])
})

test('a game from a position has version 3, or that of its mode if that is newer', () => {
  addMode('newer', { recordVersion: () => 4 })
  const recorder = begin()
  const record = { ...recorder.toRecord(), position: recorder.game.position() }
  expect([versionFor(record), versionFor({ ...record, mode: 'newer' })]).toEqual([3, 4])
})
