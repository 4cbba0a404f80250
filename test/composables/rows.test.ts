// Every action in Records acts on what its row shows.
import { join } from 'node:path'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { controlsOf } from '../../src/app/controls/index.ts'
import { LOG_TAB, TABS } from '../../src/app/records/tabs.ts'
import { fromCode } from '../../src/records/code/index.ts'
import { diskFiles } from '../../src/records/disk/disk-files.ts'
import { createStore } from '../../src/records/filing/store.ts'
import { memoryFiles } from '../../src/records/indexed-db/memory-files.ts'
import { parseRecord } from '../../src/records/parse.ts'
import { runOf } from '../../src/records/record.ts'
import { seenFrom } from '../../src/records/recorder.ts'
import { copyFiles } from '../records/places.ts'
import { act, confirm, fakeClock, openApp, START } from '../support/app.ts'
import { playedOut, recordOf } from '../support/games.ts'
import { until } from '../support/terminal.ts'

const at = (minute, record) => ({ ...record, date: new Date(START.getTime() + minute * 60_000).toISOString() })
const scored = score => recordOf({}, game => game.score === score, { crash: true })
const ghost = runOf(scored(50))
const RACES = [at(0, { ...scored(30), ghost }), at(1, { ...scored(10), ghost })]

async function openRecords(store, tab, options = {}) {
  const written = []
  const writeJson = async (_, text) => String(written.push(text))
  const app = openApp({ name: 'records', tab }, { store, platform: { writeJson }, ...options })
  await app.settle()
  const rows = () => app.game.records.table.rows
  return { ...app, written, rows, lines: () => rows().map(row => row.cells().join(' ')) }
}

async function storeWith(records) {
  const store = createStore(memoryFiles())
  await store.add({ games: records.map((record, n) => ({ id: `${n}`.repeat(8), record })), mazes: [] })
  return store
}

const actionsIn = ({ game }) => controlsOf(game).map(({ id }) => id)

async function importText(app, text) {
  app.game.backups.importFile(Buffer.from(text))
  await until(() => expect(app.game.backups.report).not.toBeNull())
  expect(app.game.backups.report.problems).toEqual([])
  await act(app, ['enter'])
}

test('for any row of any page, export, delete and import leave the records as they were', async () => {
  const files = memoryFiles()
  for (const version of ['0.2.0', '0.3.0', '0.4.0'])
    await copyFiles(diskFiles(join(import.meta.dirname, `../fixtures/data-${version}`)), files)
  const store = createStore(files)
  // Import refuses a match of bots, and the game never stores one.
  await store.remove('tinybrd2')
  const app = await openRecords(store, 0, { clock: fakeClock({ start: new Date(2027, 0, 2) }) })
  const { records } = app.game
  const factsOf = () => Promise.all([store.list(), store.stars(), store.newestUnfinished()])
  const before = await factsOf()
  const kinds = new Set()

  await fc.assert(fc.asyncProperty(fc.nat(TABS.length - 1), fc.nat(), fc.boolean(), async (tab, place, opens) => {
    records.showTab(tab)
    records.choose(place % app.rows().length)
    if (opens && records.chosen.group) {
      records.toggleGroup(records.chosen.group.id)
      records.choose(records.cursor + 1)
    }
    const row = records.chosen
    fc.pre(row.game !== undefined)
    kinds.add(row.isTotal ? 'total' : row.isRace ? 'race' : row.rounds ? 'match' : row.game.match ? 'round' : 'game')
    expect(actionsIn(app).filter(id => id === 'export' || id === 'delete')).toHaveLength(row.isTotal ? 0 : 2)
    if (row.isTotal)
      return
    await act(app, ['x'])
    await confirm(app, 'd')
    expect((await store.list()).map(({ id }) => id)).not.toContain(row.game.id)
    await importText(app, app.written.at(-1))
    expect(await factsOf()).toEqual(before)
  }), { seed: 1, numRuns: 60 })
  expect(kinds).toEqual(new Set(['total', 'race', 'match', 'round', 'game']))
})

test('a Races row replays, shares, exports and deletes the race that it shows, and races its ghost again', async () => {
  const app = await openRecords(await storeWith(RACES), 0)
  await act(app, ['end'])
  expect(app.lines().at(-1)).toBe('classic 18x8 30 50 2026-03-14')
  await act(app, ['y'])
  await act(app, ['x'])
  expect([fromCode(app.sent[0]).score, parseRecord(app.written[0])]).toEqual([30, RACES[0]])

  await act(app, ['v'])
  app.game.replay.seek(5)
  expect([app.game.replay.record.score, app.game.scene.ghost.ticks]).toEqual([30, 5])
  await act(app, ['escape'])
  await confirm(app, 'd')
  expect(await app.store.list()).toMatchObject([{ score: 10 }])
  await act(app, ['end', 'r'])
  expect(app.game.round.record.ghost).toEqual(ghost)
})

test('a shared message goes when another row is selected, also if it is still on its way', async () => {
  const app = await openRecords(await storeWith(RACES), LOG_TAB)
  await act(app, ['y'])
  expect(app.game.sharing.outcome).toBe('refused')
  await act(app, ['down'])
  expect(app.game.sharing.outcome).toBeNull()
  await act(app, ['y', 'up'])
  expect(app.game.sharing.outcome).toBeNull()
})

test('the Log lists a game that could not be saved, and exports it', async () => {
  const store = { ...createStore(memoryFiles()), save: () => Promise.reject(new Error('the disk is full')) }
  const app = await openRecords(store, undefined, { unsaved: [{ id: 'abcdefgh', record: RACES[0] }] })
  expect(app.lines()).toEqual([expect.stringMatching(/^abcdefgh .* 30 .* unsaved/)])
  await act(app, ['x'])
  expect(parseRecord(app.written[0])).toEqual(RACES[0])
})

test('an import selects the first row that it has added', async () => {
  const app = await openRecords(await storeWith(RACES), 0)
  await act(app, ['end'])
  await importText(app, JSON.stringify(scored(70)))
  expect(app.game.records.chosen.game.score).toBe(70)
})

test('live rounds have totals of their own, whatever the host calls itself, and watched ones have none', async () => {
  const round = playedOut({ mode: 'versus', seats: ['human', 'human'] })
  const live = { ...round, match: { ...round.match, live: { seat: 0, names: ['hard', 'Bob'] } } }
  const againstHard = playedOut({ mode: 'versus', seats: ['human', '3'] })
  const app = await openRecords(await storeWith([againstHard, seenFrom(live, 1), at(0, seenFrom(live, null))]), 0)
  const totalOf = ({ cause }) => `hard 0-0 ${+(cause === 'won')}-${+(cause === 'lost')} ${+(cause === 'draw')}`
  expect(app.lines().slice(-4)).toEqual([
    'You against Matches Rounds Drawn', totalOf(againstHard),
    'Live against Matches Rounds Drawn', totalOf(seenFrom(live, 1)),
  ])
  await act(app, ['g'])
  expect(app.lines().filter(line => line.includes('watched'))).toHaveLength(1)
})
