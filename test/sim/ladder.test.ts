import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { Readable } from 'node:stream'
import { expect, onTestFinished, test } from 'vitest'
import { noteOf } from '../../src/app/status/footer-note.ts'
import { readOfficialGame } from '../../src/battlesnake/read.ts'
import { detailsOf } from '../../src/battlesnake/state.ts'
import { linesOfGame, linesOfRecord, logText } from '../../src/battlesnake/write-log.ts'
import { toCode } from '../../src/records/code/index.ts'
import { openReplay } from '../../src/records/game-log.ts'
import { RecordError } from '../../src/records/record.ts'
import { addressesOf, fetchGame } from '../../src/sim/network/download.ts'
import { openApp } from '../support/app.ts'
import { playedOut } from '../support/games.ts'
import { scratchFolder } from '../support/terminal.ts'
import { framesOf, GAME, rules, startArena, TIMEOUT } from './arena.ts'
import { run } from './support.ts'

const recordOf = (mode, choice = {}) => playedOut({ mode, cols: 11, rows: 11, seats: ['2', '2'], ...choice })
const DUELS = Array.from({ length: 12 }, (_, seed) => recordOf('battlesnake', { seed: String(seed) }))
const DUEL = DUELS.find(({ ticks, cause }) => ticks > 200 && cause !== 'draw')
const FRAMES = framesOf(DUEL)
const ROYALE = framesOf(recordOf('royale'))

async function serve(frames, options = {}) {
  const arena = await startArena(frames, options)
  onTestFinished(arena.close)
  return arena
}

async function fetched(frames, options = {}) {
  return fetchGame((await serve(frames, options)).url, () => {})
}

function edited(frames, edit) {
  const copy = structuredClone(frames)
  edit(copy, copy.at(-1).Snakes.find(({ Death }) => Death))
  return copy
}

function boardsOf(game) {
  const source = openReplay(game)
  return Array.from({ length: source.lastTick + 1 }, (_, tick) => {
    source.seek(tick)
    const { snakes, ...rest } = source.game.position()
    return { ...rest, snakes: snakes.map(({ died, body, growing, health }) => died ? null : { body, growing, health }) }
  })
}

test.each([
  ['https://arena.test/games/a/?turn=3', 'https://arena.test/games/a?turn=3 https://arena.test/api/games/a?turn=3'],
  ['https://arena.test/api/games/a', 'https://arena.test/api/games/a'],
  ['https://play.battlesnake.com/game/a?token=x', 'https://engine.battlesnake.com/games/a'],
  ['https://board.battlesnake.com/?game=a', 'https://engine.battlesnake.com/games/a'],
  ['https://me:x@board.battlesnake.com/?engine=https://arena.test/api/&game=a', 'https://arena.test/api/games/a'],
])('the game of %s is at %s', (link, addresses) => {
  expect(addressesOf(link).join(' ')).toBe(addresses)
})

test.each(['http://a/?game=a', 'http://a/game/a', 'http://a/games/', 'http://'])('%s is no game', (link) => {
  expect(() => addressesOf(link)).toThrow('not the address of a Battlesnake game')
})

test.each([
  ['standard', 'standard', 'battlesnake', {}],
  ['wrapped', 'standard', 'battlesnake', { wrap: true }],
  ['standard', 'royale', 'royale', { seats: ['2', '2', '2'] }],
  ['royale', '', 'royale', {}],
  ['wrapped', 'royale', 'royale', { wrap: true }],
  ['constrictor', 'empty', 'constrictor', {}],
  ['wrapped_constrictor', 'empty', 'constrictor', { wrap: true }],
])('the ruleset %s on the map "%s" is %s, and its logs have the same positions', async (name, map, mode, choice) => {
  const record = recordOf(mode, choice)
  const game = await fetched(framesOf(record), { game: rules(name, map) })
  expect(game.log.warnings).toEqual([])
  expect(game.log.setup.options).toMatchObject({
    minFood: map === 'empty' ? 0 : 1, foodChance: map === 'empty' ? 0 : 15, hazardDamage: mode === 'royale' ? 14 : 0,
  })
  expect(game.contradiction).toBeUndefined()
  const logs = [linesOfGame(game), linesOfRecord(record, 0, detailsOf(record, []))].map(logText).map(readOfficialGame)
  for (const { log } of [game, ...logs]) {
    expect(boardsOf(log)).toEqual(boardsOf(record))
    expect(log.setup).toMatchObject({ mode, options: { wrap: 'wrap' in choice } })
    expect(log.winner).toBe(record.cause === 'draw' ? 'draw' : record.match.wins.indexOf(1))
  }
})

