import { spawnSync } from 'node:child_process'
import { expect, test } from 'vitest'
import { createBot, createSetup, MODES, SnakeGame } from '../../../src/index.ts'
import { writeScratch } from '../../support/games.ts'
import { BIN, runPiped } from '../../support/terminal.ts'

const sim = (...args) => JSON.parse(runPiped(['sim', '--json', ...args]).stdout)
const botFile = source => writeScratch('bot.mjs', `export default ${source}`)

test('sim reports what the library gives for the seeds SEED-1, SEED-2 and on', () => {
  const games = [1, 2, 3].map((number) => {
    const game = new SnakeGame(createSetup({ seed: `abc-${number}` }).options)
    const bot = createBot(1)
    while (!game.result) {
      game.turn(bot(game))
      game.tick()
    }
    return game
  })
  const meanOf = name => (games[0][name] + games[1][name] + games[2][name]) / 3
  expect(sim('--games', '3', '--level', '1', '--seed', 'abc')).toMatchObject({
    games: 3, wins: 0, deaths: 3, stalls: 0, cols: 28, rows: 18, meanTicks: meanOf('ticks'), meanScore: meanOf('score'),
  })
})

test('sim seats eight snakes, and counts many rivals in its title', () => {
  const rivals = [...'1111122'].flatMap(level => ['--rival', level])
  const { stdout } = runPiped(['sim', '--mode', 'royale', '--games', '2', '--level', '1', '--seed', 'abc', ...rivals])
  expect(stdout).toContain('2 games of royale on 11x11, level 1 against 7 rivals (level 1, level 2), seed abc')
})

test.each(MODES)('level 3 wins in %s', (mode) => {
  const size = mode === 'maze' || mode === 'daily' ? [] : ['--cols', '7', '--rows', '8']
  expect(sim('--mode', mode, '--games', '2', ...size)).toMatchObject({ mode, games: 2, wins: 2 })
})

test('a bot that circles is stopped and counted, and one that leaves a timer does not hold the command', () => {
  const bot = botFile(`() => {
    setInterval(() => {}, 1000)
    return game => ['up', 'right', 'down', 'left'][game.ticks % 4]
  }`)
  expect(sim('--bot', bot, '--games', '3', '--size', 'small')).toMatchObject({ games: 3, stalls: 3, deaths: 0 })
  expect(runPiped(['--watch', '--quiet', '--bot', bot]).stdout).toContain('stalled')
})

test.each([
  ['throws', '() => game => game.ticks === 3 ? lost : "up"', 'on seed x-1, at tick 3, the bot threw: lost is not'],
  ['returns no direction', '() => () => "north"', 'on seed x-1, at tick 0, the bot returned "north"'],
  ['rejects', '() => async () => { throw new Error("late") }', 'the bot threw: late (bot.mjs:1)'],
  ['is exported bare', 'game => game.heading', 'called with no arguments'],
  ['is no function', '7', 'must be a function that returns the bot'],
  ['does not compile', '() => {', 'cannot load the bot'],
])('a bot that %s gets one message', (_, source, cause) => {
  const { status, stderr } = runPiped(['sim', '--seed', 'x', '--bot', botFile(source)])
  expect([status, stderr.split('\n').length]).toEqual([2, 2])
  expect(stderr).toContain(cause)
})

test.each([
  'plain', 'it\'s $HOME; "a" *', '-dash', 'line\nbreak 蛇',
])('the command for the worst game plays that game in a shell, with the seed %j', (seed) => {
  const { worst } = sim('--games', '4', '--level', '1', '--mode', 'digits', '--size', 'small', '--seed', seed)
  const command = worst.command.replace('temir-sg', `"${process.execPath}" "${BIN}"`)
  expect(spawnSync('bash', ['-c', `${command} --quiet`], { encoding: 'utf8' }).stdout)
    .toContain(`after ${worst.ticks} ticks, with score ${worst.score} `)
})

test('--watch --quiet needs no terminal, and --ticks stops it', () => {
  expect(runPiped(['--watch', '--quiet', '--size', 'small']).stdout).toContain('filled the board')
  expect(runPiped(['--watch', '--quiet', '--ticks', '50', '--cols', '200', '--rows', '200']).stdout)
    .toContain('stopped after 50 ticks')
})

test('a bot\'s logs stay out of the JSON', () => {
  const bot = botFile('() => () => { console.log("hm"); return "up" }')
  const { stdout, stderr } = runPiped(['sim', '--json', '--games', '1', '--bot', bot])
  expect([JSON.parse(stdout).deaths, stderr.slice(0, 3)]).toEqual([1, 'hm\n'])
})
