import { spawnSync } from 'node:child_process'
import { cpSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { folderOfGames } from './games.js'
import { BIN, environment, median, scratchFolder, start, startNode, STOCK } from './measure.js'
import { NSNAKE } from './nsnake.js'

const ROUNDS = 31

/** Median times to a first frame. The programs take turns, so that a busy moment hits them all alike. */
async function firstFrames(programs) {
  const times = Object.fromEntries(Object.keys(programs).map(name => [name, []]))
  for (let round = 0; round < ROUNDS; round++) {
    for (const [name, [launch, lastText]] of Object.entries(programs)) {
      const program = launch()
      times[name].push(await program.seen(lastText) - program.startedAt)
      await program.stop()
    }
  }
  return Object.fromEntries(Object.entries(times).map(([name, figures]) => [name, median(figures)]))
}

function timeScores(home) {
  return median(Array.from({ length: 5 }, () => {
    const startedAt = performance.now()
    const { status } = spawnSync(process.execPath, [BIN, 'scores'], { env: environment(home), maxBuffer: 2 ** 26 })
    if (status !== 0)
      throw new Error('scores failed')
    return performance.now() - startedAt
  }))
}

export async function measureStartUp(report) {
  const bare = join(scratchFolder(), 'bare.cjs')
  writeFileSync(bare, 'process.stdout.write("ready"); setTimeout(() => {}, 9999)')
  const uncached = scratchFolder()
  cpSync('dist', uncached, { recursive: true, filter: file => !file.endsWith('.cache') })
  const crowded = await folderOfGames(10_000)

  const ms = await firstFrames({
    bare: [() => startNode([bare]), 'ready'],
    ours: [() => startNode([BIN]), 'quit'],
    crowded: [() => startNode([BIN], { home: crowded }), 'quit'],
    uncached: [() => startNode([join(uncached, 'temir-sg.cjs')]), 'quit'],
    help: [() => startNode([BIN, '--help']), 'Examples'],
    stock: [() => startNode([STOCK]), 'quit'],
    ...(NSNAKE && { nsnake: [() => start(NSNAKE, []), 'Quit'] }),
  })

  const overBare = name => [ms[name] / ms.bare, `${ms[name].toFixed(0)} ms; bare Node ${ms.bare.toFixed(0)} ms`]
  report('first frame / bare Node', ...overBare('ours'))
  report('  without the code cache', ...overBare('uncached'))
  report('  stock Temir', ...overBare('stock'))
  if (NSNAKE)
    report('  nsnake', ...overBare('nsnake'))
  report('--help / bare Node', ...overBare('help'))
  report('first frame, 10,000 games / none', ms.crowded / ms.ours, `${ms.crowded.toFixed(0)} ms`)
  report('scores, 10,000 games, ms', timeScores(crowded))
}
