// The code that runs on a worker thread.
import { parentPort, workerData } from 'node:worker_threads'
import type { Player } from '../../modes/setup.ts'
import { BotError, reasonOf } from '../fault.ts'
import { type ImportModule, placeOf } from '../module.ts'
import type { Played } from '../plan.ts'
import { GameCounter } from './counter.ts'
import { Pulse } from './pulse.ts'
import { type BotSettings, createTasks, type Tasks } from './tasks.ts'

/** A bot waits when this many of its messages are not written yet, so that fast logging cannot fill the memory. */
const MAX_UNWRITTEN_LOGS = 1000

export interface ThreadData {
  settings: BotSettings
  pulse: Int32Array
  counter: Int32Array
  /** One shared number: the log messages that the command has not written yet. */
  unwritten: Int32Array
}

export interface TaskCall {
  id: number
  task: keyof Tasks
  input: unknown
}

export type ThreadMessage
  = | { kind: 'done', id: number, value: unknown }
    | { kind: 'failed', id: number, reason: string, isBotError: boolean }
    | { kind: 'game', number: number, played: Played[] }
    | { kind: 'owedEnd', who: Player, body: string | null }
    | { kind: 'log', text: string | Uint8Array }
    | { kind: 'crash', what: string }

const post = (message: ThreadMessage) => parentPort!.postMessage(message)

/** A worker's own streams need its event loop, so they would lose the last output of a bot that is stuck. */
function relayOutput(unwritten: Int32Array): void {
  process.stdout.write = process.stderr.write = (text: string | Uint8Array, ...rest: unknown[]) => {
    Atomics.wait(unwritten, 0, MAX_UNWRITTEN_LOGS)
    Atomics.add(unwritten, 0, 1)
    post({ kind: 'log', text })
    rest.forEach(done => typeof done === 'function' && process.nextTick(done))
    return true
  }
}

export function serve(importModule: ImportModule): void {
  const { settings, pulse, counter, unwritten } = workerData as ThreadData
  const onGame = (number: number, played: Played[]) => post({ kind: 'game', number, played })
  const onOwedEnd = (who: Player, body: string | null) => post({ kind: 'owedEnd', who, body })
  const shared = { pulse: new Pulse(pulse), counter: new GameCounter(counter) }
  const tasks = createTasks({ settings, ...shared, importModule, onGame, onOwedEnd })
  let playing: Promise<void> | undefined
  relayOutput(unwritten)
  process.on('uncaughtException', (error) => {
    post({ kind: 'crash', what: `threw: ${reasonOf(error)}${placeOf(error)}` })
    process.exit()
  })
  parentPort!.on('message', async (request: TaskCall | null) => {
    // A cancelled game still has to send `/end` to its servers.
    if (request === null && settings.servers.length > 0)
      await playing
    // On a worker, `process.exit` ends only the thread.
    const { id, task, input } = request ?? process.exit()
    const answered = tasks[task](input as never).then(
      value => post({ kind: 'done', id, value }),
      error => post({ kind: 'failed', id, reason: reasonOf(error), isBotError: error instanceof BotError }),
    )
    if (task === 'play')
      playing = answered
  })
}
