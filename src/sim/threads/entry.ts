// The entry of a worker thread, and of the child process that holds such threads.
import { isMainThread } from 'node:worker_threads'
import { runChildProcess } from './process.ts'
import { serve } from './serve.ts'

if (isMainThread)
  runChildProcess()
else
  serve(url => import(url))
