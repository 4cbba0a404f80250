import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { parseRecord, toCode } from '../../../src/index.ts'
import { Playback } from '../../../src/records/playback.ts'
import { folderWith, run, sim, startSnake } from '../../sim/support.ts'
import { fileOf, playedOut } from '../../support/games.ts'
import { editedLog, LOG_TEXT, requestAt } from '../../support/log.ts'
import { KEYS, play, scratchFolder, storedGames, until } from '../../support/terminal.ts'

const folder = (text = LOG_TEXT) => folderWith({ 'log.jsonl': `\uFEFF${text}` })
const bodiesOf = ({ board }) => board.snakes.map(({ body, health }) => ({ body, health }))

test('--quiet gives a log\'s result, and --request a dead snake\'s last request', async () => {
  const [quiet, request] = await Promise.all(['--quiet', '--request --seat bo'].map((flags) => {
    return run(`replay log.jsonl ${flags}`, { cwd: folder() })
  }))
  expect(quiet.stdout).toMatch(/^ada wins, at tick 26.\nSeat 0, bo: last seen at tick 15, /)
  expect(JSON.parse(request.stdout)).toEqual({ ...requestAt(15), you: requestAt(15).board.snakes[0] })
})

test.each([
  ['replay log.jsonl --request --tick 16 --seat 0', 'seat 0 (bo) is dead at tick 16. Its last tick alive is 15.'],
  ['replay log.jsonl --request --seat 3', '0 (bo), 1 (cy), 2 (ada)'],
  ['replay log.jsonl --tick 13', '14 or more'],
  ['race log.jsonl', 'has no seed'],
  ['sim --from log.jsonl --tick 26', 'over at tick 26'],
  ['sim --from log.jsonl --mode royale', '--mode cannot go with --from'],
  ['sim --from log.jsonl --tick 20 --rival 1 --rival 2', 'only 1 other snake'],
])('%s is refused', async (line, cause) => {
  expect(await run(line, { cwd: folder() })).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) })
})

test('too many rivals for a position of five snakes are refused with their number', async () => {
  const file = fileOf(playedOut({ mode: 'battlesnake', cols: 11, rows: 11, seats: Array(5).fill('1') }))
  const { stderr } = await run(`sim --from ${file}${' --rival 1'.repeat(5)}`)
  expect(stderr).toContain('that position has only 4 other snakes.')
})

test('a server starts every game at the position, and its worst game is kept as a record that replays', async () => {
  const snake = await startSnake()
  const line = `--from log.jsonl --tick 17 --seat 2 --bot ${snake.url} --games 3 --seed s`
  const { from, results, worst } = await sim(line, { cwd: folder() })
  expect(from).toEqual({ file: 'log.jsonl', tick: 17, seat: 2, name: 'ada' })
  const logged = requestAt(17)
  const starts = snake.statesOf('start')
  expect(starts.map(start => [start.turn, bodiesOf(start), start.board.hazards, start.you.head]))
    .toEqual(results.map(() => [17, bodiesOf(logged), logged.board.hazards, logged.board.snakes[1].head]))

  const sent = snake.statesOf('move').findLast(({ game }) => game.id === worst.gameId)
  const printed = JSON.parse((await run(`replay ${worst.file} --request --tick ${sent.turn}`)).stdout)
  expect([bodiesOf(printed), printed.board.food]).toEqual([bodiesOf(sent), sent.board.food])
  expect(printed.you.id).toBe(sent.you.id)

  const record = parseRecord(readFileSync(worst.file))
  expect(() => toCode(record)).toThrow('has no code')
  expect(() => parseRecord(JSON.stringify({ ...record, practice: undefined }))).toThrow('board and rules')
  expect((await run(`race ${worst.file}`)).stderr).toContain('started from a position')
})

test('the seed varies the games, and the printed command plays the worst one again', async () => {
  const line = '--from log.jsonl --seat cy --level 1 --rival 2 --rival 1 --games 6 --seed s'
  const { results, worst } = await sim(line, { cwd: folder() })
  expect(new Set(results.map(({ ticks }) => ticks)).size).toBeGreaterThan(1)
  const { stdout } = await run(`${worst.command.replace('temir-sg ', '')} --quiet`, { cwd: folder() })
  expect(stdout).toContain(`after ${worst.ticks} ticks`)
})

test('games start from a solo record too, with its score', async () => {
  const [file, out] = [join(import.meta.dirname, '../../fixtures/records/daily.json'), scratchFolder()]
  const { results } = await sim(`--from ${file} --tick 9 --level 1 --games 2 --seed s --out ${out}`)
  const [original, started] = [file, results[1].file].map(path => new Playback(parseRecord(readFileSync(path))))
  original.seek(9)
  started.seek(0)
  expect([started.game.position(), started.game.seed]).toEqual([original.game.position(), 's-2'])
})

