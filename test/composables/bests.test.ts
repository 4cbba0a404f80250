import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { LOG_TAB, TABS } from '../../src/app/records/tabs.ts'
import { screenToRace } from '../../src/app/round/start-game.ts'
import { noteOf } from '../../src/app/status/footer-note.ts'
import { builtInMaze, BUILT_IN_MAZES } from '../../src/index.ts'
import { confirm, openApp, playing, START } from '../support/app.ts'
import { homeWith, playedOut, recordOf, storeIn } from '../support/games.ts'
import { scratchFolder } from '../support/terminal.ts'

const ALL_MAZES = `+ ${BUILT_IN_MAZES.length} mazes to try`

/** A game that stops with just this score. */
const scored = (score, choice = {}) => ({ ...recordOf(choice, game => game.score === score), cause: 'quit' })
const daily = (day, score) => scored(score, { mode: 'daily', day })

async function openRecords(records, options = {}) {
  const dated = records.map((record, index) => ({ ...record, date: new Date(+START + index).toISOString() }))
  const { home, ids } = await homeWith(...dated)
  const app = openApp({ name: 'records' }, { store: storeIn(home), ...options })
  await app.settle()
  function rowsOf(tab) {
    app.game.records.showTab(TABS.findIndex(({ name }) => name === tab))
    return app.game.records.table.rows.map(row => row.cells().join(' ').trim().replace(/ \d+-\d\d-\d\d$/, ''))
  }
  return { ...app, ids, rowsOf }
}

test('Records opens on the best of each set of rules, with the log one key away', async () => {
  const open = scored(20, { wrap: true, speed: 12 })
  const app = await openRecords([...[0, 30, 10, 60, 20, 50, 40].map(score => scored(score)), open])
  expect(app.game.records.chosen.game.score).toBe(20)
  expect(app.rowsOf('Bests').slice(0, 4))
    .toEqual(['classic 18x8, fast, open 20 bronze', 'classic 18x8 60 bronze', 'Mazes Best Medal Date', ALL_MAZES])
  app.press('down', 'down')
  expect(app.game.records.cursor).toBe(3)
  app.press('up')
  expect(app.game.records.chosen.game.score).toBe(60)
  app.press('g')
  const marks = app.game.records.table.rows.map(row => row.cells().at(-1) && row.game.score)
  expect(marks).toEqual([20, '', '', '', 60, '', '', ''])
})

test('each maze has its medal, each rival its results, and the dailies their streaks', async () => {
  const rounds = ['a', 'b', 'c'].map(seed => playedOut({ mode: 'versus', seats: ['human', '1'], seed }))
  const last = { ...rounds[0], match: { ...rounds[0].match, wins: rounds[0].match.wins.map(wins => 3 * wins) } }
  const days = ['03-09', '03-10', '03-11', '03-13'].map(day => daily(`2026-${day}`, 10))
  const maze = scored(170, { mode: 'maze', maze: builtInMaze('compass') })
  const app = await openRecords([maze, last, ...rounds.slice(1), ...days, daily('2026-03-13', 30)])
  expect(app.rowsOf('Bests').slice(0, 2)).toEqual(['compass 170 silver', '+ 9 mazes to try'])
  const count = cause => rounds.filter(round => round.cause === cause).length
  const matches = { won: '1-0', lost: '0-1', draw: '0-0' }[last.cause]
  expect(app.rowsOf('Bests').slice(2))
    .toEqual(['You against Matches Rounds Drawn', `easy ${matches} ${count('won')}-${count('lost')} ${count('draw')}`])
  expect(app.rowsOf('Daily').map(row => row.slice(8)))
    .toEqual(['14 - - -', '13 30 bronze 2', '12 - - -', '11 10 bronze 1', '10 10 bronze 1', '09 10 bronze 1'])
  expect(app.game.records.table.totals).toEqual({ Streak: 1, Longest: 3 })
})

test('Enter plays a maze that has no game, at the remembered speed', async () => {
  const app = await openRecords([scored(10)], { preferences: { speed: 'slow' } })
  app.press('down', 'enter', 'down', 'down', 'enter')
  expect(app.game.round.setup).toMatchObject({ mode: 'maze', maze: 'compass', options: { startSpeed: 5 } })
})

test.each([[[], '2026-03-14', undefined], [['down'], '2026-03-13', true]])(
  'Enter plays a day that has no game, and a past day is practice',
  async (keys, day, practice) => {
    const app = await openRecords([daily('2026-03-12', 10)])
    app.press(...keys, 'enter')
    expect([app.game.round.record.day, app.game.round.record.practice]).toEqual([day, practice])
  },
)

