import { execFileSync, spawnSync } from 'node:child_process'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { spawn } from '@lydell/node-pty'
import { onTestFinished, vi } from 'vitest'
import { createEmulator, linesOf } from './emulator.ts'

export const ROOT = join(import.meta.dirname, '../..')
export const BIN = join(ROOT, 'dist/temir-sg.cjs')
export const KEYS = {
  up: '\x1B[A', down: '\x1B[B', right: '\x1B[C', left: '\x1B[D',
  enter: '\r', escape: '\x1B', ctrlC: '\x03', ctrlZ: '\x1A',
}

/** A folder that goes when the test ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'temir-sg-test-'))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }))
  return folder
}

/** An ordinary terminal's environment, with none of the test runner's variables. SSH keeps `y` off the clipboard. */
export function environment(home, extra = {}) {
  // On Windows, Node does not start without SystemRoot.
  const { PATH, HOME, SystemRoot = '' } = process.env
  const terminal = { LANG: 'C.UTF-8', TERM: 'xterm-256color', SSH_TTY: '/dev/pts/0' }
  return { PATH, HOME, SystemRoot, ...terminal, TEMIR_SG_HOME: home, ...extra }
}

export function until(check, timeout = 30_000) {
  return vi.waitFor(check, { timeout, interval: 20 })
}

/** Runs the built command with pipes for its streams. */
export function runPiped(args, { home = scratchFolder(), env = {}, cwd = undefined } = {}) {
  const options = { encoding: 'utf8', env: environment(home, env), cwd, maxBuffer: 2 ** 26 }
  return spawnSync(process.execPath, [BIN, ...args], options)
}

export function storedGames(home) {
  return JSON.parse(runPiped(['scores', '--json'], { home }).stdout)
}

export function isAlive(pid) {
  const state = spawnSync('ps', ['-o', 'stat=', '-p', String(pid)], { encoding: 'utf8' }).stdout.trim()
  return state !== '' && !state.startsWith('Z')
}

/** Starts a program in a real pseudo-terminal, and reads its screen through a terminal emulator. */
export function openTerminal(file, args, { columns = 80, rows = 24, home = scratchFolder(), env = {}, cwd } = {}) {
  const emulator = createEmulator({ columns, rows })
  const pty = spawn(file, args, { cols: columns, rows, cwd, env: environment(home, env) })
  const watchers = new Set()
  let exit = null

  const terminal = {
    home,
    pty,
    emulator,
    /** Every byte that the program has written. */
    output: '',
    type: text => pty.write(text),
    lines: () => linesOf(emulator.buffer.active, emulator.cols).slice(-emulator.rows),
    text: () => terminal.lines().join('\n'),
    /** The ordinary screen with its scrollback, without the blank lines at its end. */
    scrollback: () => linesOf(emulator.buffer.normal).join('\n').trimEnd().split('\n'),
    lineMode: () => execFileSync('sh', ['-c', `stty -a < ${pty.ptsName}`], { encoding: 'utf8' }),

    /** Calls `watcher` each time that the screen has taken in a write. */
    onScreen(watcher) {
      watchers.add(watcher)
      return () => watchers.delete(watcher)
    },

    /** Waits for a text, a pattern or a condition. It looks after every write, so it misses no brief state. */
    waitFor(wanted, timeout = 30_000) {
      const isIn = text => typeof wanted === 'string' ? text.includes(wanted) : wanted.test(text)
      const isMet = typeof wanted === 'function' ? wanted : () => isIn(terminal.text())
      return new Promise((resolve, reject) => {
        const timer = setTimeout(() => reject(new Error(`Never saw ${wanted} on:\n${terminal.text()}`)), timeout)
        const stop = terminal.onScreen(look)
        function look() {
          if (!isMet())
            return
          clearTimeout(timer)
          stop()
          resolve(terminal.text())
        }
        look()
      })
    },

    async ended() {
      await until(() => exit ?? Promise.reject(new Error(`Still running:\n${terminal.text()}`)))
      await new Promise(resolve => emulator.write('', resolve))
      return exit
    },

    resize(newColumns, newRows) {
      emulator.resize(newColumns, newRows)
      pty.resize(newColumns, newRows)
    },
  }

  pty.onData((data) => {
    terminal.output += data
    emulator.write(data, () => [...watchers].forEach(watcher => watcher()))
  })
  pty.onExit(({ exitCode, signal }) => { exit = { status: exitCode, signal: signal ?? 0 } })
  onTestFinished(() => {
    // The group, since a shell or npm may have children. It may have gone already.
    if (exit === null)
      spawnSync('kill', ['-KILL', '--', `-${pty.pid}`])
  })
  return terminal
}

/** Starts the built command in a terminal. */
export function play(args = [], options = {}) {
  return openTerminal(process.execPath, [BIN, ...args], options)
}
