import { resolve } from 'node:path'
import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'vite'
import { forNode } from '../build/config.ts'

const environments = {
  stock: forNode('bench/.build', { stock: 'bench/stock.ts' }, 'cjs'),
  internals: forNode('bench/.build', { internals: 'bench/internals.ts' }, 'es'),
}

export default defineConfig({
  plugins: [vue(), { name: 'drop-use-asm', transform: code => code.includes('"use asm";') ? code.replace('"use asm";', '') : null }],
  // Stock Temir has none of the host's ways round.
  resolve: { alias: [{ find: /^.*\/terminal\/temir\.ts$/, replacement: resolve('bench/stock-text.ts') }] },
  logLevel: 'warn',
  environments,
  builder: {
    async buildApp(builder) {
      for (const name of Object.keys(environments))
        await builder.build(builder.environments[name])
    },
  },
})
