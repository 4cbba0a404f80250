// The main thread's handle on a worker thread.
import { once } from 'node:events'
import { setTimeout } from 'node:timers/promises'
import { Worker } from 'node:worker_threads'
import { sourceOf } from '../../modes/bot-source.ts'
import type { Player } from '../../modes/setup.ts'
import { requestTo, send } from '../battlesnake/http.ts'
import { BotError, botFault, reasonOf, subjectOf } from '../fault.ts'
import { forceExit } from './force-exit.ts'
import { LOADING, Pulse } from './pulse.ts'
import type { ThreadMessage, TaskCall, ThreadData } from './serve.ts'
import type { BotSettings, TaskOptions, Tasks } from './tasks.ts'

const POLLS_PER_LIMIT = 20
const MAX_POLL_MS = 100
/** How long a closing thread has to send `/end` and to run its bots' `exit` handlers. */
const CLOSE_LIMIT_MS = 2000
/** A thread that has not ended this long after `terminate` is blocked in a system call. */
const BLOCKED_MS = 500

export interface Thread extends Tasks {
  pulse: Pulse
  close: () => Promise<void>
}

export interface ThreadEvents {
  /** The seed for error messages, given the game's number in a plan. It is `null` before the first game. */
  seedOf: (number: number) => string | null
  onGame?: TaskOptions['onGame']
  /** Called when the thread times out or crashes. Its running tasks reject with the same error. */
  onHalt?: (error: Error) => void
}

export interface ThreadOptions extends ThreadEvents {
  file: string
  settings: BotSettings
  onLog: (text: string | Uint8Array) => void
}

function describeLimit(ms: number): string {
  return ms > 1000 && ms % 1000 === 0 ? `${ms / 1000} seconds` : `${ms} ms`
}

export function startThread({ file, settings, seedOf, onGame, onHalt, onLog }: ThreadOptions): Thread {
  const pulse = new Pulse()
  const unwritten = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT))
  const workerData: ThreadData = { settings, pulse: pulse.cells, unwritten }
  const worker = new Worker(file, { workerData })
  const pending = new Map<number, { resolve: (value: never) => void, reject: (error: Error) => void }>()
  const owedEnds = new Map<Player, string>()
  let lastId = 0
  let halted: Error | undefined
  let closing: Promise<void> | undefined
  let stopWatching: (() => void) | undefined

  async function stop(): Promise<void> {
    stopWatching?.()
    if (!halted && settings.files.length + settings.servers.length > 0) {
      worker.postMessage(null)
      await once(worker, 'exit', { signal: AbortSignal.timeout(CLOSE_LIMIT_MS) }).catch(() => {})
    }
    const terminated = worker.terminate()
    const hasEnded = await Promise.race([terminated.then(() => true), setTimeout(BLOCKED_MS, false, { ref: false })])
    if (!hasEnded) {
      process.on('exit', forceExit)
      void terminated.then(() => process.off('exit', forceExit))
    }
    // A thread that was stuck in a game could not send these.
    await Promise.all([...owedEnds].map(([who, body]) => send(requestTo(sourceOf(who), 'end'), body, CLOSE_LIMIT_MS)))
  }

  const close = () => closing ??= stop()

  function blame(what: string): Error {
    if (settings.files.length === 0)
      return new Error(`a thread ${what}`)
    const seed = seedOf(pulse.game)
    const fault = `${subjectOf(settings.files[pulse.bot], settings.files)} ${what}`
    return seed === null ? new BotError(fault) : botFault({ seed, ticks: Math.max(0, pulse.tick) }, fault)
  }

  function halt(what: string): void {
    if (closing)
      return
    const error = halted = blame(what)
    void close()
    pending.forEach(({ reject }) => reject(error))
    onHalt?.(error)
  }

  function onLate(limit: number): void {
    halt(`${pulse.tick === LOADING ? 'did not finish loading' : 'gave no answer'} in ${describeLimit(limit)}`)
  }

  function take(id: number) {
    const call = pending.get(id)!
    pending.delete(id)
    if (pending.size === 0)
      stopWatching?.()
    return call
  }

  function onMessage(message: ThreadMessage): void {
    switch (message.kind) {
      case 'done': return take(message.id).resolve(message.value as never)
      case 'failed': return take(message.id).reject(new (message.isBotError ? BotError : Error)(message.reason))
      case 'game': return onGame?.(message.number, message.played)
      case 'owedEnd':
        return void (message.body ? owedEnds.set(message.who, message.body) : owedEnds.delete(message.who))
      case 'crash': return halt(message.what)
      case 'log':
        onLog(message.text)
        Atomics.sub(unwritten, 0, 1)
        Atomics.notify(unwritten, 0)
    }
  }

  const caller = (task: keyof Tasks) => (input: unknown) => new Promise<never>((resolve, reject) => {
    if (closing)
      return halted && reject(halted)
    if (pending.size === 0 && settings.files.length > 0 && settings.limit > 0) {
      const period = Math.min(MAX_POLL_MS, Math.ceil(settings.limit / POLLS_PER_LIMIT))
      stopWatching = pulse.watch(period, onLate)
    }
    const request: TaskCall = { id: ++lastId, task, input }
    pending.set(request.id, { resolve, reject })
    worker.postMessage(request)
  })

  worker.on('message', onMessage)
  worker.on('error', error => halt(`failed: ${reasonOf(error)}`))
  worker.on('exit', () => halt('called process.exit'))
  return {
    load: caller('load'),
    play: caller('play'),
    think: caller('think'),
    thinkBy: caller('thinkBy'),
    retire: caller('retire'),
    forget: caller('forget'),
    pulse,
    close,
  }
}
