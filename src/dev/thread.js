// The entry file for worker threads under `npm run dev`. Vite compiles the current source as it is imported.
import { join } from 'node:path'
import { runnerImport } from 'vite'

const { module } = await runnerImport(join(import.meta.dirname, '../sim/threads/serve.ts'), { logLevel: 'silent' })
module.serve(url => import(url))
