#!/usr/bin/env node
import { writeFileSync } from 'node:fs'
import module from 'node:module'
import { Socket } from 'node:net'

// Before the rest is loaded. Node 20 has no such cache.
(module as { enableCompileCache?: () => void }).enableCompileCache?.()

const { stdout, stderr } = process

function onOutputError({ code, message }: NodeJS.ErrnoException): void {
  // The reader has left, as in `temir-sg scores | head -1`, or the terminal has closed: there is nobody to tell.
  if (code === 'EPIPE' || (code === 'EIO' && stdout.isTTY))
    return
  stderr.write(`temir-sg: cannot write the output: ${message}\n`)
  process.exit(2)
}

/** Node's own write to a file drops whatever a nearly full disk does not take, and may report a failure too late. */
function writeWhole(bytes: Buffer, _: string, done: () => void): void {
  try {
    writeFileSync(stdout.fd, bytes)
  }
  catch (error) {
    onOutputError(error as NodeJS.ErrnoException)
  }
  done()
}

const isFile: boolean = !(stdout instanceof Socket)
if (isFile)
  stdout._write = writeWhole
stdout.on('error', onOutputError)
stderr.on('error', () => {})

void import('./program.ts').then(async ({ run }) => {
  const status = await run({
    args: process.argv.slice(2),
    env: process.env,
    get stdin() { return process.stdin },
    stdout,
    stderr,
    distFolder: __dirname,
    threadFile: `${__dirname}/command/thread.cjs`,
    importModule: url => import(url),
  })
  // A bot may have left a timer running, so end as soon as the output has gone.
  stdout.write('', () => stderr.write('', () => process.exit(status)))
})
