#!/usr/bin/env node
import { writeFileSync } from 'node:fs'
import module from 'node:module'
import { Socket } from 'node:net'

// Enable the compile cache before the rest of the program loads. Node 20 does not have it.
(module as { enableCompileCache?: () => void }).enableCompileCache?.()

const { stdout, stderr } = process

function onOutputError({ code, message }: NodeJS.ErrnoException): void {
  // The pipe was closed, as in `temir-sg scores | head -1`, or the terminal was. Neither needs a message.
  if (code === 'EPIPE' || (code === 'EIO' && stdout.isTTY))
    return
  stderr.write(`temir-sg: cannot write the output: ${message}\n`)
  process.exit(2)
}

/** When stdout is a file on a nearly full disk, Node ignores partial writes and may report the error too late. */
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
  // A bot may have left a timer running, so exit explicitly once the output is flushed.
  stdout.write('', () => stderr.write('', () => process.exit(status)))
})
