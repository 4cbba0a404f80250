import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { Readable } from 'node:stream'
import { expect, onTestFinished, test } from 'vitest'
import { noteOf } from '../../src/app/status/footer-note.ts'
import { readOfficialGame } from '../../src/battlesnake/log.ts'
import { detailsOf } from '../../src/battlesnake/state.ts'
import { linesOfGame, linesOfRecord, logText } from '../../src/battlesnake/write-log.ts'
import { toCode } from '../../src/records/code/index.ts'
import { openReplay } from '../../src/records/game-log.ts'
import { addressesOf } from '../../src/sim/network/ladder/download.ts'
import { fetchGame } from '../../src/sim/network/ladder/game.ts'
import { openApp } from '../support/app.ts'
import { playedOut } from '../support/games.ts'
import { scratchFolder } from '../support/terminal.ts'
import { framesOf, startArena } from './arena.ts'
import { run } from './support.ts'

const recordOf = (mode, choice = {}) => playedOut({ mode, cols: 11, rows: 11, seats: ['2', '2'], ...choice })
const DUELS = Array.from({ length: 12 }, (_, seed) => recordOf('battlesnake', { seed: String(seed) }))
const DUEL = DUELS.find(({ ticks, cause }) => ticks > 200 && cause !== 'draw')
const FRAMES = framesOf(DUEL)
const ROYALE = framesOf(recordOf('royale'))
const WRAPPED = framesOf(recordOf('battlesnake', { wrap: true }))
const CONSTRICTOR = framesOf(recordOf('constrictor'))

async function serve(frames, options = {}) {
  const arena = await startArena(frames, options)
  onTestFinished(arena.close)
  return arena
}

async function fetched(frames, options = {}, given = {}) {
  return fetchGame((await serve(frames, options)).url, given, () => {})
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
  ['standard', 'battlesnake', {}],
  ['wrapped', 'battlesnake', { wrap: true }],
  ['royale', 'royale', { seats: ['2', '2', '2'] }],
  ['royale, wrapped', 'royale', { wrap: true }],
  ['constrictor', 'constrictor', {}],
  ['constrictor, wrapped', 'constrictor', { wrap: true }],
])('%s is worked out from the frames, and its logs have the same positions', async (name, mode, choice) => {
  const record = recordOf(mode, choice)
  const game = await fetched(framesOf(record))
  expect(game.log.warnings).toEqual([`Rules assumed from the frames: ${name}. The engine states none.`])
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

test('the older engine states its rules', async () => {
  const game = { Ruleset: { name: 'royale', damagePerTurn: '20', shrinkEveryNTurns: '30' }, SnakeTimeout: 600 }
  const { log } = await fetched(ROYALE.slice(0, 9), { api: '', game })
  expect(log.setup).toMatchObject({ mode: 'royale', timeout: 600, options: { hazardDamage: 20, shrinkEvery: 30 } })
  await expect(fetched(ROYALE, { api: '', game }, { mode: 'constrictor' })).rejects.toThrow('states other rules')
})

test.each([
  [{ mode: 'royale' }, FRAMES, 'no hazards close in every 25 turns'],
  [{ mode: 'constrictor' }, FRAMES, 'do not grow on every turn'],
  [{ mode: 'battlesnake' }, ROYALE, 'as in royale'],
  [{ mode: 'battlesnake' }, CONSTRICTOR, 'as in constrictor'],
  [{ mode: 'versus' }, WRAPPED, '--mode must be'],
  [{ wrap: true }, edited(FRAMES, (_, dead) => dead.Death.Cause = 'wall-collision'), 'hits the wall'],
])('%o is refused if the frames contradict it', async (given, frames, cause) => {
  await expect(fetched(frames, {}, given)).rejects.toThrow(cause)
})

test('--mode decides what the frames cannot show, and hazards that move are no rules of ours', async () => {
  expect((await fetched(ROYALE.slice(0, 25), {}, { mode: 'royale' })).log.setup.mode).toBe('royale')
  const snail = edited(FRAMES, frames => frames[3].Hazards.push({ X: 5, Y: 5 }))
  const game = await fetched(snail)
  for (const { contradiction } of [game, readOfficialGame(logText(linesOfGame(game)))])
    expect(contradiction).toBe('its hazards move')
})

test('food on the board does not hide a constrictor', async () => {
  const frames = edited(CONSTRICTOR, all => all.forEach(({ Food }) => Food.push({ X: 0, Y: 0 })))
  expect((await fetched(frames)).log.setup.mode).toBe('constrictor')
})

const FIRST_PAGE = JSON.stringify({ frames: FRAMES.slice(0, 100) })
const onFrames = respond => ({ intercept: (url, response) => url.pathname.endsWith('frames') && respond(response) })

function* spaces() {
  for (;;) yield Buffer.alloc(1 << 20, ' ')
}

test.each([
  ['sent turn 101 in place of 100', FRAMES.toSpliced(100, 1), {}],
  ['sent turn 5 in place of 6', FRAMES.toSpliced(5, 0, FRAMES[5]), {}],
  ['sent turn 0 in place of 100', [], onFrames(response => response.end(FIRST_PAGE))],
  ['over 32 MB', [], onFrames(response => Readable.from(spaces()).pipe(response))],
  ['turns from 0 on are damaged', [], onFrames(response => response.end('{"frames":[{"Turn":0'))],
  ['status was 500', [], onFrames(response => response.writeHead(500).end())],
  ['not followed', [], { intercept: (_, response) => response.writeHead(302, { location: '/elsewhere' }).end() }],
  ['no Battlesnake game at this address', [], { api: '/elsewhere' }],
  ['has not started', [], { game: { Status: 'pending' } }],
  ['turn 7: The Battlesnake game cannot be played', edited(FRAMES, frames => frames[7].Snakes[0].Body[0].X = 99), {}],
])('a refusal says "%s"', async (cause, frames, options) => {
  await expect(fetched(frames, options)).rejects.toThrow(cause)
})

const TIMED_OUT = edited(FRAMES, (frames, dead) => {
  Object.assign(dead, { Latency: 'timeout', Death: { Cause: 'wall-collision' } })
  for (const snake of frames.flatMap(({ Snakes }) => Snakes))
    snake.Name = snake.ID === dead.ID ? 'mine' : 'a\x1B[2J'
})

test('the screen gives the cause of a death', async () => {
  const { log } = await fetched(TIMED_OUT)
  const { game } = openApp({ name: 'replay', record: log, tick: DUEL.ticks, isPaused: true, back: { name: 'home' } })
  expect(noteOf(game).text).toMatch(/^mine hit the wall after a timeout\. a\?\[2J wins$/i)
  expect(noteOf(game).brief).toMatch(/^mine: timeout\./)
})

test('the commands take a URL, and never print or store its secrets', async () => {
  const { url, paths, origin } = await serve(TIMED_OUT)
  const [link, home] = [`${url.replace('//', '//me:secret@')}/?token=secret#secret`, scratchFolder()]
  const command = line => run(line, { home, cwd: home })
  const runs = await Promise.all([
    `replay ${link} --quiet`,
    `sim --from ${link} --mode standard --seat mine --tick 9 --ticks 5 --games 2 --level 2 --jobs 1`,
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

  const count = paths.length
  const other = await command(`export ${origin}/games/g1#${toCode(DUEL)} --log -o loss.jsonl`)
  expect([other.stderr, paths.length]).toEqual([expect.stringContaining('is not a log of this game'), count])
})
