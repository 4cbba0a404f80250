// Plays a few ticks of the built command in a pretend terminal, then saves what V8 compiled on the way.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { PassThrough, Writable } from 'node:stream'

const require = createRequire(import.meta.url)
const { load, scripts } = require('../dist/loader.cjs').createLoader(resolve('dist/command'), require)

/** One key after each frame: start, steer, a tick, pause and quit. */
const keys = ['\r', '\x1B[A', '', '', 'p', 'q']

const stdin = Object.assign(new PassThrough(), { isTTY: true, setRawMode() {} })
const stdout = Object.assign(new Writable({
  write(bytes, _, done) {
    if (/\x1B\[\d+;\d+H/.test(bytes) && keys.length > 0)
      setImmediate(key => stdin.write(key), keys.shift())
    done()
  },
}), { isTTY: true, columns: 80, rows: 24 })

const home = mkdtempSync(join(tmpdir(), 'temir-sg-build-'))
process.exitCode = await load('./program.cjs').run({ args: [], env: { TEMIR_SG_HOME: home }, stdin, stdout, stderr: process.stderr })
rmSync(home, { recursive: true })

for (const [file, compiled] of scripts)
  writeFileSync(file, compiled.createCachedData())
