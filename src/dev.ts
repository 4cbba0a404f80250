// The entry for `npm run dev`. @temir/cli runs it again, with fresh modules, each time that a file is saved.
import { createRequire } from 'node:module'
import { resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import type { Opening } from '../composables/useGame.ts'
import type { RunningApp } from './terminal/app.ts'

/** All that outlives a reload. */
interface Survivors {
  app: RunningApp | null
  opening: Opening | null
  /** Reloads take turns, as one save can be reported twice. */
  lastReload: Promise<void>
}

const globals = globalThis as { temirSgDev?: Survivors }
const isFirstRun = !globals.temirSgDev
const survivors = globals.temirSgDev ??= { app: null, opening: null, lastReload: Promise.resolve() }

async function stopApp(): Promise<void> {
  const { app } = survivors
  if (!app)
    return
  survivors.app = null
  await app.stopForReload()
  await app.ended
  survivors.opening = await app.reopening()
}

function awaitNextSave(error: unknown): void {
  const { message = error, id = '', frame = '' } = Object(error)
  // An error in a script quotes the source in its message; one in a template does so beside it.
  const parts = String(message).includes('\n') ? [message] : [id, message, frame]
  console.error(`${parts.filter(Boolean).join('\n')}\n\nSave a file to try again, or press Ctrl-C to stop.`)
}

async function reload(): Promise<void> {
  // Compile first, so that the old screen stays up until the new one is ready.
  const [{ run }] = await Promise.all([import('./cli/program.ts'), import('./terminal/app.ts')]).finally(stopApp)
  await new Promise<void>((started) => {
    let isStopped = () => false
    function adopt(app: RunningApp): void {
      survivors.app = app
      isStopped = () => survivors.app !== app
      started()
    }
    const { env, stdin, stdout, stderr, argv } = process
    void run({
      args: argv.includes('--') ? argv.slice(argv.indexOf('--') + 1) : [],
      env,
      stdin,
      stdout,
      stderr,
      distFolder: resolve('dist'),
      // Vite would rewrite an `import()`, and look for the file inside the project.
      importModule: async url => createRequire(url)(fileURLToPath(url)),
      reload: { opening: survivors.opening, adopt },
    }).then((status) => {
      started()
      if (status === 1)
        awaitNextSave('')
      else if (!isStopped())
        process.exit(status)
    })
  })
}

// An error in this very file reaches us only this way. While the app runs, it reports them itself.
if (isFirstRun)
  process.on('unhandledRejection', error => survivors.app ?? awaitNextSave(error))

survivors.lastReload = survivors.lastReload.then(reload).catch(awaitNextSave)
