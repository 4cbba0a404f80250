// Measures level 3 of the autopilot, for docs/solver.md. Build first. `node bench/solver.js ticks` runs only the parts named.
import { readFileSync } from 'node:fs'
import { createBot, createSetup, SnakeGame } from '../dist/index.js'

function cpuMs() {
  const { user, system } = process.cpuUsage()
  return (user + system) / 1000
}

/** How long this thread has waited for a core while other programs ran, from Linux's scheduler. */
function queuedMs() {
  return readFileSync('/proc/thread-self/schedstat', 'utf8').split(' ')[1] / 1e6
}

/** Game number N has the seed that `temir-sg sim --seed report` gives it. */
function play(choice, number, bot = createBot(3)) {
  const game = new SnakeGame(createSetup({ ...choice, seed: `report-${number}` }).options)
  while (game.status !== 'finished') {
    game.turn(bot(game))
    game.tick()
  }
  if (game.result.cause !== 'full')
    throw new Error(`${JSON.stringify(choice)}, seed ${game.seed}: ${game.result}`)
  return game.ticks
}

function measureDecisions() {
  const slowest = { first: 0, later: 0 }
  for (let number = 1; number <= 10; number++) {
    const bot = createBot(3)
    play({ cols: 40, rows: 28 }, number, (game) => {
      const [queued, clock] = [queuedMs(), performance.now()]
      const direction = bot(game)
      const ms = performance.now() - clock - (queuedMs() - queued)
      const kind = game.ticks === 0 ? 'first' : 'later'
      slowest[kind] = Math.max(slowest[kind], ms)
      return direction
    })
  }
  console.log(`40x28, 10 games: slowest first decision ${slowest.first.toFixed(1)} ms, slowest later one ${slowest.later.toFixed(1)} ms`)
}

function measureTicks() {
  for (const [cols, rows, count] of [[10, 10, 2000], [30, 30, 200], [40, 28, 100]]) {
    const games = Array.from({ length: count }, (_, index) => {
      const before = cpuMs()
      return { ticks: play({ cols, rows }, index + 1), seconds: (cpuMs() - before) / 1000 }
    })
    const meanOf = figure => games.reduce((sum, game) => sum + figure(game), 0) / count
    const ticks = meanOf(game => game.ticks)
    const error = Math.sqrt(meanOf(game => (game.ticks - ticks) ** 2) / (count - 1))
    const cpu = `${meanOf(game => game.seconds).toFixed(3)} s of CPU a game, at most ${Math.max(...games.map(game => game.seconds)).toFixed(2)}`
    console.log(`${cols}x${rows}, ${count} games: ${ticks.toFixed(1)} ± ${error.toFixed(1)} ticks, ${cpu}`)
  }
}

function checkSmallBoards() {
  const sides = [6, 7, 8, 9, 10, 11]
  const choices = ['classic', 'digits', 'arcade']
    .flatMap(mode => sides.flatMap(cols => sides.map(rows => ({ mode, cols, rows }))))
    .filter(({ cols, rows }) => cols * rows % 2 === 0)
  const count = 10_000
  for (let number = 1; number <= count; number++)
    play(choices[number % choices.length], number)
  console.log(`small boards: all ${count} games won`)
}

// Decisions come first, while the JIT is cold.
const PARTS = { decisions: measureDecisions, ticks: measureTicks, safety: checkSmallBoards }

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS)
if (!names.every(name => Object.hasOwn(PARTS, name))) {
  console.error(`The parts are ${Object.keys(PARTS).join(', ')}.`)
  process.exit(2)
}
for (const name of names)
  PARTS[name]()
