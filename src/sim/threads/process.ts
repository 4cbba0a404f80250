// Threads that run a user's module are in a child process. Node cannot stop a thread that is blocked in a call such as
// `execSync`, but a process can be killed, together with the programs that it has started.
// The child's main thread runs no bot, so it always notices when the command is gone.
import { fork } from 'node:child_process'
import { type Order, type Report, startWorkers, type Workers, type WorkersOptions } from './workers.ts'

const HAS_PROCESS_GROUPS = process.platform !== 'win32'
/** Games and logs may wait this long for others to be sent with. A message can cost more than a short game. */
const BATCH_MS = 100
const MAX_BATCH = 200

function killGroup(leader: number): void {
  try {
    process.kill(HAS_PROCESS_GROUPS ? -leader : leader, 'SIGKILL')
  }
  catch {
    // Nothing is left of it.
  }
}

/** A message to a process that has ended fails. The `exit` and `disconnect` events deal with that. */
function ignoreFailure(): void {}

/** The command's side. */
export function startWorkersInProcess(options: WorkersOptions, onReport: (report: Report) => void): Workers {
  const child = fork(options.file, {
    detached: HAS_PROCESS_GROUPS,
    stdio: ['ignore', 2, 2, 'ipc'],
    serialization: 'advanced',
  })
  const orders: Order[] = []
  const ended = new Promise<string>((resolve) => {
    child.on('error', error => resolve(`could not start: ${error.message}`))
    child.on('exit', (status, signal) => {
      killGroup(child.pid!)
      resolve(`ended with ${signal ?? `status ${status}`}`)
    })
  })

  void ended.then((why) => {
    for (let thread = 0; thread < options.count; thread++)
      onReport({ thread, message: { kind: 'killed', why }, game: 0, tick: 0, bot: 0 })
  })
  child.on('message', (reports: Report[]) => reports.forEach(onReport))
  child.send(options, ignoreFailure)
  return {
    send(order) {
      if (orders.push(order) === 1)
        queueMicrotask(() => child.send(orders.splice(0), ignoreFailure))
    },
    kill() {
      child.kill('SIGKILL')
      return ended
    },
  }
}

/** The child's side. */
export function runChildProcess(): void {
  const die = () => killGroup(process.pid)
  const reports: Report[] = []
  const flush = () => reports.length > 0 && process.send!(reports.splice(0), ignoreFailure)

  function onReport(report: Report): void {
    const canWait = report.message.kind === 'game' || report.message.kind === 'log'
    if (reports.push(report) === MAX_BATCH || !canWait)
      flush()
    else if (reports.length === 1)
      setTimeout(flush, BATCH_MS)
  }

  // On Windows, Ctrl-C comes here too. The command decides when to stop.
  process.on('SIGINT', () => {})
  process.on('disconnect', die).on('exit', die)
  if (!process.connected)
    die()
  process.once('message', (options: WorkersOptions) => {
    const { send } = startWorkers(options, onReport)
    process.on('message', (orders: Order[]) => orders.forEach(send))
  })
}
