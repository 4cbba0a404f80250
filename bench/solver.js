// Measures level 3 of the autopilot, for docs/solver.md. Build first. `node bench/solver.js ticks` runs only that part.
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { createBot, createSetup, parseMaze, SnakeGame } from '../dist/index.js'
import { MAZE_KINDS, randomMaze } from './random-mazes.js'

const NSNAKE_LEVELS = '/usr/share/games/nsnake/levels'
const LEVELS_WITH_DEAD_ENDS = ['balls', 'cave00', 'retro03', 'tricky']
/** The solver was tuned on mazes with lower numbers, so these are new to it. */
const MAZE_NUMBERS = [101, 102, 103, 104, 105, 106]

function cpuSeconds() {
  const { user, system } = process.cpuUsage()
  return (user + system) / 1e6
}

/** How long this thread has waited for a core while other programs ran, from Linux's scheduler. */
function queuedMs() {
  return readFileSync('/proc/thread-self/schedstat', 'utf8').split(' ')[1] / 1e6
}

/** Game number N has the seed that `temir-sg sim --seed unseen` gives it. */
function play(choice, number, bot = createBot(3)) {
  const before = cpuSeconds()
  const game = new SnakeGame(createSetup({ ...choice, seed: `unseen-${number}` }).options)
  while (game.status !== 'finished') {
    game.turn(bot(game))
    game.tick()
  }
  if (choice.mode !== 'maze' && game.result.cause !== 'full')
    throw new Error(`${JSON.stringify(choice)}, seed ${game.seed}: ${game.result}`)
  const filled = 100 * game.length / (game.cols * game.rows - game.walls.length)
  return { ticks: game.ticks, score: game.score, filled, seconds: cpuSeconds() - before }
}

const playMany = (choice, count) => Array.from({ length: count }, (_, index) => play(choice, index + 1))
const meanOf = values => values.reduce((sum, value) => sum + value) / values.length

function meanAndError(values) {
  const mean = meanOf(values)
  const error = Math.sqrt(meanOf(values.map(value => (value - mean) ** 2)) / (values.length - 1))
  return `${mean.toFixed(1)} ± ${error.toFixed(1)}`
}

function report(name, games, figure) {
  const seconds = games.map(game => game.seconds)
  const cpu = `${meanOf(seconds).toFixed(3)} s of CPU a game, at most ${Math.max(...seconds).toFixed(2)}`
  console.log(`${name}, ${games.length} games: ${figure}; ${cpu}`)
}

function reportFill(name, games) {
  const filled = games.map(game => game.filled)
  report(name, games, `${meanOf(filled).toFixed(1)}% filled, at worst ${Math.min(...filled).toFixed(1)}%`)
}

function mazeOf(kind, number) {
  const { text, wrap } = randomMaze(kind, number, 78, 21)
  return { mode: 'maze', maze: parseMaze(text, kind, { wrap }) }
}

function measureDecisions() {
  const mazes = MAZE_KINDS.map(kind => [kind, mazeOf(kind, MAZE_NUMBERS[0])])
  for (const [name, choice] of [...mazes, ['open', { cols: 78, rows: 21 }]]) {
    const bot = createBot(3)
    const slowest = { first: 0, later: 0 }
    play(choice, 1, (game) => {
      const [queued, clock] = [queuedMs(), performance.now()]
      const direction = bot(game)
      const ms = performance.now() - clock - (queuedMs() - queued)
      const kind = game.ticks === 0 ? 'first' : 'later'
      slowest[kind] = Math.max(slowest[kind], ms)
      return direction
    })
    console.log(`78x21 ${name}: first move ${slowest.first.toFixed(1)} ms, slowest other ${slowest.later.toFixed(1)}`)
  }
}

function measureTicks() {
  for (const [cols, rows, count] of [[10, 10, 2000], [30, 30, 200], [40, 28, 100]]) {
    const games = playMany({ cols, rows }, count)
    report(`${cols}x${rows}`, games, `${meanAndError(games.map(game => game.ticks))} ticks`)
  }
}

function measureArcade() {
  const games = playMany({ mode: 'arcade', cols: 28, rows: 18 }, 50)
  report('28x18 arcade', games, `${meanAndError(games.map(game => game.score))} points`)
}

function measureMazes() {
  for (const kind of MAZE_KINDS)
    reportFill(kind, MAZE_NUMBERS.map(number => play(mazeOf(kind, number), number)))
}

function measureNsnakeLevels() {
  if (!existsSync(NSNAKE_LEVELS))
    return console.log('nsnake is not installed')
  const names = readdirSync(NSNAKE_LEVELS).map(file => file.replace('.nsnake', ''))
  reportFill('all levels', names.filter(name => !LEVELS_WITH_DEAD_ENDS.includes(name)).flatMap((name) => {
    const maze = parseMaze(readFileSync(`${NSNAKE_LEVELS}/${name}.nsnake`, 'utf8'), name)
    const games = playMany({ mode: 'maze', maze }, 3)
    reportFill(name, games)
    return games
  }))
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

// Single moves are timed first, before the JIT has warmed up.
const PARTS = {
  decisions: measureDecisions,
  ticks: measureTicks,
  arcade: measureArcade,
  mazes: measureMazes,
  nsnake: measureNsnakeLevels,
  safety: checkSmallBoards,
}

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS)
if (!names.every(name => Object.hasOwn(PARTS, name))) {
  console.error(`The parts are ${Object.keys(PARTS).join(', ')}.`)
  process.exit(2)
}
for (const name of names)
  PARTS[name]()
