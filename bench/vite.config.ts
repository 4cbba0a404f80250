import { resolve } from 'node:path'
import { mergeConfig, type Plugin } from 'vite'
import { forNode, inTurn } from '../build/config.ts'

/** Once bundled, Temir's own yoga is not valid asm.js, and V8 would say so. */
const dropUseAsm: Plugin = {
  name: 'drop-use-asm',
  transform: { filter: { id: /\/nbind\.js$/ }, handler: code => code.replace('"use asm";', '') },
}

/** Stock Temir has its own dependencies, and none of the host's ways round. */
const stock = mergeConfig(forNode('bench/stock.ts', 'bench/.build/stock.cjs', [dropUseAsm]), {
  resolve: {
    alias: [
      { find: 'yoga-layout-prebuilt', replacement: 'stock-yoga' },
      { find: /^(.*\/terminal\/index|\.\/temir)\.ts$/, replacement: resolve('bench/stock-blocks.ts') },
    ],
  },
  build: { rolldownOptions: { checks: { eval: false } } },
})

export default inTurn('bench/.build', [stock, forNode('bench/internals.ts', 'bench/.build/internals.js')])
