import { Match, SnakeGame } from '../dist/index.js'
import { median } from './measure.js'

const DIRECTIONS = ['up', 'right', 'down', 'left']
const STEP_X = [0, 1, 0, -1]
const STEP_Y = [-1, 0, 1, 0]
const START = { x: 3, y: 0, heading: 'right' }
/** Nearly a whole game on 40x28, which takes some 300,000 ticks along this route. */
const TICKS = 250_000
const ROUNDS = 101
/** Two snakes that follow the route on 40x28 would collide soon after this many ticks. */
const MATCH_TICKS = 50_000
const CLONES = 2000

/** A route through every cell, from START: back and forth along the rows, and then up the first column. */
function routeOf(cols, rows) {
  const route = new Uint8Array(cols * rows)
  let { x, y } = START
  for (let step = 0; step < route.length; step++) {
    const isRowEnd = y % 2 === 0 ? x === cols - 1 : x === 1 && y < rows - 1
    const way = x === 0 && y > 0 ? 0 : isRowEnd ? 2 : y % 2 === 0 ? 1 : 3
    route[step] = way
    x += STEP_X[way]
    y += STEP_Y[way]
  }
  return route
}

function follow(game, route, ticks) {
  let step = game.ticks % route.length
  let heading = DIRECTIONS.indexOf(game.heading)
  for (let tick = 0; tick < ticks; tick++) {
    if (route[step] !== heading) {
      heading = route[step]
      game.turn(DIRECTIONS[heading])
    }
    if (game.tick().died !== null)
      throw new Error('the game ended early')
    if (++step === route.length)
      step = 0
  }
}

/** A minimal Snake to compare with: a ring buffer, a grid, a collision check, and food on a random free cell. */
function bareLoop(cols, rows, route, ticks) {
  const taken = new Uint8Array(cols * rows)
  const ring = new Int32Array(2048)
  let { x, y } = START
  let head = 0
  let tail = 0
  let step = 0
  let food = cols
  let growing = 2
  ring[0] = y * cols + x
  for (let tick = 0; tick < ticks; tick++) {
    x += STEP_X[route[step]]
    y += STEP_Y[route[step]]
    if (growing > 0)
      growing--
    else
      taken[ring[tail++ & 2047]] = 0
    const cell = y * cols + x
    if (x < 0 || x >= cols || y < 0 || y >= rows || taken[cell] === 1)
      throw new Error('the bare snake crashed')
    taken[cell] = 1
    ring[++head & 2047] = cell
    if (cell === food) {
      growing++
      while (taken[food] === 1)
        food = Math.floor(Math.random() * taken.length)
    }
    if (++step === route.length)
      step = 0
  }
}

function nsEach(count, run) {
  const startedAt = performance.now()
  run()
  return 1e6 * (performance.now() - startedAt) / count
}

/** The median time of each job, in nanoseconds. The jobs run in rotation, so that noise affects them equally. */
function race(jobs) {
  const rounds = Array.from({ length: ROUNDS }, (_, round) => Object.values(jobs).map(job => job(round)))
  return Object.fromEntries(Object.keys(jobs).map((name, index) => [name, median(rounds.map(times => times[index]))]))
}

function hugeGame(route) {
  const start = new SnakeGame({ cols: 1000, rows: 1000, start: START })
  const game = new SnakeGame(start.options, { ...start.position(), growing: 500_000 - start.length })
  follow(game, route, 500_000)
  return game
}

/** A 28x18 game, played until the snake has this length. Digits and bonus are on, so it uses every generator. */
function grownGame(length) {
  const game = new SnakeGame({ cols: 28, rows: 18, digits: true, bonus: true, start: START })
  const route = routeOf(28, 18)
  while (game.length < length)
    follow(game, route, 1)
  return game
}

function nsPerClone(game) {
  let copy = game
  return nsEach(CLONES, () => {
    for (let count = 0; count < CLONES; count++)
      copy = copy.clone()
  })
}

/** A match with two snakes on the route, half a lap apart. */
function matchOn(cols, rows, route, length, seed) {
  const cells = [[START.x, START.y]]
  for (const way of route)
    cells.push([cells.at(-1)[0] + STEP_X[way], cells.at(-1)[1] + STEP_Y[way]])
  const snakes = [0, route.length / 2].map(tail => ({ body: cells.slice(tail, tail + length).reverse() }))
  return new Match({ cols, rows, seed }, { snakes, ticks: length - 1 })
}

function nsPerMatchTick(match, route) {
  const moves = ['up', 'up']
  let step = match.ticks % route.length
  let otherStep = (step + route.length / 2) % route.length
  const time = nsEach(MATCH_TICKS, () => {
    for (let tick = 0; tick < MATCH_TICKS; tick++) {
      moves[0] = DIRECTIONS[route[step]]
      moves[1] = DIRECTIONS[route[otherStep]]
      match.tick(moves)
      if (++step === route.length)
        step = 0
      if (++otherStep === route.length)
        otherStep = 0
    }
  })
  if (match.status !== 'active')
    throw new Error('the match ended early')
  return time
}

export function measureEngine(report) {
  const [route, hugeRoute] = [routeOf(40, 28), routeOf(1000, 1000)]
  const [huge, young, old] = [hugeGame(hugeRoute), grownGame(3), grownGame(500)]
  const hugeMatch = matchOn(1000, 1000, hugeRoute, 250_000)
  const ns = race({
    bare: () => nsEach(TICKS, () => bareLoop(40, 28, route, TICKS)),
    tick(round) {
      const game = new SnakeGame({ seed: `engine-${round}`, start: START })
      return nsEach(TICKS, () => follow(game, route, TICKS))
    },
    huge: () => nsEach(TICKS, () => follow(huge, hugeRoute, TICKS)),
    young: () => nsPerClone(young),
    old: () => nsPerClone(old),
    match: round => nsPerMatchTick(matchOn(40, 28, route, 3, `match-${round}`), route),
    hugeMatch: () => nsPerMatchTick(hugeMatch, hugeRoute),
  })

  const millions = `${(1000 / ns.tick).toFixed(0)} against ${(1000 / ns.bare).toFixed(0)} million`
  report('engine ticks a second / bare loop, 40x28', ns.bare / ns.tick, millions)
  const inTicks = (name, time) => report(name, time / ns.tick, `${time.toFixed(1)} against ${ns.tick.toFixed(1)} ns`)
  inTicks('tick on 1000x1000, 500,000 long / on 40x28', ns.huge)
  inTicks('clone on 28x18, at the start / tick', ns.young)
  inTicks('clone on 28x18, 500 long / tick', ns.old)
  inTicks('two-snake tick on 40x28 / solo tick', ns.match)
  inTicks('the same on 1000x1000, each 250,000 long', ns.hugeMatch)
}
