import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { boardOf, headMoves, LOOKS, THEMES } from '../support/board.ts'
import {
  fileOf, findSeed, homeWith, recordOf, seedWithNoMeal, seedWithOneMeal, storeIn, writeScratch,
} from '../support/games.ts'
import { KEYS, play, runPiped, storedGames, until } from '../support/terminal.ts'

const ENDLESS = ['--mode', 'arcade', '--ascii', '--seed', seedWithNoMeal()]

async function start(args, options) {
  const terminal = play(args, options)
  await terminal.waitFor('Enter start')
  terminal.type(KEYS.enter)
  return terminal
}

async function quit(terminal) {
  terminal.type('q')
  expect((await terminal.ended()).status).toBe(0)
  return terminal.scrollback()
}

test('a game that was left comes back as it was, by the command that Exit gives and from Home', async () => {
  const first = await start(ENDLESS)
  await headMoves(first)
  first.type('p')
  await first.waitFor('Paused')
  // The large "Paused" is made of #.
  const left = boardOf(first).cells.map(row => row.map(cell => cell.replaceAll('#', ' ')))
  const command = (await quit(first)).at(-1).split(' ').slice(1)

  const second = play([...command, '--ascii'], { home: first.home })
  await second.waitFor('Enter start')
  expect(boardOf(second).cells).toEqual(left)
  await quit(second)

  const third = play(['--ascii'], { home: first.home })
  await third.waitFor('Continue')
  third.type('c')
  await third.waitFor('arrows steer')
  expect(boardOf(third).cells).toEqual(left)
  expect(storedGames(first.home)).toHaveLength(1)
})

test('kill -9 costs only the last seconds', async () => {
  const terminal = await start(ENDLESS)
  await until(async () => expect(await storeIn(terminal.home).list()).toHaveLength(1))
  process.kill(terminal.pty.pid, 'SIGKILL')
  await terminal.ended()
  await play(['continue'], { home: terminal.home }).waitFor('Enter start')
})

test('twenty copies that end games at once keep all twenty', async () => {
  const { home } = await homeWith()
  const args = ['--cols', '6', '--rows', '6', '--speed', '1']
  const copies = Array.from({ length: 20 }, (_, index) => play([...args, '--seed', `copy${index}`], { home }))
  await Promise.all(copies.map(copy => copy.waitFor('Enter start', 90_000)))
  await Promise.all(copies.map(async (copy) => {
    // A machine this busy may stall a copy, which then pauses.
    copy.onScreen(() => copy.text().includes('Paused') && copy.type(KEYS.left))
    copy.type(KEYS.left)
    await copy.waitFor('Enter again')
    await quit(copy)
  }))
  expect(new Set(storedGames(home).map(game => game.cause && game.seed)).size).toBe(20)
})

test('two copies that continue one save in different ways both keep their result', async () => {
  const { home } = await homeWith(recordOf({}, game => game.ticks > 0 && game.heading === 'up'))
  const keys = [KEYS.left, KEYS.right]
  const copies = [play(['continue'], { home }), play(['continue'], { home })]
  await Promise.all(copies.map(copy => copy.waitFor('Enter start')))
  for (const copy of copies) {
    copy.type(keys.pop())
    await copy.waitFor('Enter again')
    await quit(copy)
  }
  expect(storedGames(home).map(game => game.cause)).toEqual(['wall', 'wall'])
})

test('with a data folder that cannot be made, play goes on and nothing claims a save', async () => {
  const home = join(writeScratch('a-file', ''), 'data')
  const terminal = await start(['--seed', seedWithOneMeal(), '--ascii'], { home })
  await terminal.waitFor('Not saved: the data folder')
  expect(terminal.text()).not.toContain('best')
  terminal.type('r\r')
  await terminal.waitFor('p pause')
  await headMoves(terminal)
  const farewell = (await quit(terminal)).join('\n')
  expect(farewell).toContain('Not saved: the data folder cannot be created')
  expect(farewell).not.toMatch(/Saved|continue/)
})

test('a damaged file is named once, after the game, and left alone', async () => {
  const { home } = await homeWith(recordOf({}, game => game.ticks === 3))
  const file = join(home, readdirSync(home, { recursive: true }).find(name => name.endsWith('.json')))
  writeFileSync(file, '{"format":')
  const terminal = play([], { home, columns: 300 })
  await terminal.waitFor('quit')
  terminal.type('gg')
  await terminal.waitFor('No games yet')
  expect((await quit(terminal)).filter(line => line.includes(file))).toHaveLength(1)
  expect(readFileSync(file, 'utf8')).toBe('{"format":')
})

test('the Records screen replays, races and continues the game chosen', async () => {
  const finished = recordOf({}, game => game.score === 30, { crash: true })
  const older = { ...recordOf({}, game => game.score === 70), date: '2026-01-01T00:00:00.000Z' }
  const { home, ids } = await homeWith(finished, older)
  const terminal = play(['--ascii'], { home })
  await terminal.waitFor('quit')
  terminal.type('gg')
  await terminal.waitFor(new RegExp(`> ${ids[0]}[^]*${ids[1]}.* 70 .*saved`))
  terminal.type('v')
  await terminal.waitFor('Replay')
  terminal.type('e')
  await terminal.waitFor(`End ${finished.ticks}/${finished.ticks}`)
  expect(boardOf(terminal).all('XX')).toHaveLength(1)
  terminal.type('mr')
  await terminal.waitFor(/Score 0.*Tied/)
  terminal.type('mgg')
  await terminal.waitFor('Records 1/2')
  terminal.type('jc')
  await terminal.waitFor(/Score 70[^]*Enter start/)
})

test.each(THEMES)('in %s, a race shows the ghost, its food, and who leads', async (theme) => {
  const choice = { cols: 28, rows: 18 }
  const seed = findSeed(choice, game => game.tick() && game.tick().ate && game.food[0] > 12 && game.food[1] !== 11)
  const ghost = fileOf(recordOf({ ...choice, seed }, () => true, { crash: true }))
  const terminal = play(['race', ghost, '--theme', theme])
  await terminal.waitFor(/Tied[^]*Enter start/)
  terminal.type(KEYS.up)
  await terminal.waitFor(() => boardOf(terminal).all(LOOKS[theme].ghost).length === 4)
  expect([LOOKS[theme].ghostFood, LOOKS[theme].food].map(cell => boardOf(terminal).all(cell).length)).toEqual([1, 1])
  expect(terminal.text()).toContain('Behind 10')
})

test('Game over replays the crash', async () => {
  const terminal = await start(['--size', 'small', '--ascii'])
  await terminal.waitFor('Enter again')
  terminal.type('v')
  await terminal.waitFor('End 7/7')
  terminal.type('m')
  await terminal.waitFor('Enter again')
  await quit(terminal)
  expect(runPiped(['replay', '--quiet'], { home: terminal.home }).stdout).toContain('hit a wall after 7 ticks')
})
