import { expect, test } from 'vitest'
import { writeScratch } from '../support/games.ts'
import { KEYS, play, runPiped, storedGames } from '../support/terminal.ts'

const botThat = code => writeScratch('bot.mjs', `export default () => (game) => { ${code}; return 'up' }`)

test('the autopilot, started from Home and sped up, fills the board and leaves no record', async () => {
  const terminal = play([], { columns: 40, rows: 12 })
  await terminal.waitFor('quit')
  terminal.type('b')
  await terminal.waitFor(/Full 2%/)
  terminal.type('+++++++++')
  await terminal.waitFor(/Full 100%[^]*The autopilot wins[^]*🏆/)
  terminal.type('q')
  await terminal.ended()
  expect(storedGames(terminal.home)).toEqual([])
})

test('--ticks stops early', async () => {
  await play(['--watch', '--ticks', '3']).waitFor('stopped early')
})

test('a watched bot that throws gets its message on a restored terminal', async () => {
  const bot = botThat('if (game.ticks === 2) throw new Error("lost")')
  const terminal = play(['--watch', '--bot', bot, '--seed', 'abc'])
  expect((await terminal.ended()).status).toBe(2)
  expect(terminal.text().trim()).toBe('temir-sg: on seed abc, at tick 2, the bot threw: lost (bot.mjs:1)')
})

test('sim shows progress in a terminal, and Ctrl-C prints what it has', async () => {
  const terminal = play(['sim', '--games', '1000000', '--size', 'small'], { rows: 40 })
  await terminal.waitFor(/[1-9]\d* of 1000000 games/)
  terminal.type(KEYS.ctrlC)
  expect((await terminal.ended()).status).toBe(130)
  expect(terminal.text()).toMatch(/^(\d+) games? of classic .*\(interrupted\)\n\nWins +\1\n/)
})

test('the command that sim prints shows its worst game', async () => {
  const args = 'sim --games 5 --level 1 --size small --speed 500 --seed w --json'.split(' ')
  const { worst } = JSON.parse(runPiped(args).stdout)
  await play(worst.command.split(' ').slice(1)).waitFor(new RegExp(`Score ${worst.score} [^]*Game over`))
})

test('a bot that never answers is stopped, in sim and on screen, and its logs wait for the shell', async () => {
  // This blocks its thread as an endless loop would, but leaves the cores to other tests.
  const block = 'Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0)'
  const bot = botThat(`console.log("thinking", game.ticks); if (game.ticks === 1) ${block}`)
  const terminals = [['--watch'], ['sim', '--jobs', '1']]
    .map(args => play([...args, '--bot', bot, '--seed', 'abc']))
  for (const terminal of terminals) {
    expect((await terminal.ended()).status).toBe(2)
    const message = expect.stringMatching(/abc.*at tick 1, the bot gave no answer in 10 seconds$/)
    expect(terminal.scrollback()).toEqual(['thinking 0', 'thinking 1', message])
  }
})
