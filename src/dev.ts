// The entry for `npm run dev`. @temir/cli runs it again, with fresh modules, each time that a file is saved.
import { unwatchFile, watchFile } from 'node:fs'
import { createRequire } from 'node:module'
import { resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import type { System } from './cli/system.ts'
import { awaitNextSave, hotReload, type StartApp } from './terminal/dev/hot-reload.ts'

const require = createRequire(import.meta.url)
/** It holds the game's bookmark, so it is kept across reloads. */
const dev = (globalThis as { temirSgDev?: System['dev'] }).temirSgDev ??= { onStart() {}, watch() {} }

dev.watch = (file) => {
  unwatchFile(file)
  watchFile(file, { interval: 250 }, () => hotReload(compile))
}

/** Imports a bot's module, bypassing the module caches. */
function importModule(url: string): Promise<Record<string, unknown>> {
  delete require.cache[fileURLToPath(url)]
  return require('./dev/import.cjs')(`${url}?${Date.now()}`)
}

async function compile(): Promise<StartApp> {
  const [{ run }, { withConsoleOn }] = await Promise.all([
    import('./cli/program.ts'), import('./terminal/console.ts'), import('./cli/front-ends/terminal.ts'),
  ])
  const { env, stdin, stdout, stderr, argv } = process
  const args = argv.includes('--') ? argv.slice(argv.indexOf('--') + 1) : []
  const files = { distFolder: resolve('dist'), threadFile: resolve('src/dev/thread.js') }
  const system = { args, env, stdin, stdout, stderr, ...files, importModule, dev }

  return async (onStart) => {
    let isReloading = false
    dev.onStart = end => onStart(() => {
      isReloading = true
      end()
    })
    const status = await withConsoleOn(stderr, { hold: stderr.isTTY }, () => run(system))
    // An error on the first start means a wrong command line. After a reload it means a bad file, which a save may fix.
    if (status !== 0 && dev.bookmark)
      awaitNextSave()
    else if (!isReloading)
      process.exit(status)
  }
}

hotReload(compile)