test('a bot that is named like a property of every object keeps its name', async () => {
  const record = readFileSync(join(import.meta.dirname, '../../fixtures/records/battlesnake.json'), 'utf8')
  const cwd = folderWith({ 'game.json': record.replace('bot.js', 'constructor') })
  const { stdout } = await run('replay game.json --request --tick 1 --seat constructor', { cwd })
  expect(JSON.parse(stdout).you.name).toBe('constructor')
})

test('a log in UTF-16 is told what to do with a log', async () => {
  const cwd = folderWith({ 'log.jsonl': Buffer.from(`\uFEFF${LOG_TEXT}`, 'utf16le') })
  expect((await run('replay log.jsonl', { cwd })).stderr).toMatch(/UTF-16\); save it as UTF-8\.\n$/)
})

test('a log past the size limit is refused', async () => {
  const { stderr } = await run('replay log.jsonl', { cwd: folder(LOG_TEXT.padEnd(2 ** 25)) })
  expect(stderr).toContain('over 32 MB')
})

test('a snake that is alone in a request plays on, and does not win by dying', async () => {
  const request = requestAt(20)
  const cwd = folder(JSON.stringify({ ...request, board: { ...request.board, snakes: [request.you] } }))
  const { stdout } = await run('--watch --quiet --from log.jsonl --level 1 --seed s', { cwd })
  expect(stdout).toMatch(/^Game over after \d+ ticks/)
})

test('--request keeps to one snake of an official log, and names it', async () => {
  // At these ticks the log's `you` is a dead snake, ada and cy.
  for (const tick of [22, 23, 24]) {
    const { stdout, stderr } = await run(`replay log.jsonl --request --tick ${tick}`, { cwd: folder() })
    expect(JSON.parse(stdout).you.name).toBe('ada')
    expect(stderr).toBe('temir-sg: the snake is in seat 2 (ada). --seat also takes 0 (bo), 1 (cy).\n')
  }
})

async function timeoutIn(game, options = {}) {
  return JSON.parse((await run(`replay ${game} --request`, options)).stdout).game.timeout
}

test.each([
  ['--mode standard --timeout 9000', 9000],
  ['--from log.jsonl', 8000],
  ['--from log.jsonl --timeout 9000', 9000],
])('with sim %s, the server and --request get the timeout %i', async (line, timeout) => {
  const [snake, cwd] = [await startSnake(), folder(editedLog(({ game }) => game.timeout = 8000))]
  const { worst } = await sim(`${line} --bot ${snake.url} --games 1 --ticks 2`, { cwd })
  expect([snake.statesOf('move')[0].game.timeout, await timeoutIn(worst.file)]).toEqual([timeout, timeout])
})

test('a round on screen keeps its timeout too', async () => {
  const [snake, home] = [await startSnake(), scratchFolder()]
  const terminal = play(['standard', '--rival', snake.url, '--timeout', '9000'], { home })
  await until(() => expect(snake.statesOf('move').length).toBeGreaterThan(1))
  terminal.type(KEYS.ctrlC)
  await terminal.ended()
  expect(await timeoutIn(storedGames(home)[0].id, { home })).toBe(9000)
})

const SMALL = {
  game: { ruleset: { name: 'solo', settings: { minimumFood: 0, foodSpawnChance: 0 } } },
  turn: 3,
  board: { width: 3, height: 3, snakes: [{ id: 'a', health: 50, body: [{ x: 0, y: 1 }, { x: 0, y: 0 }] }] },
  you: { id: 'a' },
}

test('--ticks stops each game, and the report starts with how often the bot was still alive', async () => {
  const circle = 'export default () => match => ["down", "left", "up", "right"][match.ticks % 4]'
  const up = 'export default () => () => "up"'
  const files = { 'small.json': JSON.stringify(SMALL), 'circle.mjs': circle, 'up.mjs': up }
  const [cwd, line] = [folderWith(files), '--from small.json --games 6 --jobs 1 --bot circle.mjs']
  const { stdout } = await run(`sim ${line} --bot up.mjs --ticks 49`, { cwd })
  expect(stdout).toMatch(/\ncircle.mjs\nStill alive +6 \(100.0%[^]*\nDraws +0 [^]*\nup.mjs\nStill alive +0 /)
  expect(stdout).toContain('was stopped after 52 ticks')
  expect(stdout).toContain('By survival, circle.mjs is clearly ahead of up.mjs.')

  const { alive, stalls, worst } = await sim(`${line} --ticks 50 --out kept`, { cwd })
  expect([alive, stalls, worst.deaths, worst.command]).toEqual([0, 0, ['hunger'], expect.stringMatching(/--ticks 50$/)])
  expect(parseRecord(readFileSync(worst.file))).toMatchObject({ ticks: 53 })
})
