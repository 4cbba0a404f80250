import { constants } from 'node:os'

/** SIGBREAK is Ctrl-Break. It exists only on Windows. */
export const ENDING_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT', 'SIGBREAK'] as const
export type EndingSignal = typeof ENDING_SIGNALS[number]

/** What ended the app. When `run` returns this, the terminal is restored and the `onLeave` handlers have finished. */
export type Ending
  = | { by: 'player' | 'reload' }
    | { by: 'signal', signal: EndingSignal }
    | { by: 'error', error: unknown }

export const CAN_SUSPEND = process.platform !== 'win32'

/** Ends the process as the signal would have, so that its parent sees the usual status. */
export function dieOf(signal: EndingSignal): Promise<never> {
  // On Windows, a signal that a process sends to itself always gives status 1.
  if (process.platform === 'win32')
    process.exit(128 + constants.signals[signal])
  process.removeAllListeners(signal)
  process.kill(process.pid, signal)
  return new Promise(() => {})
}

/** Suspends the process, and returns when the shell resumes it with `fg`. */
export function stopJob(onStopSignal: () => void): void {
  process.off('SIGTSTP', onStopSignal)
  // Signal the whole process group: under npx, the shell waits for npm and not for this process.
  process.kill(0, 'SIGTSTP')
  process.on('SIGTSTP', onStopSignal)
}
