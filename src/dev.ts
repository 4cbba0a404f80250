// The entry for `npm run dev`. @temir/cli runs it again, with fresh modules, each time that a file is saved.
import { unwatchFile, watchFile } from 'node:fs'
import { createRequire } from 'node:module'
import { resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import type { System } from './cli/system.ts'
import { reportOf } from './dev/report.ts'

/** The state that is kept across reloads. */
interface KeptState {
  dev: NonNullable<System['dev']>
  /** Ends the running app. Not set if none is running. */
  stop?: () => Promise<void>
  /** Reloads run one after another, because one save can be reported twice. */
  lastReload: Promise<void>
}

const require = createRequire(import.meta.url)
const globals = globalThis as { temirSgDev?: KeptState }
const isFirstRun = !globals.temirSgDev
const kept = globals.temirSgDev ??= { dev: { onStart() {}, watch() {} }, lastReload: Promise.resolve() }

function awaitNextSave(error?: unknown): void {
  console.error(`${error ? reportOf(error) : ''}\n\nSave a file to try again, or press Ctrl-C to stop.`)
}

kept.dev.watch = (file) => {
  unwatchFile(file)
  watchFile(file, { interval: 250 }, queueReload)
}

/** Imports a bot's module, bypassing the module caches. */
function importModule(url: string): Promise<Record<string, unknown>> {
  delete require.cache[fileURLToPath(url)]
  return require('./dev/import.cjs')(`${url}?${Date.now()}`)
}

async function reload(): Promise<void> {
  // Compile first, so that the old screen stays up until the new one is ready.
  const modules = Promise.all([
    import('./cli/program.ts'), import('./cli/bots/console.ts'), import('./cli/front-ends/terminal.ts'),
  ])
  const [{ run }, { withBotConsole }] = await modules.finally(() => kept.stop?.())
  const { env, stdin, stdout, stderr, argv } = process
  const args = argv.includes('--') ? argv.slice(argv.indexOf('--') + 1) : []
  const { dev } = kept
  const files = { distFolder: resolve('dist'), threadFile: resolve('src/dev/thread.js') }
  const system = { args, env, stdin, stdout, stderr, ...files, importModule, dev }
  let isStopped = false

  function onExit(status: number): void {
    // An error on the first start means a wrong command line. After a reload it means a bad file, which a save may fix.
    if (status !== 0 && dev.bookmark)
      awaitNextSave()
    else if (!isStopped)
      process.exit(status)
  }

  // If standard error is the terminal, hold log output back until the app has left the screen.
  const running = withBotConsole(stderr, { hold: stderr.isTTY }, () => run(system))
    .finally(() => { kept.stop = undefined })
    .then(onExit, awaitNextSave)
  const started = new Promise<() => void>((resolve) => { dev.onStart = resolve }).then((stop) => {
    kept.stop = () => {
      isStopped = true
      stop()
      return running
    }
  })
  await Promise.race([started, running])
}

function queueReload(): void {
  kept.lastReload = kept.lastReload.then(reload).catch(awaitNextSave)
}

// This is the only way to catch an error in this file itself. A running app reports its own errors.
if (isFirstRun)
  process.on('unhandledRejection', error => kept.stop ?? awaitNextSave(error))

queueReload()
