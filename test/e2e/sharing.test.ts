import { spawnSync } from 'node:child_process'
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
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
  await terminal.waitFor('Select the message')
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

/** The command's whole PATH is a folder of stand-ins for the clipboard's tools, so it cannot reach the real ones. */
async function shareFromRecords(record, { status = 0, env = {}, ...options } = {}) {
  const PATH = scratchFolder()
  const clipboard = join(PATH, 'clipboard.txt')
  const note = `echo $LC_ALL $(/bin/ps -o pgid= -p $$) > "${clipboard}.tool"`
  for (const tool of ['xclip', 'pbcopy'])
    writeFileSync(join(PATH, tool), `#!/bin/sh\n${note}\n/bin/cat > "${clipboard}"\nexit ${status}\n`, { mode: 0o755 })
  const terminal = play([], { ...await homeWith(record), ...options, env: { PATH, SSH_TTY: '', ...env } })
  await terminal.waitFor('quit')
  terminal.type('g')
  await terminal.waitFor('y share')
  terminal.type('y')
  return { terminal, clipboard }
}

test('y says "Copied" when the system\'s clipboard has the message, and only then', async () => {
  const { terminal, clipboard } = await shareFromRecords(GAME)
  await terminal.waitFor('Copied')
  expect(readFileSync(clipboard, 'utf8')).toMatch(new RegExp(`🐍.*\ntemir-sg race ${CODE}$`))
  // Ctrl-Z stops the game's process group, and a stopped xclip would hang every paste.
  const [locale, group] = readFileSync(`${clipboard}.tool`, 'utf8').trim().split(' ')
  expect([locale, group]).toEqual(['en_US.UTF-8', expect.stringMatching(/^\d+$/)])
  expect(Number(group)).not.toBe(terminal.pty.pid)

  const { terminal: failing } = await shareFromRecords(GAME, { status: 1 })
  await failing.waitFor('Select the message')
  expect(failing.output).not.toContain('Copied')
})

test('over SSH, a message that is longer than the screen can be selected whole, and pasted on Home', async () => {
  const long = recordOf({ cols: 28, rows: 18 }, game => game.ticks >= 12_000, { crash: true })
  const env = { SSH_CONNECTION: '::1 50000 ::1 22', TERM: 'tmux-256color' }
  const { terminal, clipboard } = await shareFromRecords(long, { env, columns: 70, rows: 20 })
  expect(await terminal.waitFor('Enter back')).toContain('some chats will refuse it')
  expect(existsSync(clipboard)).toBe(false)
  const { buffer, modes } = terminal.emulator
  expect([buffer.active.type, modes.mouseTrackingMode, modes.bracketedPasteMode]).toEqual(['normal', 'none', true])
  // The terminal wraps the code itself, so it copies it as one line.
  expect(terminal.output).toContain(`temir-sg race ${toCode(long)}\r\n`)
  const selected = terminal.scrollback().join('\r')

  terminal.type(`dy${KEYS.enter}`)
  await terminal.waitFor('y share')
  terminal.type('y')
  await terminal.waitFor('Enter back')
  terminal.type(`${KEYS.enter}m\x1B[200~${selected}\x1B[201~`)
  await terminal.waitFor('Enter start')
})
