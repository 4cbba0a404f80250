import { expect, test } from 'vitest'
import { row, text } from '../../src/app/records/table.ts'
import { storyOf } from '../../src/app/result/ending-wording.ts'
import { screenToContinue, screenToPlayDaily, screenToRace } from '../../src/app/round/start-game.ts'
import { readOfficialGame } from '../../src/battlesnake/read.ts'
import { shortName } from '../../src/modes/short-name.ts'
import { fitColumns } from '../../src/terminal-layout/table.ts'
import { playing, START } from '../support/app.ts'
import { homeWith, playedOut, recordOf, storeIn } from '../support/games.ts'
import { editedLog } from '../support/log.ts'
import { show } from '../support/screens.ts'

const SMALLEST = { columns: 40, rows: 12 }
const VERSIONS = ['the-longest-of-all-snakes-v1', 'the-longest-of-all-snakes-v2']
const headerOf = async app => (await app.lines()).find(line => line.trim())

test.each([
  [['Normal', 'Hard'], 5, ['Norm.', 'Hard']],
  [['Player A', 'Player B'], 3, ['P.A', 'P.B']],
  [['my-snake-v1-final.js', 'my-snake-v2-final.js'], 10, ['my-..v1-fi', 'my-..v2-fi']],
  [['longname', 'longname2', 'longname22'], 6, ['long.e', 'long.2', 'lon.22']],
])('%j cut to %i are %j', (names, width, short) => {
  expect(names.map(name => shortName(name, names, width))).toEqual(short)
})

test.each([
  [40, 'battlesnake', ['human', 'human'], /P\.A 3 ■■■ .*P\.B 3 ■■■/],
  [50, 'versus', ['human', ...VERSIONS], /v1: 3 .*v2: 3/],
])('in %i columns, the header of %s tells %j apart', async (columns, mode, seats, expected) => {
  const platform = { seatBot: () => ({ move: () => 'up' }) }
  const options = { columns, rows: 12, theme: 'emoji', platform }
  const app = show(playing({ mode, seats }, { phase: { name: 'paused' } }), options)
  expect(await headerOf(app)).toMatch(expected)
})

test('a log and a table keep the endings of long names', () => {
  const rename = ({ board }) => board.snakes.forEach(snake => snake.name = `the-longest-of-all-snakes-${snake.name}`)
  const { seats } = readOfficialGame(editedLog(rename)).log.setup.match
  expect(seats.map(name => name.split('..')[1])).toEqual(['bo', 'cy', 'ada'])
  const [{ cells }] = fitColumns({ columns: [text('Maze', 9)], rows: VERSIONS.map(name => row(undefined, name)) }, 38)
  expect(cells).toEqual(['the-longest..v1', 'the-longest..v2'])
})

test('a result has both long names whole', async () => {
  const choice = { mode: 'constrictor', cols: 7, rows: 7, seats: VERSIONS }
  const records = [...'abcdefgh'].map(seed => playedOut({ ...choice, seed }))
  const record = records.find(record => /ran into|met/.test(storyOf({ record }).endings[0].text))
  const platform = { seatBot: () => ({ move: () => 'up' }) }
  const screen = await show({ name: 'over', id: 'a', record, autopilot: { bot: '2' } }, { platform }).text()
  expect(screen).toMatch(/-v\d (ran into|met)/)
  expect(screen).not.toContain('...')
})

test('health is a bar beside the size, and it drains', async () => {
  const record = playedOut({ mode: 'battlesnake', cols: 11, rows: 11, seats: ['1', '1'] }, game => game.ticks === 1)
  const app = show({ name: 'replay', record, isPaused: true, back: { name: 'home' } })
  expect(await headerOf(app)).toContain('A 3 ##### 100hp')
  const starve = ({ board }) => board.snakes.forEach((snake, seat) => snake.health = [5, 50, 100][seat])
  const { log } = readOfficialGame(editedLog(starve))
  const header = await headerOf(show({ name: 'replay', record: log, back: { name: 'home' } }, SMALLEST))
  expect(header).toMatch(/\d \+-- .*\d #\+- .*\d ###/)
})

test.each([['Young', 'Young'], ['You', '"You"']])('a rival named %s is not taken for the player', (name, shown) => {
  const seats = [name, name === 'You' ? 'Young' : 'You']
  const endings = [...'abcdefgh'].flatMap((seed) => {
    return storyOf({ record: playedOut({ mode: 'constrictor', cols: 7, rows: 7, seats, seed }) }).endings
  })
  expect(endings.map(({ text }) => text).join('\n')).toMatch(new RegExp(`(ran into|met) ${shown}`))
})

const unfinished = recordOf({}, game => game.score === 10)

test.each([
  ['not today\'s daily', screenToPlayDaily('2026-03-01', START)],
  ['it cannot be a best', screenToContinue({ id: null, record: unfinished }, START)],
  ['it earns no stars', screenToRace({ ...playing({ mode: 'campaign', stage: 1 }).record, imported: true }, START)],
])('before the first move, the board says "Practice: %s"', async (reason, screen) => {
  for (const size of [{}, SMALLEST]) {
    const app = show(screen, size)
    expect(await app.text()).toContain(`Practice: ${reason}`)
  }
})

test('today\'s daily is not called practice', async () => {
  expect(await show(screenToPlayDaily('2026-03-14', START)).text()).not.toContain('Practice')
})

test('a narrow Log gives the date and the stage of the selected game', async () => {
  const record = { ...playedOut({ mode: 'campaign', stage: 1 }), date: START.toISOString() }
  const app = show({ name: 'records', tab: 2 }, { ...SMALLEST, store: storeIn((await homeWith(record)).home) })
  await app.settle()
  expect((await app.lines()).map(line => line.trim())).toContain('2026-03-14 12:00, stage 1')
})