test('versus is written with the same positions, an unfinished round has no result, and a solo game is refused', () => {
  const textOf = record => logText(linesOfRecord(record, 0, detailsOf(record, [])))
  const record = playedOut({ mode: 'versus', seats: ['2', '2'] }, game => game.ticks === 40)
  const { log } = readOfficialGame(textOf(record))
  expect([boardsOf(log), log.winner]).toEqual([boardsOf(record), null])
  expect(() => textOf(playedOut({}, () => true))).toThrow('holds only a match')
})

test.each([99, 100, 101, 200])('all of %i frames are read, and a game without its end has no result', async (count) => {
  const { log } = await fetched(FRAMES.slice(0, count))
  expect([log.positions.length, log.winner]).toEqual([count, null])
  expect(log.warnings[0]).toBe(`The game was cut short: it has no result, and stops at turn ${count - 1}.`)
})

test('a running game says so', async () => {
  const { log } = await fetched(FRAMES.slice(0, 9), { game: { Status: 'running' } })
  expect(log.warnings[0]).toContain('is still running')
})

test.each([
  [{}, { hazardDamage: 14, shrinkEvery: 25 }],
  [{ damagePerTurn: '14', shrinkEveryNTurns: '' }, { hazardDamage: 14, shrinkEvery: 25 }],
  [{ damagePerTurn: '20', shrinkEveryNTurns: '30' }, { hazardDamage: 20, shrinkEvery: 30 }],
])('a royale that states %o is played with %o', async (settings, options) => {
  const game = { ...rules('standard', 'royale', settings), SnakeTimeout: 600 }
  expect((await fetched(ROYALE, { api: '', game })).log.setup).toMatchObject({ timeout: 600, options })
})

test.each([
  ['its hazards move', edited(FRAMES, frames => frames[3].Hazards.push({ X: 5, Y: 5 })), rules('standard', 'snail')],
  ['the engine does not state them', FRAMES, { Ruleset: null, RulesetName: '' }],
])('we do not have the rules if %s, and an exported log says so too', async (cause, frames, stated) => {
  const game = await fetched(frames, { game: stated })
  for (const { contradiction } of [game, readOfficialGame(logText(linesOfGame(game)))])
    expect(contradiction).toBe(cause)
})

test.each([['Game', 'Frames'], ['game', 'frames']])('a file with %s and %s is the same game', async (game, frames) => {
  const text = JSON.stringify({ [game]: GAME, [frames]: FRAMES }, null, 8)
  expect(text.length).toBeGreaterThan(1_000_000)
  expect(readOfficialGame(text)).toEqual(await fetched(FRAMES))
})

test.each([
  ['"Frames" is missing', JSON.stringify({ Game: GAME, LastFrame: FRAMES[0] })],
  ['"Game" is missing', JSON.stringify({ Frames: FRAMES, Count: FRAMES.length })],
  ['turn 6 in place of 5', JSON.stringify({ Game: GAME, Frames: FRAMES.toSpliced(5, 1) })],
  ['more values than any game', `{"Frames":[${'{},'.repeat(3_000_000)}`],
  ['cut off', JSON.stringify({ Game: GAME, Frames: FRAMES }).slice(0, -99)],
])('the refusal of a file says %s', (cause, text) => {
  expect(() => readOfficialGame(text)).toThrow(cause)
})

const FIRST_PAGE = JSON.stringify({ Frames: FRAMES.slice(0, 100), Count: 100 })
const onFrames = respond => ({ intercept: (url, response) => url.pathname.endsWith('frames') && respond(response) })

function* spaces() {
  for (;;) yield Buffer.alloc(1 << 20, ' ')
}

