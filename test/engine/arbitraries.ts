import fc from 'fast-check'
import { SnakeGame } from '../../src/index.ts'
import { BUILT_IN_MAZES, builtInMaze, setupFor } from '../../src/modes/index.ts'
import { createForager } from '../modes/forager.ts'

export const STEPS = { up: [0, -1], right: [1, 0], down: [0, 1], left: [-1, 0] }
export const DIRECTIONS = Object.keys(STEPS)

const side = fc.integer({ min: 6, max: 12 })
const inner = side => fc.integer({ min: 2, max: side - 3 })
const direction = fc.constantFrom(...DIRECTIONS)
const seed = fc.string({ unit: 'grapheme', minLength: 1, maxLength: 4 })

function optionsOf(mode) {
  const maze = fc.constantFrom(...BUILT_IN_MAZES).map(builtInMaze)
  const day = fc.nat(3650).map(index => new Date(Date.UTC(2027, 0, 1 + index)).toISOString().slice(0, 10))
  return fc.record({ cols: side, rows: side, seed, maze, day }).map(choice => setupFor({ mode, ...choice }).options)
}

/** Any of the options together. The start is two cells or more from each edge, and no wall is in line with it. */
export const mixedOptions = fc.tuple(side, side).chain(([cols, rows]) => fc.record({
  cols: fc.constant(cols),
  rows: fc.constant(rows),
  seed,
  startLength: fc.integer({ min: 2, max: 3 }),
  foodScore: fc.integer({ min: 1, max: 25 }),
  wrap: fc.boolean(),
  digits: fc.boolean(),
  bonus: fc.boolean(),
  walls: fc.array(fc.tuple(fc.nat(cols - 1), fc.nat(rows - 1)), { maxLength: 8 }),
  start: fc.record({ x: inner(cols), y: inner(rows), heading: direction }),
})).map(({ walls, start, ...rest }) => ({
  ...rest, start, walls: walls.filter(([x, y]) => x !== start.x && y !== start.y),
}))

const MODES = ['classic', 'digits', 'arcade', 'maze', 'daily']
export const RULE_SETS = [...MODES.map(mode => [mode, optionsOf(mode)]), ['mixed options', mixedOptions]]

/** For each tick, keys pressed at random or, mostly, `null` to let the forager steer, so that games get long. */
const inputs = fc.array(
  fc.oneof({ weight: 15, arbitrary: fc.constant(null) }, fc.array(direction, { maxLength: 3 })),
  { minLength: 120, maxLength: 120 },
)

/** Presses each tick's keys and yields them. The caller ticks. */
function* steer(game, keysByTick) {
  const forager = createForager(game)
  for (const keys of keysByTick) {
    if (game.result !== null)
      return
    const pressed = keys ?? [forager()]
    pressed.forEach(key => game.turn(key))
    yield pressed
  }
}

export function forAllGames(options, check, numRuns = 25) {
  fc.assert(fc.property(options, inputs, (rules, keys) => {
    const game = new SnakeGame(rules)
    check(game, steer(game, keys))
  }), { seed: 1, numRuns })
}
