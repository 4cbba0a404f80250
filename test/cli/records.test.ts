import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { fileOf, homeWith, recordOf, writeScratch } from '../support/games.ts'
import { runPiped, scratchFolder, storedGames } from '../support/terminal.ts'

const finished = { ...recordOf({}, game => game.score === 40, { crash: true }), date: '2026-05-01T10:30:00.000Z' }
const unfinished = { ...recordOf({ mode: 'digits' }, game => game.ticks === 9), date: '2026-05-02T23:30:00.000Z' }
const result = `after ${finished.ticks} ticks, with score ${finished.score} and length ${finished.length}.\n`

test('scores lists every game, newest first, as a table in local time or as JSON', async () => {
  const { home, ids } = await homeWith(finished, unfinished)
  expect(runPiped(['scores'], { home, env: { TZ: 'Asia/Tokyo' } }).stdout.split('\n').map(line => line.split(/ +/).join(' '))).toEqual([
    'ID Date Time Mode Board Speed Score Length End',
    `${ids[1]} 2026-05-03 08:30 digits 18x8 8 ${unfinished.score} ${unfinished.length} saved`,
    `${ids[0]} 2026-05-01 19:30 classic 18x8 8 ${finished.score} ${finished.length} ${finished.cause}`,
    '',
  ])
  const { score, length, date } = unfinished
  expect(storedGames(home)[0]).toEqual({ id: ids[1], mode: 'digits', cols: 18, rows: 8, startSpeed: 8, seed: 'recorded', score, length, ticks: 9, cause: null, date })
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
  const { home } = await homeWith(finished, unfinished)
  expect(runPiped(['replay', '--quiet'], { home }).stdout).toContain('unfinished after 9 ticks')
  expect(JSON.parse(runPiped(['export'], { home }).stdout)).toEqual(unfinished)
})

test('a record re-indented, with CRLF and a byte-order mark, plays the same', () => {
  const file = writeScratch('game.json', `\uFEFF${JSON.stringify(finished, null, 4).replaceAll('\n', '\r\n')}`)
  expect(runPiped(['replay', file, '--quiet']).stdout).toContain(result)
})

test.each([
  ['a false score', () => ['replay', fileOf({ ...finished, score: 9990 })], 'claims a score of 9990'],
  ['UTF-16', () => ['race', writeScratch('game.json', Buffer.from(`\uFEFF${JSON.stringify(finished)}`, 'utf16le'))], 'not UTF-8'],
  ['continuing a finished game', () => ['continue', fileOf(finished)], 'is a finished game'],
])('%s is refused', (_, argsOf, cause) => {
  expect(runPiped(argsOf())).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) })
})

test('an export that cannot be written is refused', async () => {
  const { home } = await homeWith(finished)
  expect(runPiped(['export', '-o', join(home, 'no/folder')], { home })).toMatchObject({ status: 2, stderr: expect.stringContaining('cannot write') })
})

test('an export replaces an earlier export, and no other file', async () => {
  const { home } = await homeWith(finished)
  const [earlier, maze] = [fileOf(unfinished), writeScratch('maze.txt', '######')]
  expect([earlier, maze].map(file => runPiped(['export', '-o', file], { home }).status)).toEqual([0, 2])
  expect([JSON.parse(readFileSync(earlier, 'utf8')), readFileSync(maze, 'utf8')]).toEqual([finished, '######'])
})
