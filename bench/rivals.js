// The figures of docs/rivals.md. `npm run bench -- rivals` times level 3, and `expert` level 4. After a build,
// `node bench/rivals.js` plays levels 2 and 3 against the one below.
// Names of boards after it, such as `royale spiral`, limit it to those boards.
import { readFileSync } from 'node:fs'
import { builtInMaze, createMatchSetup, createRival, Match } from '../dist/index.js'

const MATCHES = 200
const UNENDING = 10_000
/** How many decisions are timed, and the ticks between them. The expert is too slow to time on every tick. */
const SAMPLES = { 3: { count: 1000, gap: 1 }, 4: { count: 25, gap: 13 } }
const BOARDS = {
  'battlesnake': { mode: 'battlesnake' },
  'wrapped': { mode: 'battlesnake', wrap: true },
  'royale': { mode: 'royale' },
  'constrictor': { mode: 'constrictor' },
  '28x18': { cols: 28, rows: 18 },
  'labyrinth': { maze: builtInMaze('labyrinth') },
  'spiral': { maze: builtInMaze('spiral') },
}
/** Levels are also timed on these. */
const MORE_BOARDS = {
  '78x21': { cols: 78, rows: 21 },
  'pinwheel': { maze: builtInMaze('pinwheel') },
  '25x25 royale': { mode: 'royale', cols: 25, rows: 25 },
  '25x25 constrictor': { mode: 'constrictor', cols: 25, rows: 25 },
}
/** Each row is a board and its number of snakes. */
const TIMED = [
  ['28x18', 4], ['28x18', 2], ['battlesnake', 2], ['78x21', 4], ['wrapped', 2], ['royale', 2], ['constrictor', 2],
  ['spiral', 2], ['labyrinth', 2], ['pinwheel', 2], ['pinwheel', 4],
  ['25x25 royale', 4], ['25x25 constrictor', 4], ['28x18', 8], ['battlesnake', 8],
]

function play(choice, rivals, isEnough) {
  const { options, position } = createMatchSetup(choice)
  const match = new Match(options, position)
  while (match.status !== 'finished' && !isEnough(match))
    match.tick(rivals.map((rival, seat) => rival(match, seat)))
  return match
}

/** The time in ms, minus the time that this thread has waited for a core. Linux's scheduler reports the latter. */
function busyMs() {
  return performance.now() - readFileSync('/proc/thread-self/schedstat', 'utf8').split(' ')[1] / 1e6
}

/** The level has the first seat. Level 2 plays the others, and the ticks that are not timed. */
function timeDecisions(choice, level) {
  const { count, gap } = SAMPLES[level]
  const times = []
  const [rival, normal] = [createRival(level), createRival(2)]
  const timed = (match, seat) => {
    if ((match.ticks + 1) % gap !== 0)
      return normal(match, seat)
    const before = busyMs()
    const direction = rival(match, seat)
    times.push(busyMs() - before)
    return direction
  }
  const rivals = [timed, ...Array(choice.players - 1).fill(normal)]
  const isEnough = match => times.length === count || match.snakes[0].died !== null
  for (let number = 1; times.length < count; number++)
    play({ ...choice, seed: `report-${number}` }, rivals, isEnough)
  return times
}

export function measureRivals(report, level = 3) {
  for (const [name, players] of TIMED) {
    const times = timeDecisions({ ...BOARDS[name] ?? MORE_BOARDS[name], players }, level)
    const mean = times.reduce((sum, time) => sum + time) / times.length
    const detail = `the first ${times[0].toFixed(1)}, the slowest other ${Math.max(...times.slice(1)).toFixed(1)}`
    report(`level ${level}: ms a decision, ${players} snakes on ${name}`, mean, detail)
  }
}

/** Each seed is played twice, with the seats swapped. */
function measureStrength(name, level) {
  const tally = { won: 0, lost: 0, drawn: 0, unending: 0 }
  let ticks = 0
  for (let number = 0; number < MATCHES; number++) {
    const seat = number % 2
    const rivals = [0, 1].map(each => createRival(each === seat ? level : level - 1))
    const seed = `report-${1 + (number >> 1)}`
    const match = play({ ...BOARDS[name], seed }, rivals, ({ ticks }) => ticks >= UNENDING)
    if (match.winner === null)
      tally[match.status === 'finished' ? 'drawn' : 'unending']++
    else
      tally[match.winner === seat ? 'won' : 'lost']++
    ticks += match.ticks
  }
  console.log(`level ${level} against ${level - 1} on ${name}:`, tally, `${Math.round(ticks / MATCHES)} ticks a match`)
}

if (process.argv[1] === import.meta.filename) {
  const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BOARDS)
  if (!names.every(name => Object.hasOwn(BOARDS, name)))
    throw new Error(`The boards are ${Object.keys(BOARDS).join(', ')}.`)
  for (const level of [2, 3])
    names.forEach(name => measureStrength(name, level))
}
