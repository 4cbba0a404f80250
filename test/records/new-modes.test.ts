// What must hold for a mode that does not exist yet.
import { expect, onTestFinished, test } from 'vitest'
import { MODE_TABLE } from '../../src/modes/table.ts'
import { openStore } from './folders.ts'
import { finished } from './games.ts'

function addMode(name) {
  MODE_TABLE[name] = MODE_TABLE.classic
  onTestFinished(() => { delete MODE_TABLE[name] })
}

test.each(['timeAttack', 'time_attack', '2048', 'daily-sprint'])('a game of the mode %s is listed', async (mode) => {
  addMode(mode)
  const { store, save } = openStore()
  const id = await save({ ...finished(10), mode })
  expect(await store.list()).toMatchObject([{ id, mode }])
  expect(await store.dailyDays()).toEqual([])
})
