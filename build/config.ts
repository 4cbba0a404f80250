import { chmodSync, rmSync } from 'node:fs'
import { builtinModules } from 'node:module'
import vue from '@vitejs/plugin-vue'
import type { EnvironmentOptions, UserConfig } from 'vite'
import { buildPage } from './page.ts'
import { trimDependencies } from './trim.ts'

const PRODUCTION_VUE = {
  'process.env.NODE_ENV': '"production"',
  '__VUE_OPTIONS_API__': 'true',
  '__VUE_PROD_DEVTOOLS__': 'false',
  '__VUE_PROD_HYDRATION_MISMATCH_DETAILS__': 'false',
}

/** A bundle for Node. It counts as a client, because Vue compiles components for a server to HTML strings. */
export function forNode(outDir: string, input: Record<string, string>, format: 'es' | 'cjs'): EnvironmentOptions {
  const fileNames = format === 'es' ? '[name].js' : '[name].cjs'
  return {
    consumer: 'client',
    keepProcessEnv: true,
    define: PRODUCTION_VUE,
    resolve: { conditions: ['module'], mainFields: ['module', 'main'] },
    build: {
      outDir,
      emptyOutDir: false,
      target: 'node20',
      // Yoga looks its own functions up by name.
      minify: false,
      modulePreload: false,
      reportCompressedSize: false,
      lib: { entry: input, formats: [format] },
      rolldownOptions: {
        platform: 'node',
        external: [/^node:/, ...builtinModules],
        checks: { eval: false },
        output: { entryFileNames: fileNames, chunkFileNames: `command/${fileNames}`, comments: false },
      },
    },
  }
}

export function buildConfig(): UserConfig {
  const command = forNode('dist', { 'temir-sg': 'src/cli/bin.ts' }, 'cjs')
  command.build!.license = { fileName: 'command/THIRD-PARTY-LICENSES.md' }
  const environments = {
    library: forNode('dist', { index: 'src/index.ts' }, 'es'),
    command,
  }
  return {
    plugins: [vue(), trimDependencies()],
    logLevel: 'warn',
    environments,
    builder: {
      async buildApp(builder) {
        rmSync('dist', { recursive: true, force: true })
        for (const name of Object.keys(environments))
          await builder.build(builder.environments[name])
        chmodSync('dist/temir-sg.cjs', 0o755)
        await buildPage()
      },
    },
  }
}
