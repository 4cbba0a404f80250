import { execFileSync, spawn } from 'node:child_process'
import { setTimeout as hold } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { boardOf, headMoves } from '../support/board.ts'
import { seedWithNoMeal } from '../support/games.ts'
import { createProbe } from '../support/probe.ts'
import { KEYS, play, until } from '../support/terminal.ts'

const FOCUS_LOST = '\x1B[O'

async function running(options) {
  const terminal = play(['--mode', 'arcade', '--ascii', '--seed', seedWithNoMeal()], options)
  await terminal.waitFor('Enter start')
  terminal.type(KEYS.enter)
  await headMoves(terminal)
  return terminal
}

async function expectPausedThenPlayable(terminal) {
  await terminal.waitFor('Paused')
  terminal.type(KEYS.up)
  await terminal.waitFor('^^')
}

test('losing focus pauses', async () => {
  const terminal = await running()
  expect(terminal.emulator.modes.sendFocusMode).toBe(true)
  terminal.type(FOCUS_LOST)
  await expectPausedThenPlayable(terminal)
})

test('the autopilot plays on without focus', async () => {
  const terminal = play(['--watch', '--ascii'])
  await terminal.waitFor('pace')
  terminal.type(`${FOCUS_LOST}+`)
  await terminal.waitFor(/Speed (1[6-9]|2\d)/)
  await headMoves(terminal)
})

test('a terminal that gets too small pauses, says what it needs, and comes back whole', async () => {
  const terminal = await running({ env: { NO_COLOR: '1' } })
  terminal.resize(50, 15)
  await terminal.waitFor(/Needs 58x22[^]*quit/)
  expect(terminal.text()).not.toContain('==')
  terminal.resize(58, 22)
  await terminal.waitFor('Paused')
  expect(boardOf(terminal)).toMatchObject({ left: 0, right: 57, top: 1, bottom: 20, sides: new Array(18).fill('::') })
  await expectPausedThenPlayable(terminal)
})

test('any resize leaves the screen as if it had always had that size', async () => {
  const args = ['--seed', 'resized']
  const terminal = play(args)
  await terminal.waitFor('quit')
  for (const [columns, rows] of [[121, 40], [59, 23], [80, 24]]) {
    const fresh = await play(args, { columns, rows }).waitFor('quit')
    terminal.resize(columns, rows)
    await terminal.waitFor(() => terminal.text() === fresh)
  }
})

// In these two, the wait is the stall itself.

test('a process that was stopped for a second pauses', async () => {
  const terminal = await running()
  process.kill(terminal.pty.pid, 'SIGSTOP')
  await hold(1500)
  process.kill(terminal.pty.pid, 'SIGCONT')
  await expectPausedThenPlayable(terminal)
})

test('output that was stalled for a second pauses', async () => {
  const terminal = await running()
  terminal.pty.pause()
  // The game alone would take minutes to fill the terminal's buffer.
  const filler = spawn('sh', ['-c', `exec head -c 400000 /dev/zero > ${terminal.pty.ptsName}`])
  // The stall begins when the buffer is full, which puts the filler to sleep.
  const stateOfFiller = () => execFileSync('ps', ['-o', 'stat=,comm=', '-p', String(filler.pid)], { encoding: 'utf8' })
  await until(() => expect(stateOfFiller()).toMatch(/^S.*head/))
  await hold(1500)
  terminal.pty.resume()
  await until(() => expect(filler.exitCode).toBe(0))
  await expectPausedThenPlayable(terminal)
})

test('paused and on Home, no timer runs and nothing is written', async () => {
  const probe = createProbe()
  const terminal = await running({ env: probe.env })
  expect((await probe.look(terminal.pty.pid)).timers).toBeGreaterThan(0)
  for (const [key, lastText] of [['p', /Paused.*quit/], ['m', /Continue[^]*quit/]]) {
    terminal.type(key)
    await terminal.waitFor(lastText)
    const written = terminal.output
    // A save is timed until it has arrived.
    await until(async () => expect((await probe.look(terminal.pty.pid)).timers).toBe(0))
    expect(terminal.output).toBe(written)
  }
})
