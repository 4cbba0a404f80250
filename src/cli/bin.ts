#!/usr/bin/env node
import module from 'node:module'

// Node 20 has none.
;(module as { enableCompileCache?: () => void }).enableCompileCache?.()

// The reader has left, as in `temir-sg scores | head -1`, or the window has closed: there is nobody to tell.
function onOutputError({ code, message }: NodeJS.ErrnoException): void {
  if (code === 'EPIPE' || (code === 'EIO' && process.stdout.isTTY))
    return
  process.stderr.write(`temir-sg: cannot write the output: ${message}\n`)
  process.exit(2)
}
process.stdout.on('error', onOutputError)
process.stderr.on('error', () => {})

void import('./program.ts').then(({ run }) => run({
  args: process.argv.slice(2),
  env: process.env,
  get stdin() { return process.stdin },
  stdout: process.stdout,
  stderr: process.stderr,
  distFolder: __dirname,
  importModule: url => import(url),
})).then((status) => {
  // A bot may have left a timer running, so end as soon as the output has gone.
  process.stdout.write('', () => process.stderr.write('', () => process.exit(status)))
})
