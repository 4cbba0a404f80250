import { spawnSync } from 'node:child_process'
import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { SnakeGame } from '../../../src/index.ts'
import { parseRecord } from '../../../src/records/parse.ts'
import { serializeRecord } from '../../../src/records/record.ts'
import { fileOf, homeWith, recordOf, writeScratch } from '../../support/games.ts'
import { BIN, environment, runPiped, scratchFolder, storedGames } from '../../support/terminal.ts'

const finished = { ...recordOf({}, game => game.score === 40, { crash: true }), date: '2026-05-01T10:30:00.000Z' }
const unfinished = { ...recordOf({ mode: 'digits' }, game => game.ticks === 9), date: '2026-05-02T23:30:00.000Z' }
const halfway = recordOf({}, game => game.score === 20)
const utf16 = Buffer.from(`\uFEFF${JSON.stringify(finished)}`, 'utf16le')
const result = `after ${finished.ticks} ticks, with score ${finished.score} and length ${finished.length}.\n`

const refusal = cause => ({ status: 2, stderr: expect.stringContaining(cause) })

/** Runs a line of bash in which `sg` is the command, and `$1` is `file`. */
function runShell(line, home, file = '') {
  const script = `sg() { "${process.execPath}" "${BIN}" "$@"; }; ${line}`
  return spawnSync('bash', ['-c', script, 'bash', file], { encoding: 'utf8', env: environment(home) })
}

test('scores lists every game, newest first, as a table in local time or as JSON', async () => {
  const { home, ids } = await homeWith(finished, unfinished)
  const { stdout } = runPiped(['scores'], { home, env: { TZ: 'Asia/Tokyo' } })
  expect(stdout.split('\n').map(line => line.split(/ +/).join(' '))).toEqual([
    'ID Date Time Mode Board Speed Score Length End Best',
    `${ids[1]} 2026-05-03 08:30 digits 18x8 8 ${unfinished.score} ${unfinished.length} saved`,
    `${ids[0]} 2026-05-01 19:30 classic 18x8 8 ${finished.score} ${finished.length} ${finished.cause} best`,
    '',
  ])
  const { score, length, date } = unfinished
  const board = { mode: 'digits', cols: 18, rows: 8, startSpeed: 8, seed: 'recorded' }
  expect(storedGames(home)[0]).toEqual({ id: ids[1], ...board, score, length, ticks: 9, cause: null, date })
})

test('with no games, scores says so', () => {
  expect([runPiped(['scores']).stdout, storedGames(scratchFolder())]).toEqual(['No games yet.\n', []])
})

test('an export plays the same from another data folder, and is not kept there', async () => {
  const { home, ids } = await homeWith(finished, unfinished)
  const file = join(scratchFolder(), 'shared.json')
  expect(runPiped(['export', ids[0], '-o', file], { home })).toMatchObject({ status: 0, stdout: '' })
  expect(runPiped(['export', ids[0].toUpperCase()], { home }).stdout).toBe(readFileSync(file, 'utf8'))
  const elsewhere = scratchFolder()
  expect(runPiped(['replay', file, '--quiet'], { home: elsewhere }).stdout).toContain(result)
  expect(storedGames(elsewhere)).toEqual([])
})

test('replay and export take the newest game unless one is named', async () => {
  const { home, ids } = await homeWith(finished, unfinished)
  expect(runPiped(['replay', '--quiet'], { home }).stdout).toContain('unfinished after 9 ticks')
  expect(JSON.parse(runPiped(['export'], { home }).stdout)).toEqual({ ...unfinished, id: ids[1] })
})

test('a record re-indented, with CRLF and a byte-order mark, plays the same', () => {
  const file = writeScratch('game.json', `\uFEFF${JSON.stringify(finished, null, 4).replaceAll('\n', '\r\n')}`)
  expect(runPiped(['replay', file, '--quiet']).stdout).toContain(result)
})

test.each([
  ['a false score', () => ['replay', fileOf({ ...finished, score: 9990 })], 'claims a score of 9990'],
  ['UTF-16', () => ['race', writeScratch('game.json', utf16)], 'not UTF-8'],
  ['continuing a finished game', () => ['continue', fileOf(finished)], 'is a finished game'],
])('%s is refused', (_, argsOf, cause) => {
  expect(runPiped(argsOf())).toMatchObject(refusal(cause))
})

test('an export that cannot be written is refused', async () => {
  const { home } = await homeWith(finished)
  expect(runPiped(['export', '-o', join(home, 'no/folder')], { home })).toMatchObject(refusal('cannot write'))
})

test('an export replaces an earlier export, and no other file', async () => {
  const { home } = await homeWith(finished)
  const [earlier, maze] = [fileOf(halfway), writeScratch('maze.txt', '######')]
  expect([earlier, maze].map(file => runPiped(['export', '-o', file], { home }).status)).toEqual([0, 2])
  expect([parseRecord(readFileSync(earlier)), readFileSync(maze, 'utf8')]).toEqual([finished, '######'])
})

