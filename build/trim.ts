import type { Plugin } from 'vite'

/** Exact edits to pinned dependencies, by the end of their path. The build fails if one no longer applies. */
const EDITS: Record<string, [from: string, to: string][]> = {
  // The code is not valid asm.js once bundled, and V8 would say so over the game.
  'yoga-layout/build/Release/nbind.js': [['"use asm";', '']],
  // It loads node:crypto to invent a seed, and always gets one from us.
  'seedrandom/seedrandom.js': [['nodecrypto = require(\'crypto\');', '']],
}

export function trimDependencies(): Plugin {
  return {
    name: 'trim-dependencies',
    enforce: 'pre',
    transform(code, id) {
      const edits = Object.entries(EDITS).find(([path]) => id.endsWith(path))?.[1]
      return edits?.reduce((edited, [from, to]) => edited.includes(from) ? edited.replace(from, () => to) : this.error(`${id} no longer holds ${from}`), code)
    },
  }
}
