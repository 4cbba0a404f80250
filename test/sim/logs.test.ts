import { expect, test } from 'vitest'
import { snapshotOf } from '../../src/app/board/snapshot.ts'
import { tagsOf } from '../../src/app/board/tags.ts'
import { noteOf } from '../../src/app/status/footer-note.ts'
import { statsOf } from '../../src/app/status/header-stats.ts'
import { loggedRequest } from '../../src/battlesnake/log.ts'
import { readOfficialGame } from '../../src/battlesnake/read.ts'
import { positionText } from '../../src/records/record.ts'
import { openApp } from '../support/app.ts'
import { editedLog, LOG_TEXT, logLines, requestAt, textOf } from '../support/log.ts'

const { log } = readOfficialGame(LOG_TEXT)

function openLog(text, extras = {}) {
  // The window gets its screen as JSON.
  const record = JSON.parse(JSON.stringify(readOfficialGame(text).log))
  const app = openApp({ name: 'replay', record, back: { name: 'home' }, ...extras })
  const snakeStats = () => statsOf(app.game).filter(({ seat }) => seat !== undefined)
  return { ...app, header: () => snakeStats().map(({ label, value }) => `${label} ${value}`) }
}

test.each([
  ['pretty-printed', textOf(logLines(), 2)],
  ['as one array', JSON.stringify(logLines(), null, 2)],
  ['with CRLF and empty lines', LOG_TEXT.replaceAll('\n', '\r\n\r\n')],
  ['with unknown fields', editedLog(request => request.note = { text: '}" {[\\' })],
  ['without its first line', textOf(logLines().slice(1))],
  ['with a turn twice', textOf(logLines().toSpliced(1, 0, requestAt(14)))],
])('a log is the same game %s', (_, text) => {
  expect(readOfficialGame(text).log).toEqual(log)
})

test('a log that is one array also plays up to its last whole turn', () => {
  const text = JSON.stringify(logLines().slice(0, 4), null, 2).slice(0, -20)
  expect(readOfficialGame(text).log.warnings).toEqual(['The file is cut off after turn 15.'])
})

test.each([0, 2])('a log with an indent of %i plays up to its last whole turn, wherever it is cut off', (indent) => {
  const [whole, last] = [textOf(logLines().slice(0, 3), indent), textOf([requestAt(16)], indent)]
  for (let length = 1; length < last.length - 1; length += 53) {
    const { positions, winner, warnings } = readOfficialGame(whole + last.slice(0, length)).log
    expect([positions.length, winner, warnings]).toEqual([2, null, ['The file is cut off after turn 15.']])
  }
})

const extraSnakes = [...'defghi'].map((id, x) => ({ id, health: 9, body: [{ x, y: 0 }] }))

test.each([
  ['it has squads', editedLog(({ board }) => board.snakes.forEach(snake => snake.squad = 'red'))],
  ['it has 9 snakes', editedLog(({ board }) => board.snakes.push(...extraSnakes))],
  ['line 16: Another game starts here', LOG_TEXT + LOG_TEXT],
  ['line 3: Turn 16 follows turn 14', textOf(logLines().toSpliced(2, 1))],
  ['line 2 is not valid JSON', LOG_TEXT.replace('"board":{', '"board":{{')],
  ['line 1 is not valid JSON', `body: ${LOG_TEXT}`],
  ['line 5: The Battlesnake request is damaged', editedLog(request => request.turn === 17 && delete request.you)],
  ['cut off before it has one whole turn', LOG_TEXT.slice(0, 600)],
  ['line 1 is over 4 MB', `{"board":[${'{},'.repeat(1_500_000)}{}]}`],
  ['line 2: Another game starts here', textOf([logLines()[0], logLines()[0]])],
  ['has no turn', textOf(logLines().slice(0, 1))],
])('a file is refused with its cause: %s', (cause, text) => {
  expect(() => readOfficialGame(text)).toThrow(cause)
})

test('the request for a seat is the logged one, with that snake as `you`', () => {
  const request = { ...requestAt(20), unknown: [1] }
  const game = readOfficialGame(editedLog(each => each.unknown = [1]))
  expect([1, 2].map(seat => loggedRequest(game, 20, seat)))
    .toEqual(request.board.snakes.map(you => ({ ...request, you })))
})

test('a snake keeps its seat when another dies, and a death has no crash and no cause', () => {
  const { game, press, header } = openLog(LOG_TEXT, { tick: 15, isPaused: true })
  const before = snapshotOf(game.scene)
  expect(tagsOf(game).map(({ text }) => text)).toEqual(['bo', 'cy', 'ada'])
  press('.')
  const { snakes, hazards, ground } = snapshotOf(game.scene)
  const cellOf = ({ x, y }) => [x, ground.rows - 1 - y]
  const { board } = requestAt(16)
  expect(snakes.map(({ seat, fate, body }) => [seat, fate, body[0]]))
    .toEqual(board.snakes.map(({ head }, index) => [index + 1, null, cellOf(head)]))
  expect([hazards, header()[0], tagsOf(game)]).toEqual([board.hazards.map(cellOf), 'bo out', []])
  expect(ground).toBe(before.ground)
  expect(positionText(game.scene.setup, game.scene.engine)).not.toContain('died')
  press(',')
  expect(snapshotOf(game.scene)).toEqual(before)
})

test.each([
  ['ada wins', LOG_TEXT],
  ['A draw', textOf([...logLines().slice(0, -1), { winnerId: '', winnerName: '', isDraw: true }])],
  ['The log ends with no result', textOf(logLines().slice(0, -1))],
])('a log plays from its first turn to its last, and ends with "%s"', (ending, text) => {
  const { game, clock, engine, press } = openLog(text)
  expect([engine().ticks, noteOf(game)]).toEqual([14, null])
  clock.advance(10_000)
  expect([engine().ticks, game.replay.isPlaying, noteOf(game).text]).toEqual([26, false, ending])
  press('home')
  expect(engine().ticks).toBe(14)
})

test('one request stands still, and an unknown map is mentioned', () => {
  const request = requestAt(20)
  const { game, engine } = openLog(textOf([{ ...request, game: { map: 'islands\x1B' } }]))
  expect([game.replay.isPlaying, engine().hazards.length]).toEqual([false, request.board.hazards.length])
  expect(noteOf(game).text).toContain('Unknown map "islands?": its hazards stay')
})

test('names stay text, and never become one of our players', () => {
  const names = { bo: 'human', cy: '2', ada: '\x1B[2JA name that goes on and on' }
  const { header } = openLog(editedLog(({ board }) => board.snakes.forEach(snake => snake.name = names[snake.name])))
  expect(header().map(text => text.replace(/ \S+$/, ''))).toEqual(['"human"', '"2"', '?[2JA name tha..'])
})
