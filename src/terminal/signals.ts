import { constants } from 'node:os'

/** SIGBREAK is Ctrl-Break on Windows, and never comes elsewhere. */
export const ENDING_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT', 'SIGBREAK'] as const
export type EndingSignal = typeof ENDING_SIGNALS[number]

/** How an app came to end. By then the terminal has been given back, and its work has settled. */
export type Ending
  = | { by: 'player' | 'reload' }
    | { by: 'signal', signal: EndingSignal }
    | { by: 'error', error: unknown }

export const CAN_SUSPEND = process.platform !== 'win32'

/** Ends the process as the signal would have, so that its parent sees the usual status. */
export function dieOf(signal: EndingSignal): Promise<never> {
  // There, a signal that a process sends itself always gives status 1.
  if (process.platform === 'win32')
    process.exit(128 + constants.signals[signal])
  process.removeAllListeners(signal)
  process.kill(process.pid, signal)
  return new Promise(() => {})
}

/** Stops like any job, and returns once the shell has said `fg`. */
export function stopJob(onStopSignal: () => void): void {
  process.off('SIGTSTP', onStopSignal)
  // The whole group: under npx the shell waits for npm, not for this process.
  process.kill(0, 'SIGTSTP')
  process.on('SIGTSTP', onStopSignal)
}
