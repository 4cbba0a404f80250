export const ENDING_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const
export type EndingSignal = typeof ENDING_SIGNALS[number]

export const CAN_SUSPEND = process.platform !== 'win32'

/** Ends the process as the signal would have, so that its parent sees the usual status. */
export function dieOf(signal: EndingSignal): Promise<never> {
  process.removeAllListeners(signal)
  // Windows can raise only some signals.
  process.kill(process.pid, process.platform === 'win32' ? 'SIGTERM' : signal)
  return new Promise(() => {})
}

/** Stops like any job, and returns once the shell has said `fg`. */
export function stopJob(onStopSignal: () => void): void {
  process.off('SIGTSTP', onStopSignal)
  // The whole group: under npx the shell waits for npm, not for this process.
  process.kill(0, 'SIGTSTP')
  process.on('SIGTSTP', onStopSignal)
}
