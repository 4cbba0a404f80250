import { demand, demandNumber, demandWhole, isWhole, withDefaults } from './checks.ts'
import { isDirection } from './directions.ts'
import type { Cell, GameOptions, Rules, Start } from './types.ts'

export const MIN_SIDE = 6
/** A match that is given a position needs no room to place its snakes. */
export const MIN_POSITION_SIDE = 3
export const MAX_SIDE = 1000
export const MAX_SEED_LENGTH = 256
export const MIN_SPEED = 1
export const MAX_SPEED = 1000

const DEFAULTS: Rules = {
  cols: 40,
  rows: 28,
  seed: 'temir-sg',
  startLength: 3,
  foodScore: 10,
  startSpeed: 2,
  wrap: false,
  digits: false,
  bonus: false,
  walls: [],
  start: null,
  goal: null,
}

/** Fills in the defaults and checks each value. The result shares nothing with the caller's object. */
export function resolveOptions(options: GameOptions, minSide = MIN_SIDE): Rules {
  const rules = withDefaults(options, DEFAULTS, 'options')
  demandWhole(rules.cols, 'cols', minSide, MAX_SIDE)
  demandWhole(rules.rows, 'rows', minSide, MAX_SIDE)
  checkSeed(rules.seed)
  demandWhole(rules.startLength, 'startLength', 2)
  demandNumber(rules.foodScore, 'foodScore', 1)
  demandNumber(rules.startSpeed, 'startSpeed', MIN_SPEED, MAX_SPEED)
  if (rules.goal !== null)
    demandNumber(rules.goal, 'goal', 1)
  for (const flag of ['wrap', 'digits', 'bonus'] as const)
    demand(typeof rules[flag] === 'boolean', flag, 'true or false')

  return Object.freeze({ ...rules, walls: copyWalls(rules), start: copyStart(rules) })
}

/** The options of a clone, in which only the seed can differ. */
export function reseeded<Options extends { seed: string }>(rules: Options, changes?: { seed?: string }): Options {
  if (changes === undefined)
    return rules
  const { seed } = withDefaults(changes, { seed: rules.seed }, 'the options of a clone')
  checkSeed(seed)
  return Object.freeze({ ...rules, seed })
}

export function defaultStart({ cols, rows }: Pick<Rules, 'cols' | 'rows'>): Start {
  return { x: Math.floor(cols * 0.375), y: Math.floor(rows * 0.643), heading: 'left' }
}

function checkSeed(seed: string): void {
  const isValid = typeof seed === 'string' && isWhole(seed.length, 1, MAX_SEED_LENGTH)
  demand(isValid, 'seed', `text of 1 to ${MAX_SEED_LENGTH} characters`)
}

function copyWalls(rules: Rules): readonly Cell[] {
  const expected = 'a list of [x, y] cells on the board'
  demand(Array.isArray(rules.walls), 'walls', expected)
  return Object.freeze(Array.from(rules.walls, (cell) => {
    demand(Array.isArray(cell) && cell.length === 2 && isOnBoard(cell[0], cell[1], rules), 'walls', expected)
    return Object.freeze([cell[0], cell[1]] as const)
  }))
}

function copyStart(rules: Rules): Start | null {
  if (rules.start === null)
    return null
  const { x, y, heading, ...others } = rules.start
  const isValid = isOnBoard(x, y, rules) && isDirection(heading) && Object.keys(others).length === 0
  demand(isValid, 'start', '{ x, y, heading }: a cell on the board, and up, down, left or right')
  return Object.freeze({ x, y, heading })
}

export function isOnBoard(x: number, y: number, { cols, rows }: Pick<Rules, 'cols' | 'rows'>): boolean {
  return isWhole(x, 0, cols - 1) && isWhole(y, 0, rows - 1)
}