test('an export replaces a game that is in the store, and refuses to replace any other game', async () => {
  const [mine, friends] = ['mine', 'friends'].map(seed => recordOf({ seed }, game => game.score === 10))
  const { home, ids } = await homeWith(finished, mine)
  const [spare, only] = [fileOf(mine), fileOf(friends)]
  expect(runPiped(['export', ids[0], '-o', spare], { home }).status).toBe(0)
  expect(runPiped(['export', ids[0], '-o', only], { home })).toMatchObject(refusal('holds a different game'))
  expect([spare, only].map(file => parseRecord(readFileSync(file)))).toEqual([finished, friends])
})

test('an export goes through a link, a device and a pipe, and keeps a private file private', async () => {
  const { home, ids: [id] } = await homeWith(finished)
  const text = serializeRecord({ ...finished, id })
  const [earlier, link] = [fileOf(halfway), join(scratchFolder(), 'link')]
  chmodSync(earlier, 0o600)
  symlinkSync(earlier, link)
  expect(runPiped(['export', '-o', link], { home }).status).toBe(0)
  expect(lstatSync(link).isSymbolicLink()).toBe(true)
  expect([readFileSync(earlier, 'utf8'), statSync(earlier).mode & 0o777]).toEqual([text, 0o600])
  for (const line of [
    'sg export -o /dev/stdout | cat',
    'sg export -o /dev/stdout > "$1" && cat "$1"',
    'mkfifo "$1"; cat "$1" & sg export -o "$1"',
  ])
    expect(runShell(line, home, join(scratchFolder(), 'out'))).toMatchObject({ status: 0, stdout: text })
})

test('an export that runs out of room is refused, and leaves the earlier one', async () => {
  const { home } = await homeWith(finished)
  const earlier = fileOf(halfway)
  for (const file of [earlier, `${earlier}.new`])
    expect(runShell('ulimit -f 0; sg export -o "$1"', home, file)).toMatchObject(refusal('cannot write'))
  expect(readFileSync(earlier, 'utf8')).toBe(serializeRecord(halfway))
  expect(readdirSync(dirname(earlier))).toEqual(['game.json'])
})

test('a game past ten million ticks replays from the store, and its export is refused', async () => {
  const opening = recordOf({ mode: 'arcade' }, () => true)
  const { home } = await homeWith({ ...opening, ticks: 10_000_004, turns: 'urdl'.repeat(2_500_001) })
  expect(runPiped(['replay', '--quiet'], { home }).stdout).toContain('after 10000004 ticks')
  expect(runPiped(['export'], { home })).toMatchObject({ ...refusal('ten million ticks'), stdout: '' })
})

test('scores marks a practice game, and says what the mark means', async () => {
  const { home } = await homeWith({ ...finished, practice: true })
  expect(runPiped(['scores'], { home }).stdout).toMatch(/\*\n\* .* only practice/)
})

test.each(['scores', 'export', 'continue'])('%s names the cause when games/ cannot be read', async (command) => {
  const { home } = await homeWith(unfinished)
  // Root may read anything, so the fault is put in from outside.
  const denial = writeScratch('deny.cjs', `
    const fs = require('node:fs')
    const { readdirSync } = fs
    fs.readdirSync = (path, options) => {
      if (String(path).startsWith(process.env.TEMIR_SG_HOME))
        throw Object.assign(new Error('denied'), { code: 'EACCES', path })
      return readdirSync(path, options)
    }`)
  expect(runPiped([command], { home, env: { NODE_OPTIONS: `--require ${denial}` } }))
    .toMatchObject(refusal(`cannot read the records: permission is denied on ${home}`))
})

test('scores takes --mode and --best', async () => {
  const [low, high] = [10, 30].map(score => ({ ...recordOf({}, game => game.score === score), cause: 'quit' }))
  const digits = recordOf({ mode: 'digits' }, game => game.score > 0, { crash: true })
  const { home, ids } = await homeWith(high, low, digits)
  const listed = (...flags) => JSON.parse(runPiped(['scores', '--json', ...flags], { home }).stdout).map(({ id }) => id)
  expect(listed('--mode', 'classic').sort()).toEqual(ids.slice(0, 2).sort())
  expect(listed('--best').sort()).toEqual([ids[0], ids[2]].sort())
  expect(listed('--best', '--mode', 'digits')).toEqual([ids[2]])
})

test('replay --json gives a position that the library opens', async () => {
  const { home } = await homeWith(finished)
  const { options, position } = JSON.parse(runPiped(['replay', '--tick', '7', '--json'], { home }).stdout)
  expect(new SnakeGame(options, position).position()).toMatchObject({ ticks: 7, body: position.body })
  expect(runPiped(['replay', '--tick', '99999', '--json'], { home })).toMatchObject(refusal('at most'))
})
