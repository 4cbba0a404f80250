#!/usr/bin/env node
import { join } from 'node:path'
import { createLoader } from './loader.ts'

// The reader has left, as in `temir-sg scores | head -1`, or the window has closed: there is nobody to tell.
function onOutputError({ code, message }: NodeJS.ErrnoException): void {
  if (code === 'EPIPE' || (code === 'EIO' && process.stdout.isTTY))
    return
  process.stderr.write(`temir-sg: cannot write the output: ${message}\n`)
  process.exit(2)
}
process.stdout.on('error', onOutputError)
process.stderr.on('error', () => {})

const { load, saveCaches } = createLoader(join(__dirname, 'command'), require)
const { run } = load('./program.cjs') as typeof import('./program.ts')

void run({
  args: process.argv.slice(2),
  env: process.env,
  get stdin() { return process.stdin },
  stdout: process.stdout,
  stderr: process.stderr,
  distFolder: __dirname,
  importModule: url => import(url),
}).then((status) => {
  saveCaches()
  // A bot may have left a timer running, so end as soon as the output has gone.
  process.stdout.write('', () => process.stderr.write('', () => process.exit(status)))
})
