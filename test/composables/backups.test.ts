import { expect, test } from 'vitest'
import { paste } from '../../src/app/controls/index.ts'
import { SIZES } from '../../src/modes/index.ts'
import { backupText } from '../../src/records/backup/format.ts'
import { openApp } from '../support/app.ts'
import { recordOf, seedWithNoMeal, storeIn } from '../support/games.ts'
import { scratchFolder, until } from '../support/terminal.ts'

const ID = 'abcdefgh'
const record = recordOf({}, game => game.ticks === 3)

test('a backup has the games that could not be saved', async () => {
  const written = []
  const store = { ...storeIn(scratchFolder()), save: () => Promise.reject(new Error('the disk is full')) }
  const platform = { writeJson: async (...args) => String(written.push(args)) }
  const app = openApp({ name: 'records' }, { store, platform, unsaved: [{ id: ID, record }] })
  app.press('b')
  await app.settle()
  expect(written).toEqual([['backup-2026-03-14', expect.stringContaining('"id":"abcdefgh"'), 'jsonl']])
})

test('Esc stops an import in the middle of a long game, and says so', async () => {
  const long = { ...recordOf({ mode: 'arcade', ...SIZES.standard, seed: seedWithNoMeal() }, () => true), ticks: 1e8 }
  const games = [...Array.from({ length: 99 }, (_, n) => ({ id: `game${1000 + n}`, record })), { id: ID, record: long }]
  const localFiles = { find: async () => [], read: async () => Buffer.from(backupText({ games, mazes: [] })) }
  const app = openApp({ name: 'records', tab: 2 }, { platform: { localFiles } })
  app.press('i')
  paste(app.game, 'all.jsonl')
  await until(() => expect(app.game.backups.progress).toBe(0.99))
  app.press('escape')
  await until(() => expect(app.game.notice.brief).toBe('Import stopped'))
  await app.settle()
  expect(app.game.records.table.rows).toHaveLength(99)
})