test.each([
  ['has turn 101 in place of 100', FRAMES.toSpliced(100, 1), {}],
  ['has turn 5 in place of 6', FRAMES.toSpliced(5, 0, FRAMES[5]), {}],
  ['has turn 0 in place of 100', [], onFrames(response => response.end(FIRST_PAGE))],
  ['over 32 MB', [], onFrames(response => Readable.from(spaces()).pipe(response))],
  ['not valid JSON', [], onFrames(response => response.end('{"Frames":[{"Turn":0'))],
  ['status was 500', [], onFrames(response => response.writeHead(500).end())],
  ['not followed', [], { intercept: (_, response) => response.writeHead(302, { location: '/elsewhere' }).end() }],
  ['no Battlesnake game at this address', [], { api: '/elsewhere' }],
  ['has not started', [], { game: { Status: 'stopped' } }],
  ['"Game.Ruleset.name" is missing or not valid', FRAMES, { game: { Ruleset: { name: { toString: 1 } } } }],
  ['"Game.Ruleset.minimumFood" is missing', FRAMES, { game: { Ruleset: { minimumFood: { toString: 1 } } } }],
  ['turn 7: The Battlesnake game cannot be played', edited(FRAMES, frames => frames[7].Snakes[0].Body[0].X = 99), {}],
])('a refusal says "%s"', async (cause, frames, options) => {
  const error = await fetched(frames, options).catch(error => error)
  expect([error instanceof RecordError, error.message]).toEqual([true, expect.stringContaining(cause)])
})

test('the limit of 32 MB is for all pages together', async () => {
  const padded = FRAMES.map((frame, turn) => turn % 100 === 0 ? { ...frame, GameState: ' '.repeat(12 << 20) } : frame)
  await expect(fetched(padded)).rejects.toThrow('over 32 MB')
})

test.each([
  [TIMEOUT, true],
  [{ Latency: '499' }, false],
  [{ Latency: '3', StatusCode: 0, Error: '3:Failed to connect to Battlesnake host' }, false],
])('a fatal move with %o is a timeout: %s', async (answer, isTimeout) => {
  const { log } = await fetched(edited(FRAMES, (_, dead) => Object.assign(dead, answer)))
  expect(log.deaths).toMatchObject([{ tick: DUEL.ticks, isTimeout }])
})

const TIMED_OUT = edited(FRAMES, (frames, dead) => {
  Object.assign(dead, TIMEOUT, { Death: { Cause: 'wall-collision' } })
  for (const snake of frames.flatMap(({ Snakes }) => Snakes))
    snake.Name = snake.ID === dead.ID ? 'mine' : 'a\x1B[2J'
})

test('the screen gives the cause of a death', async () => {
  const { log } = await fetched(TIMED_OUT)
  const { game } = openApp({ name: 'replay', record: log, tick: DUEL.ticks, isPaused: true, back: { name: 'home' } })
  expect(noteOf(game).text).toMatch(/^mine hit the wall after a timeout\. a\?\[2J wins$/i)
  expect(noteOf(game).brief).toMatch(/^mine: timeout\./)
})

test('the commands take a URL or a saved game, and never print or store its secrets', async () => {
  const { url, paths, origin } = await serve(TIMED_OUT)
  const [link, home] = [`${url.replace('//', '//me:secret@')}/?token=secret#secret`, scratchFolder()]
  const command = line => run(line, { home, cwd: home })
  const runs = await Promise.all([
    `replay ${link} --quiet`,
    `sim --from ${link} --seat mine --tick 9 --ticks 5 --games 2 --level 2 --jobs 1`,
    `export ${link} --log -o loss.jsonl`,
    `replay ${link.replace('g1', 'g2')}`,
    `replay ${link.replace('http://', '')}`,
  ].map(command))
  expect(runs.map(({ status }) => status)).toEqual([0, 0, 0, 2, 2])
  expect(runs[0].stdout).toContain('mine hit the wall after a timeout.')
  expect(runs[1].stdout).toContain(`tick 9 of ${url}/. The bot plays mine`)
  expect(paths).toContain('/api/games/g1/frames?token=secret&offset=100&limit=100')
  const files = readdirSync(home, { recursive: true }).filter(name => /\.jsonl?$/.test(name))
  const stored = files.map(name => readFileSync(join(home, name)))
  const texts = [...runs.map(({ stdout, stderr }) => stdout + stderr), ...stored]
  expect(files).toHaveLength(2)
  expect(texts.join()).not.toContain('secret')
  expect(texts.join()).not.toContain('\x1B')

  writeFileSync(join(home, 'saved.json'), `\uFEFF${JSON.stringify({ game: GAME, frames: TIMED_OUT })}`)
  expect(await command('replay saved.json --quiet')).toEqual(runs[0])

  const count = paths.length
  const other = await command(`export ${origin}/games/g1#${toCode(DUEL)} --log -o loss.jsonl`)
  expect([other.stderr, paths.length]).toEqual([expect.stringContaining('is not a log of this game'), count])
})