test('practice shows on its day, but neither counts nor makes the calendar longer', async () => {
  const practice = ['2020-01-01', '2026-03-13'].map(day => ({ ...daily(day, 20), practice: true }))
  const app = await openRecords([...practice, daily('2026-03-12', 10)])
  expect(app.rowsOf('Daily')).toEqual(['2026-03-14 - - -', '2026-03-13 20 practice -', '2026-03-12 10 bronze 1'])
  expect(app.game.records.table.totals).toEqual({ Streak: 0, Longest: 1 })
})

test('a match is one row of the log, which opens to its rounds and is deleted whole', async () => {
  const app = openApp(playing({ mode: 'versus', seats: ['human', '1'] }))
  for (const key of ['enter', 'enter', 'm']) {
    app.clock.advance(30_000)
    app.press(key)
  }
  app.game.open({ name: 'records', tab: LOG_TAB })
  await app.settle()
  const listed = () => app.game.records.table.rows.map(row => [3, 6, 8].map(x => row.cells()[x]).join(' '))
  expect(listed()).toEqual(['+ versus 0-3 lost'])
  app.press('enter')
  expect(listed()).toEqual(['- versus 0-3 lost', '  round 0-1 lost', '  round 0-2 lost', '  round 0-3 lost'])
  app.press('d')
  expect(noteOf(app.game).text).toBe('Delete the versus match, 0-3, 2026-03-14 12:01, for good?')
  await confirm(app)
  expect(await app.store.list()).toEqual([])
})

test('the rounds of a match from 0.2.0 are one row too, although their IDs have nothing in common', async () => {
  const home = scratchFolder()
  cpSync(join(import.meta.dirname, '../fixtures/data-0.2.0'), home, { recursive: true })
  const app = openApp({ name: 'records', tab: LOG_TAB }, { store: storeIn(home) })
  await app.settle()
  const matches = app.game.records.table.rows.map(({ rounds }) => rounds?.map(({ seed }) => seed))
  expect(matches).toContainEqual(['team#7', 'team#8'])
})

test('an unfinished race is not among the bests, so Records opens on the log', async () => {
  const race = openApp(screenToRace(scored(40), START))
  race.press('up')
  race.clock.advance(200)
  const app = await openRecords([race.game.round.record])
  expect(app.game.records.tab).toBe(LOG_TAB)
  app.press('g')
  expect(app.game.records.tab).toBe(LOG_TAB)
  expect(app.rowsOf('Bests')).toEqual([ALL_MAZES])
})

test('an export that fails says why', async () => {
  const writeJson = () => Promise.reject(new Error('the disk is full'))
  const app = await openRecords([scored(10)], { platform: { writeJson } })
  app.press('x')
  await app.settle()
  expect(noteOf(app.game).text).toBe('Not written: the disk is full')
})

test('a game is deleted only after a yes, and a day with no game left leaves the streak', async () => {
  const app = await openRecords([scored(10), daily('2026-03-14', 10)])
  app.press('g', 'd')
  expect(noteOf(app.game).text).toMatch(/^Delete /)
  app.press('enter', 'd', 'n', 'y')
  await app.settle()
  expect(await app.store.list()).toHaveLength(2)
  await confirm(app, 'd')
  expect([app.game.records.table.rows.length, await app.store.dailyDays()]).toEqual([1, []])
})

test('with no solo score, Records opens on the first page that has a game', async () => {
  const app = await openRecords([daily('2026-03-14', 10)])
  expect([TABS[app.game.records.tab].name, app.game.records.chosen.game.score]).toEqual(['Daily', 10])
})

test('a maze is known by its walls: namesakes have a row each, and a copy shares its original\'s', async () => {
  const inMaze = (original, name, score) => scored(score, { mode: 'maze', maze: { ...builtInMaze(original), name } })
  const games = [inMaze('pillars', 'pillars', 10), inMaze('pillars', 'copy.txt', 20)]
  const app = await openRecords([...games, inMaze('gem', 'cave.txt', 30), inMaze('rooms', 'cave.txt', 40)])
  expect(app.rowsOf('Bests').filter(row => row.includes('bronze')))
    .toEqual(['pillars 20 bronze', 'cave.txt 40 bronze', 'cave.txt 30 bronze'])
})

test('with no games, Bests says so, and lists no mazes', async () => {
  const app = await openRecords([])
  expect([app.rowsOf('Bests'), app.game.records.notice]).toEqual([[], 'No games yet. Go and play one!'])
})
