import { chmodSync, rmSync } from 'node:fs'
import { isBuiltin } from 'node:module'
import { basename, dirname, resolve } from 'node:path'
import vue from '@vitejs/plugin-vue'
import { build, type InlineConfig, mergeConfig, type Plugin, type UserConfig, type ViteBuilder } from 'vite'
import { notices } from './notices.ts'
import { oneFile, type OneFileOptions } from './one-file.ts'
import { standIns } from './trim.ts'

const COMMON: InlineConfig = {
  configFile: false,
  logLevel: 'warn',
  // The package's index adds six other generators, which we do not use.
  resolve: { alias: [{ find: /^seedrandom$/, replacement: 'seedrandom/seedrandom.js' }] },
  build: { emptyOutDir: false, modulePreload: false, reportCompressedSize: false },
}

/** The oldest browsers that docs/browser.md promises. The build lowers syntax for them, but adds no missing API. */
const BROWSERS = ['safari16.4', 'ios16.4', 'chrome111', 'firefox121']
const FOR_BROWSERS = mergeConfig(COMMON, { build: { target: BROWSERS } })
const SITE = 'src/browser/standalone/site'

/** Marks Node's built-in modules as external. The `external` option would apply before the stand-ins could. */
const leaveBuiltIns: Plugin = {
  name: 'leave-built-ins',
  enforce: 'pre',
  resolveId: id => isBuiltin(id) ? { id, external: true, moduleSideEffects: false } : null,
}

/** A bundle for Node. It avoids Vite's SSR build, which would compile Vue components to HTML strings. */
export function forNode(entry: string, outFile: string, plugins: Plugin[] = []): InlineConfig {
  const format = outFile.endsWith('.cjs') ? 'cjs' : 'es'
  return mergeConfig(COMMON, {
    plugins: [vue(), ...plugins, leaveBuiltIns],
    environments: { client: { keepProcessEnv: true } },
    define: { 'process.env.NODE_ENV': '"production"' },
    resolve: { conditions: ['module'], mainFields: ['module', 'main'] },
    build: {
      outDir: dirname(outFile),
      target: 'node20',
      minify: false,
      lib: { entry, formats: [format] },
      rolldownOptions: {
        platform: 'node',
        output: { entryFileNames: basename(outFile), comments: false },
      },
    },
  })
}

function library(): InlineConfig {
  return forNode('src/index.ts', 'dist/index.js', [standIns(), notices()])
}

/** The command is CommonJS, which Node loads faster than ES modules. */
function command(): InlineConfig {
  const bin = 'dist/temir-sg.cjs'
  const executable: Plugin = { name: 'executable', writeBundle: () => chmodSync(bin, 0o755) }
  const plugins = [standIns(), notices('command/THIRD-PARTY-LICENSES.md'), executable]
  return mergeConfig(forNode('src/cli/bin.ts', bin, plugins), {
    build: { rolldownOptions: { output: { chunkFileNames: 'command/[name].cjs', minify: true } } },
  })
}

/** The entry for worker threads, as one file so that it starts fast. The command's licence notices cover it. */
function thread(): InlineConfig {
  return mergeConfig(forNode('src/sim/threads/entry.ts', 'dist/command/thread.cjs', [standIns()]), {
    build: { rolldownOptions: { output: { minify: true } } },
  })
}

/** The window: the browser game that the command serves. The server has a list of its file names. */
function windowClient(): InlineConfig {
  const assetFileNames = ({ names: [name] }: { names: string[] }) => name.endsWith('.css') ? 'window.css' : name
  return mergeConfig(FOR_BROWSERS, {
    root: 'src/browser/window/client',
    plugins: [vue({ features: { optionsAPI: false } }), notices()],
    build: {
      outDir: resolve('dist/window'),
      // The window's content security policy does not allow `data:` URLs.
      assetsInlineLimit: 0,
      rolldownOptions: { output: { entryFileNames: 'window.js', assetFileNames } },
    },
  })
}

/** The standalone game, from one of its entries. */
function standalone(entry: string, pages: OneFileOptions['pages']): InlineConfig {
  const folder = 'src/browser/standalone'
  const parts = {
    template: `${folder}/index.html`,
    icon: 'src/browser/icon.svg',
    manifest: `${SITE}/public/manifest.json`,
    pages,
  }
  return mergeConfig(FOR_BROWSERS, {
    plugins: [vue({ features: { optionsAPI: false } }), notices('standalone-notices.md'), oneFile(parts)],
    build: { outDir: 'dist', cssCodeSplit: false, rolldownOptions: { input: `${folder}/${entry}` } },
  })
}

/** The rest of the site: its service worker, and the manifest and icons, which are copied. */
function site(): InlineConfig {
  return mergeConfig(FOR_BROWSERS, {
    publicDir: `${SITE}/public`,
    build: {
      outDir: 'dist/site',
      rolldownOptions: { input: `${SITE}/service-worker.ts`, output: { entryFileNames: '[name].js' } },
    },
  })
}

/** Returns one config that empties `folder`, and then builds several bundles in order. */
export function buildInOrder(folder: string, [first, ...rest]: InlineConfig[]): UserConfig {
  async function buildApp(builder: ViteBuilder): Promise<void> {
    rmSync(folder, { recursive: true, force: true })
    await builder.build(builder.environments.client)
    for (const bundle of rest)
      await build(bundle)
  }
  return { ...first, builder: { buildApp } }
}

export function buildConfig(): UserConfig {
  const game = standalone('main.ts', { file: 'temir-sg.html', site: 'site/index.html' })
  const guest = standalone('guest.ts', { guest: 'guest.html' })
  return buildInOrder('dist', [library(), command(), thread(), windowClient(), game, site(), guest])
}
