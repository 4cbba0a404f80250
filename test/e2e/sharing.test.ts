import { spawnSync } from 'node:child_process'
import { expect, test } from 'vitest'
import { fromCode, toCode } from '../../src/index.ts'
import { homeWith, recordOf, writeScratch } from '../support/games.ts'
import { BIN, environment, KEYS, openTerminal, play, runPiped, scratchFolder } from '../support/terminal.ts'

const GAME = recordOf({ speed: 30 }, game => game.score === 40, { crash: true })
const CODE = toCode(GAME)
const RESULT = `after ${GAME.ticks} ticks, with score ${GAME.score}`

test('export prints a code, and replay takes it in a message, a file or standard input', async () => {
  expect(runPiped(['export', '--code'], await homeWith(GAME)).stdout).toBe(`${CODE}\n`)
  const message = `Beat this: "${CODE}".`
  expect(runPiped(['replay', message, '--quiet']).stdout).toContain(RESULT)
  expect(runPiped(['replay', writeScratch('chat.txt', message), '--quiet']).stdout).toContain(RESULT)
  const options = { input: JSON.stringify(GAME), encoding: 'utf8', env: environment(scratchFolder()) }
  expect(spawnSync(process.execPath, [BIN, 'replay', '-', '--quiet'], options).stdout).toContain(RESULT)
})

test.each([
  [['race', CODE.slice(0, -2)], 'The code is cut short or changed'],
  [['daily', '--day', '2999-01-01'], '--day must be today or an earlier date'],
])('%j is refused', (args, cause) => {
  expect(runPiped(args)).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) })
})

test('a race from a pipe is played with the keyboard, and its answer goes to the clipboard and the exit', async () => {
  const terminal = openTerminal('sh', ['-c', `echo ${CODE} | "${process.execPath}" "${BIN}" race -`])
  await terminal.waitFor('Enter start')
  terminal.type(KEYS.enter)
  await terminal.waitFor('y share')
  terminal.type('y')
  await terminal.waitFor('Offered to the clipboard')
  terminal.type('q')
  expect(await terminal.ended()).toEqual({ status: 0, signal: 0 })
  const message = Buffer.from(/\x1B\]52;c;(.*?)\x07/.exec(terminal.output)[1], 'base64').toString()
  expect(message).toContain('You won our race')
  expect(fromCode(message).options).toEqual(GAME.options)
  expect(terminal.output).toContain(message.split('\n')[2])
})

test('a message pasted on Home opens the race', async () => {
  const terminal = play()
  await terminal.waitFor('quit')
  terminal.type(`\x1B[200~quick, race me\r${CODE}\x1B[201~`)
  expect(await terminal.waitFor('Tied')).toContain('Enter start')
})

test('`race -` in a terminal takes a line of any length, and ends at Ctrl-D in any keyboard mode', async () => {
  const terminal = play(['race', '-'])
  await terminal.waitFor('Enter and Ctrl-D')
  terminal.type(`${'wow '.repeat(1100)}${CODE}\r\x1B[27;5;100~`)
  await terminal.waitFor('Race the ghost')
  terminal.type('\x1B[27;5;99~')
  expect(await terminal.ended()).toEqual({ status: 0, signal: 0 })
})

test('Ctrl-C ends `race -` while it waits, and leaves the terminal in line mode', async () => {
  const terminal = openTerminal('sh', ['-c', `"${process.execPath}" "${BIN}" race -; echo status $?; stty -a`])
  await terminal.waitFor('Enter and Ctrl-D')
  terminal.type('\x03')
  await terminal.waitFor(/status 130[^]*\sicanon/)
})
