import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { spawn } from '@lydell/node-pty'

export const BIN = resolve('dist/temir-sg.cjs')
const STOCK = resolve('bench/.build/stock.cjs')

const scratch = mkdtempSync(join(tmpdir(), 'temir-sg-bench-'))
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }))

export function scratchFolder() {
  return mkdtempSync(join(scratch, 'folder-'))
}

export function median(figures) {
  return figures.toSorted((a, b) => a - b)[figures.length >> 1]
}

/** Leaves out `NODE_*` variables: some slow down bare Node, which would make every ratio look better. */
export function environment({ home = scratchFolder(), temporary = scratch, isTrueColour = false } = {}) {
  const terminal = { LANG: 'C.UTF-8', TERM: 'xterm-256color' }
  const colour = isTrueColour ? { COLORTERM: 'truecolor' } : {}
  // Node keeps its compile cache under TMPDIR.
  return { PATH: process.env.PATH, HOME: home, TEMIR_SG_HOME: home, TMPDIR: temporary, ...terminal, ...colour }
}

/** Starts a program in a pseudo-terminal. */
export function start(file, args, { columns = 80, rows = 24, ...folders } = {}) {
  const env = environment(folders)
  const startedAt = performance.now()
  const pty = spawn(file, args, { cols: columns, rows, env })
  const exited = new Promise(resolve => pty.onExit(resolve))
  let unread = ''
  let bytes = 0
  pty.onData((data) => {
    unread += data
    bytes += Buffer.byteLength(data)
  })

  /** Waits until the output since the last call matches, and resolves to the time and the match. */
  function seen(pattern) {
    return new Promise((resolve, reject) => {
      const listener = pty.onData(look)
      exited.then(() => reject(new Error(`${file} ended without writing ${pattern}`)))
      function look() {
        const match = unread.match(pattern)
        if (!match)
          return
        unread = ''
        listener.dispose()
        resolve({ at: performance.now(), match })
      }
      look()
    })
  }

  /** The CPU time of all the program's threads, from Linux's scheduler. */
  function cpuMs() {
    const threads = readdirSync(`/proc/${pty.pid}/task`)
    const nsOf = thread => Number.parseInt(readFileSync(`/proc/${pty.pid}/task/${thread}/schedstat`, 'utf8'))
    return threads.reduce((sum, thread) => sum + nsOf(thread), 0) / 1e6
  }

  /** Waits, and returns the CPU time used and the bytes written per second. */
  async function observe(seconds) {
    const before = { cpuMs: cpuMs(), bytes }
    await sleep(1000 * seconds)
    return { cpuMs: (cpuMs() - before.cpuMs) / seconds, bytes: (bytes - before.bytes) / seconds }
  }

  function stop() {
    pty.kill('SIGKILL')
    return exited
  }

  return { pty, startedAt, exited, seen, observe, stop }
}

export function startNode(args, options) {
  return start(process.execPath, args, options)
}

/** Stock Temir gets one extra row, because it uses its slowest path for a frame as tall as the terminal. */
export function startStock(args) {
  return startNode([STOCK, ...args], { rows: 25 })
}
