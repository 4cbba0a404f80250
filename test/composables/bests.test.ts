import { expect, test } from 'vitest'
import { noteOf } from '../../src/app/note.ts'
import { screenToRace } from '../../src/app/starts.ts'
import { TABS } from '../../src/app/tables.ts'
import { builtInMaze } from '../../src/index.ts'
import { checkRecord } from '../../src/records/parse.ts'
import { openApp, START } from '../support/app.ts'
import { homeWith, playedOut, recordOf, storeIn } from '../support/games.ts'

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
    return app.game.records.table.rows.map(row => row.heading ?? row.cells().join(' ').replace(/ \d+-\d\d-\d\d$/, ''))
  }
  return { ...app, ids, rowsOf }
}

test('Records opens on the top five of each set of rules, with the log one key away', async () => {
  const open = scored(20, { wrap: true })
  const app = await openRecords([...[0, 30, 10, 60, 20, 50, 40].map(score => scored(score)), open])
  expect(app.game.records.chosen.game.score).toBe(20)
  expect(app.rowsOf('Top').map(row => row.split(' bronze')[0])).toEqual([
    'classic 18x8, normal, open edges', '1 20', 'classic 18x8, normal', '1 60', '2 50', '3 40', '4 30', '5 20',
  ])
  app.press('down')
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
  expect(app.rowsOf('Mazes').slice(0, 2)).toEqual(['pillars - - -', 'compass silver 170'])
  const count = cause => rounds.filter(round => round.cause === cause).length
  const matches = { won: '1-0', lost: '0-1', draw: '0-0' }[last.cause]
  expect(app.rowsOf('Rivals').slice(1, 3))
    .toEqual([`easy ${matches} ${count('won')}-${count('lost')} ${count('draw')}`, 'normal 0-0 0-0 0'])
  expect(app.rowsOf('Daily').slice(0, 3)).toEqual(['Streak 1, longest 3', '2026-03-14 - - -', '2026-03-13 30 bronze 2'])
})

test('a friend\'s game that was raced can be raced, replayed and exported again', async () => {
  const friends = scored(40)
  const race = openApp(screenToRace(friends, START))
  race.press('up')
  race.clock.advance(5000)
  const written = []
  const writeJson = async (name, text) => written.push(checkRecord(JSON.parse(text))) && `/here/temir-sg-${name}.json`
  const app = await openRecords([race.game.round.record], { host: { writeJson } })
  expect(app.rowsOf('Races')).toEqual([`classic 18x8 40 ${race.engine().score}`])
  app.press('x')
  await app.settle()
  expect(noteOf(app.game).text).toBe(`Wrote /here/temir-sg-${app.ids[0]}-ghost.json`)
  expect(written[0].turns).toBe(friends.turns)
  app.press('r')
  await app.settle()
  expect(app.game.round.record.ghost).toMatchObject({ score: 40, turns: friends.turns })
})

test('an export that fails says why', async () => {
  const writeJson = () => Promise.reject(new Error('the disk is full'))
  const app = await openRecords([scored(10)], { host: { writeJson } })
  app.press('x')
  await app.settle()
  expect(noteOf(app.game).text).toBe('Not written: the disk is full')
})

test('a game is deleted only after a yes, and a day with no game left leaves the streak', async () => {
  const app = await openRecords([scored(10), daily('2026-03-14', 10)])
  app.press('g', 'd')
  expect(noteOf(app.game).text).toBe('Delete this game for good?')
  app.press('enter', 'd', 'n', 'y')
  await app.settle()
  expect(await app.store.list()).toHaveLength(2)
  app.press('d', 'y')
  await app.settle()
  expect([app.game.records.table.rows.length, await app.store.dailyDays()]).toEqual([1, []])
})

test('with no solo score, Records opens on the first page that has a game', async () => {
  const app = await openRecords([playedOut({ mode: 'campaign', stage: 1 })])
  expect([TABS[app.game.records.tab].name, app.game.records.chosen.game.stage.number]).toEqual(['Stars', 1])
})

test('a maze is known by its walls: namesakes have a row each, and a copy shares its original\'s', async () => {
  const inMaze = (original, name, score) => scored(score, { mode: 'maze', maze: { ...builtInMaze(original), name } })
  const games = [inMaze('pillars', 'pillars', 10), inMaze('pillars', 'copy.txt', 20)]
  const app = await openRecords([...games, inMaze('gem', 'cave.txt', 30), inMaze('rooms', 'cave.txt', 40)])
  expect(app.rowsOf('Mazes').filter(row => row.includes('bronze')))
    .toEqual(['pillars bronze 20', 'cave.txt bronze 40', 'cave.txt bronze 30'])
})
