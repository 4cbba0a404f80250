import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { spawn } from '@lydell/node-pty'

export const BIN = resolve('dist/temir-sg.cjs')
export const STOCK = resolve('bench/.build/stock.cjs')

const scratch = mkdtempSync(join(tmpdir(), 'temir-sg-bench-'))
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }))

export function scratchFolder() {
  return mkdtempSync(join(scratch, 'folder-'))
}

export function median(figures) {
  return figures.toSorted((a, b) => a - b)[figures.length >> 1]
}

/** No `NODE_*` variables: some slow bare Node down, which would flatter every ratio. */
export function environment(home = scratchFolder()) {
  return { PATH: process.env.PATH, HOME: home, TEMIR_SG_HOME: home, LANG: 'C.UTF-8', TERM: 'xterm-256color' }
}

/** Starts a program in a pseudo-terminal. */
export function start(file, args, { home, columns = 80, rows = 24 } = {}) {
  const env = environment(home)
  const startedAt = performance.now()
  const pty = spawn(file, args, { cols: columns, rows, env })
  const exited = new Promise(resolve => pty.onExit(resolve))
  let unread = ''
  let bytes = 0
  pty.onData((data) => {
    unread += data
    bytes += Buffer.byteLength(data)
  })

  /** Resolves to the time at which the output since the last call holds `text`. */
  function seen(text) {
    return new Promise((resolve, reject) => {
      const listener = pty.onData(look)
      exited.then(() => reject(new Error(`${file} ended without writing ${text}`)))
      function look() {
        if (!unread.includes(text))
          return
        unread = ''
        listener.dispose()
        resolve(performance.now())
      }
      look()
    })
  }

  /** What all its threads have used, from Linux's scheduler. */
  function cpuMs() {
    const threads = readdirSync(`/proc/${pty.pid}/task`)
    return threads.reduce((sum, thread) => sum + Number.parseInt(readFileSync(`/proc/${pty.pid}/task/${thread}/schedstat`, 'utf8')), 0) / 1e6
  }

  /** Lets it run, and returns its use of each second. */
  async function observe(seconds) {
    const before = { cpuMs: cpuMs(), bytes }
    await sleep(1000 * seconds)
    return { cpuMs: (cpuMs() - before.cpuMs) / seconds, bytes: (bytes - before.bytes) / seconds }
  }

  function stop() {
    pty.kill('SIGKILL')
    return exited
  }

  return { pty, startedAt, seen, observe, stop }
}

export function startNode(args, options) {
  return start(process.execPath, args, options)
}
