import { isDirection } from './directions.ts'
import type { Cell, GameOptions, Rules, Start } from './types.ts'

export const MIN_SIDE = 6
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
}

/** Fills in the defaults and checks each value. The result shares nothing with the caller's object. */
export function resolveOptions(options: GameOptions): Rules {
  if (typeof options !== 'object' || options === null || Array.isArray(options))
    throw new TypeError('options must be an object')
  const given = Object.entries(options)
  for (const [name] of given) {
    if (!Object.hasOwn(DEFAULTS, name))
      throw new TypeError(`${name} is not an option; the options are ${Object.keys(DEFAULTS).join(', ')}`)
  }
  const rules: Rules = { ...DEFAULTS, ...Object.fromEntries(given.filter(([, value]) => value !== undefined)) }

  for (const side of ['cols', 'rows'] as const)
    demand(isWhole(rules[side], MIN_SIDE, MAX_SIDE), side, `a whole number from ${MIN_SIDE} to ${MAX_SIDE}`)
  demand(typeof rules.seed === 'string' && isWithin(rules.seed.length, 1, MAX_SEED_LENGTH), 'seed', `text of 1 to ${MAX_SEED_LENGTH} characters`)
  demand(isWhole(rules.startLength, 2, Infinity), 'startLength', 'a whole number, 2 or more')
  demand(isWithin(rules.foodScore, 1, Infinity), 'foodScore', 'a number, 1 or more')
  demand(isWithin(rules.startSpeed, MIN_SPEED, MAX_SPEED), 'startSpeed', `a number from ${MIN_SPEED} to ${MAX_SPEED}`)
  for (const flag of ['wrap', 'digits', 'bonus'] as const)
    demand(typeof rules[flag] === 'boolean', flag, 'true or false')

  return Object.freeze({ ...rules, walls: copyWalls(rules), start: copyStart(rules) })
}

export function defaultStart({ cols, rows }: Pick<Rules, 'cols' | 'rows'>): Start {
  return { x: Math.floor(cols * 0.375), y: Math.floor(rows * 0.643), heading: 'left' }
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

function isOnBoard(x: number, y: number, { cols, rows }: Rules): boolean {
  return isWhole(x, 0, cols - 1) && isWhole(y, 0, rows - 1)
}

function isWithin(value: number, min: number, max: number): boolean {
  return Number.isFinite(value) && value >= min && value <= max
}

function isWhole(value: number, min: number, max: number): boolean {
  return Number.isInteger(value) && isWithin(value, min, max)
}

function demand(isValid: boolean, name: keyof Rules, expected: string): void {
  if (!isValid)
    throw new RangeError(`${name} must be ${expected}`)
}
