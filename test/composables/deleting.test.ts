// Deleting removes the game that the player meant, all of it, and for good.
import { expect, test } from 'vitest'
import { LOG_TAB } from '../../src/app/records/tabs.ts'
import { noteOf } from '../../src/app/status/footer-note.ts'
import { inOrder } from '../../src/records/in-order.ts'
import { act, confirm, openApp, playing, START } from '../support/app.ts'
import { homeWith, recordOf, storeIn } from '../support/games.ts'
import { scratchFolder } from '../support/terminal.ts'

const VERSUS = { mode: 'versus', seats: ['human', '1'] }
const LOG = { name: 'records', tab: LOG_TAB }

const at = (minute, record) => ({ ...record, date: new Date(START.getTime() + minute * 60_000).toISOString() })
const scored = (score, choice = {}) => recordOf(choice, game => game.score === score, { crash: true })
const idsIn = async ({ store }) => (await store.list()).map(({ id }) => id)

async function openRecords(records, screen = LOG) {
  const { home, ids } = await homeWith(...records.map((record, minute) => at(minute, record)))
  const app = openApp(screen, { store: storeIn(home) })
  await app.settle()
  return { ...app, ids }
}

async function showLog(app) {
  app.game.open(LOG)
  await app.settle()
}

/** A store whose saves or deletions fail while `disk` says so. */
function flakyStore(disk) {
  const store = storeIn(scratchFolder())
  const refuse = async () => { throw new Error('the disk refuses') }
  async function remove(id) {
    disk.onRemove?.()
    return disk.isLocked ? refuse() : store.remove(id)
  }
  return inOrder({ ...store, remove, save: game => disk.isFull ? refuse() : store.save(game) })
}

/** A game whose first save is in the log, and whose second has failed. */
async function halfSaved(disk) {
  const app = openApp(playing(), { store: flakyStore(disk) })
  await act(app, ['up'], 250)
  await act(app, ['p'])
  disk.isFull = true
  await act(app, ['p'], 250)
  await showLog(app)
  return app
}

test.each([0, 25, 300])('the question names the game, and keys that come %i ms apart do not answer it', async (ms) => {
  const app = await openRecords([scored(10)])
  for (const key of 'dy345678y9')
    await act(app, [key], ms)
  expect(await idsIn(app)).toEqual(app.ids)
  expect(noteOf(app.game))
    .toEqual({ text: 'Delete classic, 18x8, 10 pts, 2026-03-14 12:00, for good?', brief: 'Delete classic, 10 pts?' })
  await confirm(app)
  expect(await idsIn(app)).toEqual([])
})

test.each([['Log', LOG_TAB], ['Bests', 0]])('the cursor in %s stays on its game when rows move', async (_, tab) => {
  const app = await openRecords([scored(10), scored(20, { speed: 12 })], { name: 'records', tab })
  await act(app, ['down'])
  const bookmark = JSON.parse(JSON.stringify(app.game.bookmark()))
  await app.store.save({ id: 'another2', record: at(5, scored(30, { speed: 5 })) })
  app.game.saves.refresh()
  const reloaded = openApp(bookmark, { store: app.store })
  await app.settle()
  for (const { game } of [app, reloaded])
    expect([game.records.cursor, game.records.chosen.game.id]).toEqual([2, app.ids[0]])
})

test('a game that another copy has played on since the list was read is not deleted', async () => {
  const app = await openRecords([recordOf({}, game => game.ticks === 2)])
  await app.store.save({ id: app.ids[0], record: scored(30) })
  await confirm(app, 'd')
  expect(noteOf(app.game).text).toBe('Not deleted: it was continued elsewhere')
  expect(app.game.records.chosen.game).toMatchObject({ id: app.ids[0], score: 30 })
})

test('a match loses the rounds that another copy has saved since the list was read', async () => {
  const other = openApp(playing(VERSUS))
  await act(other, [], 30_000)
  const app = openApp(LOG, { store: other.store })
  await app.settle()
  await act(other, ['enter'], 30_000)
  await confirm(app, 'd')
  expect([noteOf(app.game).text, await idsIn(app)]).toEqual(['Deleted the match', []])
})

test('a match loses a round that is waiting to be saved', async () => {
  const disk = {}
  const app = openApp(playing(VERSUS), { store: flakyStore(disk) })
  await act(app, [], 30_000)
  disk.isFull = true
  await act(app, ['enter'], 30_000)
  await showLog(app)
  await confirm(app, 'd')
  expect([app.game.saves.unsaved, await idsIn(app)]).toEqual([[], []])
})

test('a failed save that is retried during the deletion does not bring the game back', async () => {
  const disk = {}
  const app = await halfSaved(disk)
  disk.onRemove = () => {
    disk.isFull = false
    app.game.saves.refresh()
  }
  await confirm(app, 'd')
  expect([app.game.saves.unsaved, await idsIn(app)]).toEqual([[], []])
})

test('a deletion that fails loses no move that was waiting to be saved', async () => {
  const disk = { isLocked: true }
  const app = await halfSaved(disk)
  const [{ record }] = app.game.saves.unsaved
  await confirm(app, 'd')
  expect(noteOf(app.game).text).toBe('Not deleted: the disk refuses')
  disk.isFull = false
  await act(app, [], 2000)
  expect(await app.store.list()).toMatchObject([{ ticks: record.ticks }])
})

test('of two games that began with one ID, only the deleted one loses its waiting save', async () => {
  const disk = {}
  const app = await halfSaved(disk)
  const [{ id, record }] = app.game.saves.unsaved
  disk.isFull = false
  const forkId = await app.store.save({ id, record: { ...record, ticks: 1, turns: 'd' } })
  const theirs = { id, record: { ...record, ticks: 2, turns: 'd' } }
  disk.isFull = true
  await app.game.saves.remove(forkId)
  expect(app.game.saves.unsaved).toMatchObject([{ record }])

  disk.isFull = false
  await app.store.save(theirs)
  disk.isFull = true
  app.game.saves.keep({ id, record: { ...theirs.record, ticks: 3 } })
  await app.settle()
  await app.game.saves.remove((await app.store.locate(theirs)).id)
  expect(app.game.saves.unsaved).toEqual([])
})
