import { execFileSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { headMoves } from '../support/board.ts'
import { seedWithNoMeal } from '../support/games.ts'
import { THROWING_PROBE } from '../support/probe.ts'
import { BIN, isAlive, KEYS, openTerminal, play, scratchFolder, storedGames, until } from '../support/terminal.ts'

const ARGS = ['--mode', 'arcade', '--ascii', '--seed', seedWithNoMeal()]
const GAME = `"${process.execPath}" "${BIN}" ${ARGS.join(' ')}`
const EARLIER = Array.from({ length: 40 }, (_, index) => String(index + 1))

async function begin(terminal) {
  await terminal.waitFor('Enter start')
  terminal.type(KEYS.enter)
  await headMoves(terminal)
  return terminal
}

function childOf(pid) {
  return Number(execFileSync('pgrep', ['-P', String(pid)], { encoding: 'utf8' }))
}

/** A game in play, under a shell that has filled the screen and that reports the line settings before and after. */
async function playUnderShell(env) {
  const script = `ulimit -c 0; before=$(stty -g); seq 40; ${GAME}; status=$?
    [ "$(stty -g)" = "$before" ] && echo "status $status, same line mode"; read line`
  const terminal = await begin(openTerminal('sh', ['-c', script], { env }))
  return { terminal, pid: childOf(terminal.pty.pid) }
}

async function expectRestored(terminal, pid, status) {
  await terminal.waitFor(`status ${status}, same line mode`)
  const { buffer, modes } = terminal.emulator
  expect([buffer.active.type, modes.bracketedPasteMode, modes.sendFocusMode]).toEqual(['normal', false, false])
  expect(terminal.output.match(/\x1B\[\?25[hl]/g).at(-1)).toBe('\x1B[?25h')
  const lastLine = buffer.active.getLine(buffer.active.baseY + buffer.active.cursorY - 1)
  expect(lastLine.getCell(0).isAttributeDefault()).toBe(true)
  expect(terminal.scrollback().slice(0, 40)).toEqual(EARLIER)
  expect(isAlive(pid)).toBe(false)
  expect(storedGames(terminal.home)).toMatchObject([{ cause: null }])
  // A shell adds its own word for the signal.
  return terminal.scrollback().slice(40, -1).filter(line => !/^(Terminated|Hangup|Quit)/.test(line))
}

function expectFarewell(lines, home) {
  const [{ id, seed }] = storedGames(home)
  expect(lines.join('\n')).toMatch(new RegExp(`^.*unfinished\nSeed ${seed}\nSaved.*\ntemir-sg continue ${id}$`))
}

test.each([
  ['q', 'q'],
  ['Q', 'Q'],
  ['q on a Russian layout', 'й'],
  ['Ctrl-C', KEYS.ctrlC],
  ['Ctrl-C after an unfinished sequence', `\x1B[${KEYS.ctrlC}`],
])('%s', async (_, keys) => {
  const { terminal, pid } = await playUnderShell()
  terminal.type(keys)
  expectFarewell(await expectRestored(terminal, pid, 0), terminal.home)
})

test('Esc, from Home', async () => {
  const { terminal, pid } = await playUnderShell()
  terminal.type('pm')
  await terminal.waitFor('Continue')
  terminal.type(KEYS.escape)
  expectFarewell(await expectRestored(terminal, pid, 0), terminal.home)
})

test.each([['SIGHUP', 129], ['SIGINT', 130], ['SIGQUIT', 131], ['SIGTERM', 143]])('%s', async (signal, status) => {
  const { terminal, pid } = await playUnderShell()
  process.kill(pid, signal)
  expectFarewell(await expectRestored(terminal, pid, status), terminal.home)
})

test('an uncaught error', async () => {
  const { terminal, pid } = await playUnderShell(THROWING_PROBE)
  process.kill(pid, 'SIGUSR2')
  const lines = await expectRestored(terminal, pid, 1)
  expect(lines).toEqual(['temir-sg: stopped by a fault of its own: the probe broke it'])
})

test('the terminal is closed', async () => {
  const terminal = await begin(play(ARGS))
  terminal.pty.destroy()
  expect((await terminal.ended()).signal).toBe(1)
  expect(storedGames(terminal.home)).toMatchObject([{ cause: null }])
})

test('the terminal is closed, and the shell passes no signal on', async () => {
  const [errors, status] = ['errors', 'status'].map(name => join(scratchFolder(), name))
  const terminal = await begin(openTerminal('sh', ['-c', `trap : HUP; (${GAME} 2>"${errors}"); echo $? >"${status}"`]))
  terminal.pty.destroy()
  await until(() => expect(existsSync(status) && readFileSync(status, 'utf8')).toBe('129\n'))
  expect(readFileSync(errors, 'utf8')).toBe('')
  expect(storedGames(terminal.home)).toMatchObject([{ cause: null }])
})

function openBash() {
  const env = { PS1: 'prompt> ', HISTFILE: '' }
  return openTerminal('bash', ['--norc', '--noprofile', '-i'], { env, cwd: scratchFolder() })
}

test.each([
  ['directly', GAME],
  ['through npx', `npx --offline -c '${GAME}'`],
])('Ctrl-Z gives the shell back, and fg the game, started %s', async (_, command) => {
  const terminal = openBash()
  await terminal.waitFor('prompt>')
  terminal.type(`${command}\r`)
  await begin(terminal)
  terminal.type(KEYS.ctrlZ)
  await terminal.waitFor(/Stopped[^]*prompt>/)
  expect([terminal.emulator.buffer.active.type, terminal.emulator.modes.sendFocusMode]).toEqual(['normal', false])
  expect(storedGames(terminal.home)).toHaveLength(1)

  terminal.resize(100, 30)
  terminal.type('echo $((6 * 7))\r')
  await terminal.waitFor(/^42$/m)
  terminal.type('fg\r')
  await terminal.waitFor(() => terminal.lines()[25].includes('Paused'))
  terminal.type(KEYS.up)
  await terminal.waitFor('^^')
  terminal.type('q')
  await terminal.waitFor(/temir-sg continue[^]*prompt>/)
})

test('a suspended game ends on kill %1', async () => {
  const terminal = openBash()
  await terminal.waitFor('prompt>')
  terminal.type(`${GAME}\r`)
  await begin(terminal)
  const pid = childOf(terminal.pty.pid)
  terminal.type(KEYS.ctrlZ)
  await terminal.waitFor(/Stopped[^]*prompt>/)
  terminal.type('kill %1\r')
  await until(() => expect(isAlive(pid)).toBe(false))
  expect(terminal.emulator.buffer.active.type).toBe('normal')
})
