// Steps through a replay, so that every frame and every header is a new text, and prints the heap's growth in bytes.
import { runInPretendTerminal } from './pretend-terminal.js'

const WARM_UP = 1000
const FRAMES = 20_000

function heapUsed() {
  globalThis.gc()
  return process.memoryUsage().heapUsed
}

let frames = 0
let before = 0

function nextKey() {
  if (++frames === WARM_UP)
    before = heapUsed()
  if (frames < WARM_UP + FRAMES)
    return '.'
  console.log(heapUsed() - before)
  return 'q'
}

await runInPretendTerminal(['replay', process.argv[2]], { env: process.env, columns: 100, rows: 40, nextKey })
