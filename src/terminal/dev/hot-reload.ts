// @temir/cli runs an app's entry again, with fresh modules, each time that a file is saved. It does not stop the app
// that is running, so this file does.
import { reportOf } from './report.ts'

/**
 * Runs an app until it has ended, and rejects if it crashed. Once the app is on screen, it calls `onStart` with a
 * function that ends it.
 */
export type StartApp = (onStart: (end: () => void) => void) => Promise<void>

/** The state that is kept across reloads. */
interface KeptState {
  /** Ends the running app. Not set if none is running. */
  stop?: () => Promise<void>
  /** Reloads run one after another, because one save can be reported twice. */
  lastReload: Promise<void>
  /** The error on screen, which the second report of a save must not print again. */
  lastReport?: string
}

const globals = globalThis as { hotReloadState?: KeptState }
const isFirstRun = !globals.hotReloadState
const kept = globals.hotReloadState ??= { lastReload: Promise.resolve() }

export function awaitNextSave(error?: unknown): void {
  const report = error ? reportOf(error) : ''
  if (!report || report !== kept.lastReport)
    console.error(`${report}\n\nSave a file to try again, or press Ctrl-C to stop.`)
  kept.lastReport = report
}

async function reload(compile: () => Promise<StartApp>): Promise<void> {
  // Compile first, so that the old screen stays up until the new one is ready.
  const start = await compile().finally(() => kept.stop?.())
  kept.lastReport = undefined
  let onStart!: (end: () => void) => void
  const started = new Promise<() => void>((resolve) => { onStart = resolve }).then((end) => {
    kept.stop = () => {
      end()
      return running
    }
  })
  const running = start(onStart).catch(awaitNextSave).finally(() => { kept.stop = undefined })
  await Promise.race([started, running])
}

/** Replaces the running app, if there is one. `compile` imports the new one's code, so that its errors are caught. */
export function hotReload(compile: () => Promise<StartApp>): void {
  kept.lastReload = kept.lastReload.then(() => reload(compile)).catch(awaitNextSave)
}

// This is the only way to catch an error in the entry itself. A running app reports its own errors.
if (isFirstRun)
  process.on('unhandledRejection', error => kept.stop ?? awaitNextSave(error))
