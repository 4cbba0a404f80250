import { spawnSync } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { folderOfGames } from './games.js'
import { BIN, environment, median, scratchFolder, start, startNode, startStock } from './measure.js'
import { NSNAKE } from './nsnake.js'

const ROUNDS = 31

/** Median times to the first frame. The programs run in rotation, so that noise affects them equally. */
async function firstFrames(programs) {
  const times = Object.fromEntries(Object.keys(programs).map(name => [name, []]))
  for (let round = 0; round < ROUNDS; round++) {
    for (const [name, [launch, lastText]] of Object.entries(programs)) {
      const program = launch()
      times[name].push((await program.seen(lastText)).at - program.startedAt)
      await program.stop()
    }
  }
  return Object.fromEntries(Object.entries(times).map(([name, figures]) => [name, median(figures)]))
}

function timeScores(home) {
  return median(Array.from({ length: 5 }, () => {
    const startedAt = performance.now()
    const env = environment({ home })
    const { status } = spawnSync(process.execPath, [BIN, 'scores'], { env, maxBuffer: 2 ** 26 })
    if (status !== 0)
      throw new Error('scores failed')
    return performance.now() - startedAt
  }))
}

async function timeRecords(home) {
  const times = []
  for (let round = 0; round < 5; round++) {
    const program = startNode([BIN], { home })
    const { at: pressedAt } = await program.seen('quit')
    program.pty.write('g')
    times.push((await program.seen('Medal')).at - pressedAt)
    await program.stop()
  }
  return median(times)
}

/** Node writes its compile cache only on a normal exit, and the measured programs are killed. */
async function fillCompileCache() {
  const program = startNode([BIN])
  await program.seen('quit')
  program.pty.write('q')
  await program.exited
}

export async function measureStartUp(report) {
  const bare = join(scratchFolder(), 'bare.cjs')
  writeFileSync(bare, 'process.stdout.write("ready"); setTimeout(() => {}, 9999)')
  const crowded = await folderOfGames(10_000)
  await fillCompileCache()

  const ms = await firstFrames({
    bare: [() => startNode([bare]), 'ready'],
    ours: [() => startNode([BIN]), 'quit'],
    crowded: [() => startNode([BIN], { home: crowded }), 'quit'],
    uncached: [() => startNode([BIN], { temporary: scratchFolder() }), 'quit'],
    help: [() => startNode([BIN, '--help']), 'Examples'],
    stock: [() => startStock([]), 'quit'],
    ...(NSNAKE && { nsnake: [() => start(NSNAKE, []), 'Quit'] }),
  })

  const overBare = name => ms[name] / ms.bare
  const others = ['stock', 'nsnake'].filter(name => name in ms).map(name => `${name} ${overBare(name).toFixed(2)}`)
  const times = `${ms.ours.toFixed(0)} against ${ms.bare.toFixed(0)} ms`
  report('first frame / bare Node', overBare('ours'), [times, ...others].join('; '))
  report('  with an empty compile cache', overBare('uncached'))
  report('--help / bare Node', overBare('help'))
  report('first frame, 10,000 games / none', ms.crowded / ms.ours)
  report('scores, 10,000 games, seconds', timeScores(crowded) / 1000)
  report('Records, 10,000 games, seconds', await timeRecords(crowded) / 1000)
}
