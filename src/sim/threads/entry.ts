// The entry of a worker thread, and of the child process that holds such threads.
import { isMainThread } from 'node:worker_threads'
import { hostWorkers } from './process.ts'
import { serve } from './serve.ts'

if (isMainThread)
  hostWorkers()
else
  serve(url => import(url))
