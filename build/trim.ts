// What the bundles for Node have in place of some dependencies, to start sooner. No dependency's source is edited.
// None of it changes what is drawn: `npm run dev` and the component tests run without it.
import { join } from 'node:path'
import type { Plugin } from 'vite'
import { packageOf } from './package-of.ts'

/** By the package that imports: each of its imports, and the file in `stand-ins/` that it gets instead. */
const STAND_INS: Record<string, Record<string, string>> = {
  '@temir/core': {
    '@vue/runtime-core': 'vue.js',
    'lodash': 'lodash.cjs',
    'string-width': 'string-width.cjs',
    // src/terminal handles the cursor, the console and signals itself.
    'ansi-escapes': 'nothing.cjs',
    'cli-cursor': 'nothing.cjs',
    'patch-console': 'nothing.cjs',
    'signal-exit': 'nothing.cjs',
  },
  'widest-line': { 'string-width': 'string-width.cjs' },
  'wrap-ansi': { 'string-width': 'string-width.cjs' },
  'cli-truncate': { 'string-width': 'string-width.cjs' },
  // Each loads a large part of Node for what we never ask of it: a seed of its own, a command in another file.
  'seedrandom': { crypto: 'nothing.cjs' },
  'commander': { 'node:child_process': 'nothing.cjs' },
}

export function standIns(): Plugin {
  return {
    name: 'stand-ins',
    enforce: 'pre',
    resolveId(id, importer) {
      const file = STAND_INS[packageOf(importer ?? '')?.name ?? '']?.[id]
      return file ? this.resolve(join(import.meta.dirname, 'stand-ins', file)) : null
    },
  }
}
