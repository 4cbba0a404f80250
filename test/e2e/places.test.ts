import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { text } from 'node:stream/consumers'
import { expect, test } from 'vitest'
import { boardOf } from '../support/board.ts'
import { homeWith, recordOf } from '../support/games.ts'
import { BIN, environment, KEYS, openTerminal, play, runPiped } from '../support/terminal.ts'

const COLOUR = /\x1B\[[\d;]*m/
const GAME = `"${process.execPath}" "${BIN}"`

async function playToTheEnd(args, options) {
  const terminal = play(['--speed', '30', ...args], options)
  await terminal.waitFor('Enter start')
  terminal.type(KEYS.enter)
  await terminal.waitFor('Enter again')
  return terminal
}

test.each([
  ['standard input is not a terminal', `${GAME} < /dev/null`, {}, 'standard input'],
  ['standard output is not a terminal', `${GAME} > /dev/null`, {}, 'standard output'],
  ['TERM is dumb', `TERM=dumb ${GAME} --seed 1`, {}, 'dumb'],
])('%s: one sentence, status 2, no escape codes', async (_, command, env, cause) => {
  const terminal = openTerminal('sh', ['-c', command], { env })
  expect((await terminal.ended()).status).toBe(2)
  expect(terminal.output).toMatch(new RegExp(`^temir-sg: [ -~]*${cause}[ -~]*\\.\r\n$`))
})

const PRINTING = [
  '--help', '--version', 'scores', 'export', 'replay --quiet', 'sim --games 1 --level 1', '--watch --quiet --ticks 5',
]

test.each(PRINTING)(
  '%s ends quietly when its reader has left',
  async (command) => {
    const { home } = await homeWith(recordOf({}, game => game.ticks === 5))
    const child = spawn(process.execPath, [BIN, ...command.split(' ')], { env: environment(home) })
    child.stdout.destroy()
    const [errors, [status]] = await Promise.all([text(child.stderr), once(child, 'exit')])
    expect([errors, status]).toEqual(['', 0])
  },
)

test('CI=true plays as usual, in colour', async () => {
  expect((await playToTheEnd(['--theme', 'blocks'], { env: { CI: 'true' } })).output).toMatch(COLOUR)
})

test.each([
  ['NO_COLOR', [], { NO_COLOR: '1', FORCE_COLOR: '3' }, false],
  ['--no-color', ['--no-color'], {}, false],
  ['an empty NO_COLOR', [], { NO_COLOR: '' }, true],
])('%s', async (_, args, env, isColoured) => {
  const terminal = await playToTheEnd(['--theme', 'blocks', ...args], { env })
  terminal.type('mq')
  await terminal.ended()
  expect(COLOUR.test(terminal.output)).toBe(isColoured)
})

test('a terminal just as large as the frame is cleared once and never scrolls, and the borders line up', async () => {
  const terminal = await playToTheEnd([], { columns: 58, rows: 22 })
  expect(terminal.lines()[0]).toContain('Score')
  expect(boardOf(terminal)).toMatchObject({ left: 0, right: 57, top: 1, bottom: 20, sides: new Array(18).fill('██') })
  expect(terminal.output.match(/\x1B\[\d?[JK]|\n/g)).toEqual(['\x1B[J'])
})

test('escape codes and line breaks in a seed never reach the terminal', async () => {
  const seed = 'a\x1B]0;owned\x07\r\nb\x9B31m\u202Ec'
  const terminal = await playToTheEnd(['--seed', seed])
  terminal.type('mgg')
  await terminal.waitFor('Records 1/1')
  terminal.type('q')
  await terminal.ended()
  expect(terminal.scrollback()).toContain('Seed a?]0;owned???b?31m?c')

  const commands = [
    ['scores'], ['scores', '--json'], ['export'], ['--watch', '--quiet', '--ticks', '1', '--seed', seed],
    ['sim', '--games', '1', '--level', '1', '--seed', seed], ['--size', seed], [seed], [`--${seed}`], ['replay', seed],
  ]
  const outputs = commands.map(args => runPiped(args, { home: terminal.home }).output.join(''))
  for (const output of [terminal.output, ...outputs])
    expect(output).not.toMatch(/\x1B\]|[\x07\x9B\u202E]|\nb/)
  expect(JSON.parse(outputs[1])[0].seed).toBe(seed)
})
