// The entry file for bots' threads and their process under `npm run dev`. Vite compiles the source as it is imported.
import { join } from 'node:path'
import { isMainThread } from 'node:worker_threads'
import { runnerImport } from 'vite'

const load = name => runnerImport(join(import.meta.dirname, '../sim/threads', name), { logLevel: 'silent' })

if (isMainThread)
  (await load('process.ts')).module.runChildProcess()
else
  (await load('serve.ts')).module.serve(url => import(url))
