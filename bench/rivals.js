// The figures of docs/rivals.md. `npm run bench -- rivals` times level 3. After a build, `node bench/rivals.js` plays
// each level against the one below.
import { readFileSync } from 'node:fs'
import { createMatchSetup, createRival, Match } from '../dist/index.js'

const MATCHES = 200
const UNENDING = 10_000
const DECISIONS = 1000
const BOARDS = { 'battlesnake': { mode: 'battlesnake' }, '28x18': { cols: 28, rows: 18 } }

function play(choice, rivals, isEnough) {
  const { options, position } = createMatchSetup(choice)
  const match = new Match(options, position)
  while (match.status !== 'finished' && !isEnough(match))
    match.tick(rivals.map((rival, seat) => rival(match, seat)))
  return match
}

/** The clock, less the time that this thread has waited for a core, from Linux's scheduler. */
function busyMs() {
  return performance.now() - readFileSync('/proc/thread-self/schedstat', 'utf8').split(' ')[1] / 1e6
}

/** Level 3 has the first seat, and level 2 the others. */
function timeDecisions(choice) {
  const times = []
  const hard = createRival(3)
  const timed = (match, seat) => {
    const before = busyMs()
    const direction = hard(match, seat)
    times.push(busyMs() - before)
    return direction
  }
  const rivals = [timed, ...Array(choice.players - 1).fill(createRival(2))]
  const isEnough = match => times.length === DECISIONS || match.snakes[0].died !== null
  for (let number = 1; times.length < DECISIONS; number++)
    play({ ...choice, seed: `report-${number}` }, rivals, isEnough)
  return times
}

export function measureRivals(report) {
  const boards = [['28x18', 4], ['28x18', 2], ['battlesnake', 2], ['78x21', 4]]
  for (const [name, players] of boards) {
    const times = timeDecisions({ ...BOARDS[name] ?? { cols: 78, rows: 21 }, players })
    const mean = times.reduce((sum, time) => sum + time) / times.length
    const detail = `the first ${times[0].toFixed(1)}, the slowest other ${Math.max(...times.slice(1)).toFixed(1)}`
    report(`level 3: ms a decision, ${players} snakes on ${name}`, mean, detail)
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
  for (const level of [2, 3])
    Object.keys(BOARDS).forEach(name => measureStrength(name, level))
}
