// Starts worker threads, and watches their timeouts. Orders and reports are plain data, so they can cross processes.
import { Worker } from 'node:worker_threads'
import { reasonOf } from '../fault.ts'
import { GameCounter } from './counter.ts'
import { LOADING, Pulse } from './pulse.ts'
import type { TaskCall, ThreadData, ThreadMessage } from './serve.ts'
import type { BotSettings } from './tasks.ts'

const POLLS_PER_LIMIT = 20
const MAX_POLL_MS = 100

export interface WorkersOptions {
  /** The entry file. */
  file: string
  settings: BotSettings
  count: number
}

export type Order
  = | { kind: 'call', thread: number, call: TaskCall | null }
    | { kind: 'logWritten', thread: number }
    | { kind: 'counter', reported: number, wanted: number }

export interface Report {
  thread: number
  /** `killed` means that the threads' whole process has ended. */
  message: ThreadMessage | { kind: 'exit' } | { kind: 'killed', why: string }
  /** What the thread was doing: see `Pulse`. */
  game: number
  tick: number
  bot: number
}

export interface Workers {
  send: (order: Order) => void
  kill: () => Promise<unknown>
}

function describeLimit(ms: number): string {
  return ms > 1000 && ms % 1000 === 0 ? `${ms / 1000} seconds` : `${ms} ms`
}

export function startWorkers({ file, settings, count }: WorkersOptions, onReport: (report: Report) => void): Workers {
  const counter = new GameCounter()
  const threads = Array.from({ length: count }, (_, thread) => start(thread))

  function start(thread: number) {
    const pulse = new Pulse()
    const unwritten = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT))
    const workerData: ThreadData = { settings, pulse: pulse.cells, counter: counter.cells, unwritten }
    const worker = new Worker(file, { workerData })

    function report(message: Report['message']): void {
      onReport({ thread, message, game: pulse.game, tick: pulse.tick, bot: pulse.bot })
    }

    function onLate(limit: number): void {
      const what = pulse.tick === LOADING ? 'did not finish loading' : 'gave no answer'
      report({ kind: 'crash', what: `${what} in ${describeLimit(limit)}` })
      void worker.terminate()
    }

    if (settings.files.length > 0 && settings.limit > 0)
      pulse.watch(Math.min(MAX_POLL_MS, Math.ceil(settings.limit / POLLS_PER_LIMIT)), onLate)
    worker.on('message', report)
    worker.on('error', error => report({ kind: 'crash', what: `failed: ${reasonOf(error)}` }))
    worker.on('exit', () => report({ kind: 'exit' }))
    return { worker, unwritten }
  }

  function send(order: Order): void {
    if (order.kind === 'counter')
      return counter.set(order.reported, order.wanted)
    const { worker, unwritten } = threads[order.thread]
    if (order.kind === 'call')
      return worker.postMessage(order.call)
    Atomics.sub(unwritten, 0, 1)
    Atomics.notify(unwritten, 0)
  }

  return { send, kill: () => Promise.all(threads.map(({ worker }) => worker.terminate())) }
}
