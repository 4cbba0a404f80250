// What differs from one terminal to the next.
import { spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { headMoves } from '../support/board.ts'
import { seedWithNoMeal, writeScratch } from '../support/games.ts'
import { BIN, KEYS, openTerminal, play, scratchFolder, storedGames } from '../support/terminal.ts'

const ARCADE = ['--mode', 'arcade', '--ascii', '--seed', seedWithNoMeal()]

test.each([{ TERM: 'linux' }, { TERM: 'vt100' }, { LC_ALL: 'C' }, { LANG: 'en_US.ISO-8859-1' }])(
  'with %j, all is ASCII',
  async (env) => {
    const terminal = play([], { env })
    await terminal.waitFor(/> +s Play[^]*quit/)
    terminal.type('\r\r')
    await terminal.waitFor('Enter again')
    terminal.type('q')
    await terminal.ended()
    expect(terminal.output).toMatch(/^[\0-~]*$/)
  },
)

test.skipIf(spawnSync('screen', ['-v']).error)('GNU screen is left with the exit text, and no board', async () => {
  const script = `"${process.execPath}" "${BIN}" ${ARCADE.join(' ')}; echo prompt; read line`
  const env = { SCREENDIR: join(scratchFolder(), 'sockets') }
  const terminal = openTerminal('screen', ['-c', writeScratch('rc', ''), 'sh', '-c', script], { env })
  onTestFinished(() => { spawnSync('screen', ['-X', 'quit'], { env: { ...process.env, ...env } }) })
  await terminal.waitFor('Enter start')
  terminal.type('q')
  await terminal.waitFor('prompt')
  expect(terminal.text().trim()).toMatch(/^Score 0, length 3, unfinished\nSeed \w+\nprompt$/)
})

test('Ctrl-Break, as Windows reports it, saves and gives the terminal back', async () => {
  const preload = writeScratch('break.cjs', 'process.on("SIGUSR2", () => process.emit("SIGBREAK"))')
  const terminal = play(ARCADE, { env: { NODE_OPTIONS: `--require "${preload}"` } })
  await terminal.waitFor('Enter start')
  terminal.type(KEYS.enter)
  await headMoves(terminal)
  process.kill(terminal.pty.pid, 'SIGUSR2')
  await terminal.ended()
  expect(terminal.emulator.buffer.active.type).toBe('normal')
  expect(terminal.text()).toContain(`temir-sg continue ${storedGames(terminal.home)[0].id}`)
})

test('the wheel\'s arrows are turned off and back on, with the mouse left free to select', async () => {
  const terminal = play(ARCADE)
  await terminal.waitFor('Enter start')
  expect(terminal.emulator.modes.mouseTrackingMode).toBe('none')
  terminal.type('q')
  await terminal.ended()
  expect(terminal.output.match(/(?<=\x1B\[\?1007)./g).join('')).toBe('slhr')
})

test('under tmux, the wheel is reported, and does not steer', async () => {
  const terminal = play(ARCADE, { env: { TERM: 'tmux-256color' } })
  await terminal.waitFor('Enter start')
  expect(terminal.emulator.modes.mouseTrackingMode).toBe('vt200')
  terminal.type('\x1B[<64;8;4M\x1B[<65;2;6Mq')
  await terminal.ended()
  expect([terminal.emulator.modes.mouseTrackingMode, storedGames(terminal.home)]).toEqual(['none', []])
  expect(terminal.output).not.toMatch(/\^\^|vv/)
})
