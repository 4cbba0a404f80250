// Replaces some dependencies with small stand-ins in the Node bundles, so that the command starts faster. No
// dependency's source is edited. The output is the same: `npm run dev` and the component tests use the real ones.
import { join } from 'node:path'
import type { Plugin } from 'vite'
import { packageOf } from './package-of.ts'

/** For each importing package: the imports to replace, and the file in `stand-ins/` that replaces each. */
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
  // These load large Node modules for features that we do not use: automatic seeding, and external subcommands.
  'seedrandom': { crypto: 'nothing.cjs' },
  'commander': { 'node:child_process': 'nothing.cjs' },
  // Our own source has no package name. Node's SHA-1 checks 10,000 games six times as fast.
  '': { './sha1.ts': 'sha1.js' },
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
