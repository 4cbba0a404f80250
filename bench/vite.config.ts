import { resolve } from 'node:path'
import { mergeConfig, type Plugin } from 'vite'
import { forNode, buildInOrder } from '../build/config.ts'

/** After bundling, Temir's own Yoga is no longer valid asm.js, and V8 would print a warning. */
const dropUseAsm: Plugin = {
  name: 'drop-use-asm',
  transform: { filter: { id: /\/nbind\.js$/ }, handler: code => code.replace('"use asm";', '') },
}

/** Stock Temir uses its original dependencies, and none of the workarounds in src/terminal. */
const stock = mergeConfig(forNode('bench/stock.ts', 'bench/.build/stock.cjs', [dropUseAsm]), {
  resolve: {
    alias: [
      { find: 'yoga-layout-prebuilt', replacement: 'stock-yoga' },
      { find: /^(.*\/terminal\/index|\.\/temir)\.ts$/, replacement: resolve('bench/stock-blocks.ts') },
    ],
  },
  build: { rolldownOptions: { checks: { eval: false } } },
})

export default buildInOrder('bench/.build', [stock, forNode('bench/internals.ts', 'bench/.build/internals.js')])
