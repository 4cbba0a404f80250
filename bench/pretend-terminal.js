import { createRequire } from 'node:module'
import { resolve } from 'node:path'
import { PassThrough, Writable } from 'node:stream'

const require = createRequire(import.meta.url)

/** Runs the built command inside this process. After each frame, `nextKey` gives what is typed. */
export async function runInPretendTerminal(args, { env, columns, rows, nextKey }) {
  const { load, saveCaches } = require('../dist/loader.cjs').createLoader(resolve('dist/command'), require)
  const stdin = Object.assign(new PassThrough(), { isTTY: true, setRawMode() {} })
  const stdout = Object.assign(new Writable({
    write(bytes, _, done) {
      if (/\x1B\[\d+;\d+H/.test(bytes))
        setImmediate(() => stdin.write(nextKey()))
      done()
    },
  }), { isTTY: true, columns, rows })
  const status = await load('./program.cjs').run({ args, env, stdin, stdout, stderr: process.stderr })
  return { status, saveCaches }
}
