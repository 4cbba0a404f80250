import { setTimeout as sleep } from 'node:timers/promises'
import { createSetup, SIZES, SnakeGame } from '../dist/index.js'
import { autopilotGame } from './games.js'
import { BIN, median, startNode, startStock } from './measure.js'

const ARROWS = { up: '\x1B[A', down: '\x1B[B', right: '\x1B[C', left: '\x1B[D' }
const TICKS = 300
const CPU_SECONDS = 60
const GLIDE_SECONDS = 15
/** A full screen of 1080p. */
const FULL_SCREEN = { columns: 210, rows: 57, isTrueColour: true }
const HEAP_FRAMES = { warmUp: 1000, measured: 20_000 }

/** Continues a game of the given length by hand, pressing the autopilot's next turn after each tick's write. */
async function bytesPerTick(size, length) {
  const game = autopilotGame({ ...SIZES[size], seed: 'bytes', speed: 10 })
  game.playOn(({ length: reached, ticks }) => reached >= length && ticks > 0)
  const columns = 2 * SIZES[size].cols + 24
  const program = startNode([BIN, 'continue', game.toFile()], { columns, rows: 40, isTrueColour: true })
  const directions = game.playOn((_, played) => played === TICKS)
  await program.seen('quit')
  program.pty.write(ARROWS[directions[0]])
  await program.seen('pause')
  const writes = []
  await new Promise((resolve, reject) => program.pty.onData((data) => {
    if (data.includes('💥'))
      reject(new Error('The snake crashed, because the machine was too busy to steer it in time.'))
    else if (writes.push(data) === TICKS)
      resolve()
    else
      program.pty.write(ARROWS[directions[writes.length]] ?? '')
  })).finally(program.stop)
  return Buffer.byteLength(writes.slice(0, TICKS).join('')) / TICKS
}

/** Gliding writes more than once a tick, so the ticks are counted by playing the same game here. */
async function glidingBytesPerTick() {
  const seed = 'bytes'
  const args = [BIN, '--watch', '--theme', 'blocks', '--speed', '10', '--seed', seed]
  const program = startNode(args, { isTrueColour: true })
  await program.seen('quit')
  const { bytes } = await program.observe(GLIDE_SECONDS)
  await program.stop()
  let seconds = 0
  const ticks = autopilotGame({ seed, speed: 10 }).playOn(({ speed }) => (seconds += 1 / speed) > GLIDE_SECONDS).length
  return bytes * GLIDE_SECONDS / ticks
}

/** A seed on which an arcade snake, left alone, goes round for ever at one speed. */
function seedWithoutMeals(sides = SIZES.standard) {
  for (let number = 0; ; number++) {
    const game = new SnakeGame(createSetup({ mode: 'arcade', ...sides, seed: `cpu-${number}` }).options)
    if (game.food[1] !== game.head[1])
      return game.seed
  }
}

const against = (a, b) => `${a.cpuMs.toFixed(1)} against ${b.cpuMs.toFixed(1)} ms a second`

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
    times.push((await program.seen('go on')).at - pressedAt)
    await sleep(40)
    program.pty.write('p')
    await program.seen('pause')
    await sleep(110) // One tick, so that each pause has a game to save.
  }
  return median(times)
}

export async function measureBytes(report) {
  const games = [['small', 3], ['standard', 3], ['standard', 250], ['large', 3], ['large', 800]]
  const each = await Promise.all(games.map(([size, length]) => bytesPerTick(size, length)))
  report('bytes a tick in emoji, the most', Math.max(...each), `the least ${Math.min(...each).toFixed(0)}`)
  report('bytes a tick in blocks', await glidingBytesPerTick())
}

async function startArcade(seed, theme, flags = [], terminal = {}) {
  const args = [BIN, '--mode', 'arcade', '--speed', '10', '--seed', seed, '--theme', theme, ...flags]
  const program = startNode(args, terminal)
  await program.seen('quit')
  program.pty.write('\r')
  await program.seen('pause')
  return program
}

