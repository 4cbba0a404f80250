import { resolve } from 'node:path'
import vue from '@vitejs/plugin-vue'
import { build } from 'vite'

/** Builds the window's page, under the fixed names that its server lists. */
export async function buildPage(): Promise<void> {
  await build({
    configFile: false,
    root: 'src/browser/page',
    logLevel: 'warn',
    plugins: [vue({ features: { optionsAPI: false } })],
    build: {
      outDir: resolve('dist/page'),
      emptyOutDir: true,
      // The page's content security policy allows no data: address.
      assetsInlineLimit: 0,
      modulePreload: false,
      reportCompressedSize: false,
      license: { fileName: 'THIRD-PARTY-LICENSES.md' },
      rolldownOptions: {
        output: { entryFileNames: 'page.js', assetFileNames: ({ names }) => names[0].endsWith('.css') ? 'page.css' : '[name][extname]' },
      },
    },
  })
}
