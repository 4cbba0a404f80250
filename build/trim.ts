// What the command's bundle leaves out of its dependencies, to start sooner and draw for less.
// None of it changes what is drawn: `npm run dev` and the component tests run without it.
import { resolve } from 'node:path'
import type { Plugin } from 'vite'

const STAND_INS: Record<string, string> = {
  'lodash': 'lodash',
  'string-width': 'string-width',
  'ansi-escapes': 'nothing',
  'cli-cursor': 'nothing',
  'patch-console': 'nothing',
  'signal-exit': 'nothing',
}

/** Exact edits, by the end of the file's path. The build fails if one no longer applies. */
const EDITS: Record<string, [from: string, to: string][]> = {
  'yoga-layout/build/Release/nbind.js': [
    // It is not valid asm.js once bundled, and V8 would say so over the game.
    ['"use asm";', ''],
    // Asking for 128 MB sets off a full garbage collection before the first frame.
    ['|| 134217728', '|| 33554432'],
  ],
  '@temir/core/dist/index.cjs': [
    // Nearly every line is drawn onto a blank one, which needs no walk through its characters.
    ['function sliceAnsi(string, begin, end) {', 'function sliceAnsi(string, begin, end) { if (string.trim() === "") return string.slice(begin, end);'],
    // It compares each text's whole tree of virtual nodes, for a prop that it then ignores.
    ['if (!diff(oldProps, newProps))', 'if (key === "_temir_text" || !diff(oldProps, newProps))'],
  ],
  // Both load a large part of Node for a feature that we do not use.
  'seedrandom/seedrandom.js': [['nodecrypto = require(\'crypto\');', '']],
  'commander/lib/command.js': [['require(\'node:child_process\')', 'null']],
}

export function trimDependencies(): Plugin {
  return {
    name: 'trim-dependencies',
    enforce: 'pre',
    resolveId: id => Object.hasOwn(STAND_INS, id) ? resolve(`build/stand-ins/${STAND_INS[id]}.cjs`) : null,
    // A third of yoga is indentation. And V8 holds pure ASCII in half the memory.
    generateBundle(_, bundle) {
      for (const file of Object.values(bundle)) {
        if (file.type === 'chunk' && file.fileName.endsWith('.cjs'))
          file.code = file.code.replace(/^\t+/gm, '').replace(/[^\0-~]/g, unit => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`)
      }
    },
    transform(code, id) {
      const edits = Object.entries(EDITS).find(([path]) => id.endsWith(path))?.[1]
      return edits?.reduce((edited, [from, to]) => edited.includes(from) ? edited.replace(from, () => to) : this.error(`${id} no longer holds ${from}`), code)
    },
  }
}
