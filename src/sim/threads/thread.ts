// The command's handles on worker threads.
import { setTimeout } from 'node:timers/promises'
import { sourceOf } from '../../modes/bot-source.ts'
import type { Player } from '../../modes/setup.ts'
import { BotError, botFault, subjectOf } from '../fault.ts'
import { requestTo, send } from '../network/http.ts'
import { startWorkersInProcess } from './process.ts'
import type { TaskOptions, Tasks } from './tasks.ts'
import { type Order, type Report, startWorkers, type WorkersOptions } from './workers.ts'

/** How long a closing thread has to send `/end` and to run its bots' `exit` handlers. */
const CLOSE_LIMIT_MS = 2000

/** A thread by itself. */
export interface Thread extends Tasks {
  close: () => Promise<void>
}

/** Threads that share the games of a plan. */
export interface ThreadGroup {
  /** After a task has failed, `game` gives the number of the game that it was playing. */
  threads: (Tasks & { game: () => number })[]
  setCounter: (reported: number, wanted: number) => void
  close: () => Promise<void>
}

export interface ThreadEvents {
  /** The seed for error messages, given the game's number in a plan. It is `null` before the first game. */
  seedOf: (number: number) => string | null
  onGame?: TaskOptions['onGame']
  /** Called when a thread times out or crashes. Its running tasks reject with the same error. */
  onHalt?: (error: Error) => void
}

export interface ThreadOptions extends ThreadEvents, WorkersOptions {
  onLog: (text: string | Uint8Array) => void
}

function createHandle(thread: number, options: ThreadOptions, order: (order: Order) => void) {
  const { settings: { files, servers }, seedOf, onGame, onHalt, onLog } = options
  const pending = new Map<number, { resolve: (value: never) => void, reject: (error: Error) => void }>()
  const owedEnds = new Map<Player, string>()
  let [lastId, game] = [0, 0]
  let halted: Error | undefined
  let isClosing = false
  let onEnded: (() => void) | undefined

  function blame(what: string, { game, tick, bot }: Report): Error {
    if (files.length === 0)
      return new Error(`a thread ${what}`)
    const [seed, fault] = [seedOf(game), `${subjectOf(files[bot], files)} ${what}`]
    return seed === null ? new BotError(fault) : botFault({ seed, ticks: Math.max(0, tick) }, fault)
  }

  function halt(error: Error): void {
    if (halted || isClosing)
      return onEnded?.()
    halted = error
    pending.forEach(({ reject }) => reject(error))
    onHalt?.(error)
  }

  function take(id: number) {
    const call = pending.get(id)!
    pending.delete(id)
    return call
  }

  function receive(report: Report): void {
    const { message } = report
    game = report.game
    switch (message.kind) {
      case 'done': return take(message.id).resolve(message.value as never)
      case 'failed': return take(message.id).reject(new (message.isBotError ? BotError : Error)(message.reason))
      case 'game': return onGame?.(message.number, message.played)
      case 'owedEnd':
        return void (message.body ? owedEnds.set(message.who, message.body) : owedEnds.delete(message.who))
      case 'crash': return halt(blame(message.what, report))
      case 'exit': return halt(blame('called process.exit', report))
      case 'killed': return halt(new BotError(`the process of the bots' modules ${message.why}`))
      case 'log':
        onLog(message.text)
        order({ kind: 'logWritten', thread })
    }
  }

  const caller = (task: keyof Tasks) => (input: unknown) => new Promise<never>((resolve, reject) => {
    if (halted || isClosing)
      return halted && reject(halted)
    pending.set(++lastId, { resolve, reject })
    order({ kind: 'call', thread, call: { id: lastId, task, input } })
  })

  /** Asks the thread to end by itself, if it has anything to finish. */
  async function finish(): Promise<void> {
    isClosing = true
    if (halted || files.length + servers.length === 0)
      return
    order({ kind: 'call', thread, call: null })
    const ended = new Promise<void>((resolve) => { onEnded = resolve })
    await Promise.race([ended, setTimeout(CLOSE_LIMIT_MS, null, { ref: false })])
  }

  const tasks = {
    load: caller('load'),
    play: caller('play'),
    think: caller('think'),
    thinkBy: caller('thinkBy'),
    retire: caller('retire'),
    forget: caller('forget'),
  }
  return { thread: { ...tasks, game: () => game }, receive, finish, owedEnds }
}

export function startThreads(options: ThreadOptions): ThreadGroup {
  const { file, settings, count } = options
  // Our own code can always be stopped on a thread, so it starts sooner without a process.
  const start = settings.files.length > 0 ? startWorkersInProcess : startWorkers
  const workers = start({ file, settings, count }, report => handles[report.thread].receive(report))
  const handles = Array.from({ length: count }, (_, thread) => createHandle(thread, options, workers.send))
  let closing: Promise<void> | undefined

  async function close(): Promise<void> {
    await Promise.all(handles.map(handle => handle.finish()))
    await workers.kill()
    // A thread that was stuck in a game could not send these.
    const owedEnds = handles.flatMap(handle => [...handle.owedEnds])
    await Promise.all(owedEnds.map(([who, body]) => send(requestTo(sourceOf(who), 'end'), body, CLOSE_LIMIT_MS)))
  }

  return {
    threads: handles.map(({ thread }) => thread),
    setCounter: (reported, wanted) => workers.send({ kind: 'counter', reported, wanted }),
    close: () => closing ??= close(),
  }
}