/** Its use while paused, and then on Home. */
async function observeIdle(program) {
  program.pty.write('p')
  await program.seen('go on')
  const paused = await observeAfterStart(program, 5)
  program.pty.write('m')
  const home = await observeAfterStart(program, 5)
  await program.stop()
  return { paused, home }
}

export async function measurePlay(report) {
  const seed = seedWithoutMeals()
  const programs = [startStock([seed]), await startArcade(seed, 'emoji'), await startArcade(seed, 'blocks')]
  await programs[0].seen('😃[^]*pause')
  // Side by side, so that whatever else the machine does hits them all alike.
  const [stock, emoji, blocks] = await Promise.all(programs.map(program => observeAfterStart(program, CPU_SECONDS)))
  await programs[0].stop()
  report('CPU in emoji / stock Temir', emoji.cpuMs / stock.cpuMs, against(emoji, stock))
  report('CPU in blocks / in emoji', blocks.cpuMs / emoji.cpuMs, against(blocks, emoji))
  report('bytes a tick in emoji / stock Temir', emoji.bytes / stock.bytes, `stock ${(stock.bytes / 10).toFixed(0)}`)

  report('pause key to screen, median ms', await pauseLatency(programs[1]))
  const idle = await Promise.all(programs.slice(1).map(observeIdle))
  for (const [index, { paused, home }] of idle.entries()) {
    const cpu = `CPU ${paused.cpuMs.toFixed(2)} paused and ${home.cpuMs.toFixed(2)} on Home, ms a second`
    report(`idle in ${['emoji', 'blocks'][index]}, bytes a second`, paused.bytes + home.bytes, cpu)
  }
}

/** `blocks` has six pixels a cell on a full screen. The other two boards both have two. */
export async function measureFullScreen(report) {
  const [seed, hugeSeed] = [SIZES.standard, { cols: 100, rows: 50 }].map(seedWithoutMeals)
  const programs = [
    startStock([seed]),
    await startArcade(seed, 'blocks', [], FULL_SCREEN),
    await startArcade(seed, 'blocks', [], { isTrueColour: true }),
    await startArcade(hugeSeed, 'blocks', ['--cols', '100', '--rows', '50'], FULL_SCREEN),
  ]
  await programs[0].seen('😃[^]*pause')
  const [stock, full, standard, huge] = await Promise.all(programs.map(each => observeAfterStart(each, CPU_SECONDS)))
  await Promise.all(programs.map(program => program.stop()))
  report('CPU in blocks at 210x57 / stock Temir at 80x24', full.cpuMs / stock.cpuMs, against(full, stock))
  report('CPU in blocks on 100x50 / on 28x18', huge.cpuMs / standard.cpuMs, against(huge, standard))
  report('output of blocks at 210x57, KB a second', full.bytes / 1000)
}

/** Steps a replay on by key, one frame at a time, and returns the bytes that are then in use. */
async function memoryAfter(program, frames) {
  await new Promise((resolve) => {
    const listener = program.pty.onData(() => {
      if (--frames > 0)
        return program.pty.write('.')
      listener.dispose()
      resolve()
    })
    // A key waits 50 ms in case it starts a paste, or until it is repeated. So one more is always on its way.
    program.pty.write('..')
  })
  program.pty.kill('SIGUSR2')
  return Number((await program.seen(/(\d+) in use/)).match[1])
}

export async function measureHeap(report) {
  const game = autopilotGame({ ...SIZES.large, seed: 'heap' })
  game.playOn(({ ticks }) => ticks === 25_000)
  const args = ['--expose-gc', '--require', './bench/heap.cjs', BIN, 'replay', game.toFile()]
  const program = startNode(args, { columns: 100, rows: 40 })
  await program.seen('quit')
  const before = await memoryAfter(program, HEAP_FRAMES.warmUp)
  const after = await memoryAfter(program, HEAP_FRAMES.measured)
  await program.stop()
  report('heap growth over 20,000 frames, MB', (after - before) / 2 ** 20)
}
