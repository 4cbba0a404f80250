import { execFileSync } from 'node:child_process'
import { setTimeout as sleep } from 'node:timers/promises'
import { createSetup, SIZES, SnakeGame } from '../dist/index.js'
import { autopilotGame } from './games.js'
import { BIN, environment, median, startNode, STOCK } from './measure.js'

const ARROWS = { up: '\x1B[A', down: '\x1B[B', right: '\x1B[C', left: '\x1B[D' }
const TICKS = 300
const CPU_SECONDS = 60

/** Continues a game of the given length by hand, pressing the autopilot's next turn after each tick's write. */
async function bytesPerTick(size, length) {
  const game = autopilotGame({ ...SIZES[size], seed: 'bytes', speed: 30 })
  game.playOn(({ length: reached, ticks }) => reached >= length && ticks > 0)
  const program = startNode([BIN, 'continue', game.toFile()], { columns: 120, rows: 40 })
  const directions = game.playOn((_, played) => played === TICKS)
  await program.seen('quit')
  program.pty.write(ARROWS[directions[0]])
  await program.seen('pause')
  const writes = []
  await new Promise(resolve => program.pty.onData((data) => {
    if (writes.push(data) === TICKS)
      resolve()
    else
      program.pty.write(ARROWS[directions[writes.length]] ?? '')
  }))
  await program.stop()
  return Buffer.byteLength(writes.slice(0, TICKS).join('')) / TICKS
}

/** A seed on which an arcade snake, left alone, goes round for ever at one speed. */
function seedWithoutMeals() {
  for (let number = 0; ; number++) {
    const game = new SnakeGame(createSetup({ mode: 'arcade', seed: `cpu-${number}` }).options)
    if (game.food[1] !== game.head[1])
      return game.seed
  }
}

async function observeAfterStart(program, seconds) {
  await sleep(2000)
  return program.observe(seconds)
}

async function pauseLatency(program) {
  const times = []
  for (let round = 0; round < 61; round++) {
    await sleep(40)
    const pressedAt = performance.now()
    program.pty.write('p')
    times.push(await program.seen('go on') - pressedAt)
    await sleep(40)
    program.pty.write('p')
    await program.seen('pause')
    await sleep(110) // One tick, so that each pause has a game to save.
  }
  return median(times)
}

export async function measureBytes(report) {
  for (const [size, length] of [['small', 3], ['standard', 3], ['standard', 250], ['large', 3], ['large', 800]])
    report(`bytes a tick, ${size} board, from length ${length}`, await bytesPerTick(size, length))
}

export async function measurePlay(report) {
  const seed = seedWithoutMeals()
  const stock = startNode([STOCK, seed])
  await stock.seen('quit')
  const stockUse = await observeAfterStart(stock, CPU_SECONDS)
  await stock.stop()

  const ours = startNode([BIN, '--mode', 'arcade', '--speed', '10', '--seed', seed])
  await ours.seen('quit')
  ours.pty.write('\r')
  const use = await observeAfterStart(ours, CPU_SECONDS)
  report('CPU at 10 cells a second / stock Temir', use.cpuMs / stockUse.cpuMs, `${use.cpuMs.toFixed(1)} against ${stockUse.cpuMs.toFixed(1)} ms a second`)
  report('bytes a tick, stock Temir', stockUse.bytes / 10)
  report('pause key to screen, median ms', await pauseLatency(ours))

  ours.pty.write('p')
  const paused = await observeAfterStart(ours, 3)
  ours.pty.write('m')
  const home = await observeAfterStart(ours, 3)
  await ours.stop()
  for (const [name, { bytes, cpuMs }] of Object.entries({ 'paused': paused, 'on Home': home }))
    report(`idle ${name}, bytes a second`, bytes, `CPU ${cpuMs.toFixed(2)} ms a second`)
}

export function measureHeap(report) {
  const game = autopilotGame({ ...SIZES.large, seed: 'heap' })
  game.playOn(({ ticks }) => ticks === 25_000)
  const growth = execFileSync(process.execPath, ['--expose-gc', 'bench/heap.js', game.toFile()], { env: environment(), encoding: 'utf8' })
  report('heap growth over 20,000 frames, MB', Number(growth) / 2 ** 20)
}
