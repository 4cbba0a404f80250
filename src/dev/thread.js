// What a worker thread runs under `npm run dev`: the source as it is now, which Vite compiles on the way.
import { join } from 'node:path'
import { runnerImport } from 'vite'

const { module } = await runnerImport(join(import.meta.dirname, '../sim/threads/serve.ts'), { logLevel: 'silent' })
module.serve(url => import(url))
