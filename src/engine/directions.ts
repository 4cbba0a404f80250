import type { Cell, Direction } from './types.ts'

/** Clockwise. Inside the engine a direction is its index here, called a way. */
export const DIRECTIONS: readonly Direction[] = ['up', 'right', 'down', 'left']
export const STEP_X: readonly number[] = [0, 1, 0, -1]
export const STEP_Y: readonly number[] = [-1, 0, 1, 0]
export const NO_WAY = -1

export function wayOf(direction: unknown): number {
  switch (direction) {
    case 'up': return 0
    case 'right': return 1
    case 'down': return 2
    case 'left': return 3
    default: return NO_WAY
  }
}

export function checkedWayOf(direction: unknown): number {
  const way = wayOf(direction)
  return way === NO_WAY ? refuseDirection(direction) : way
}

/** A function of its own, so that `checkedWayOf` stays small enough for V8 to inline all of a tick. */
function refuseDirection(direction: unknown): never {
  throw new TypeError(`direction must be up, down, left or right, not ${String(direction)}`)
}

export function reverseOf(way: number): number {
  return way ^ 2
}

/** The cell `steps` away in a direction. It may be off the board. */
export function cellAhead([x, y]: Cell, direction: Direction, steps = 1): Cell {
  return [x + steps * STEP_X[wayOf(direction)], y + steps * STEP_Y[wayOf(direction)]]
}

export function isDirection(value: unknown): value is Direction {
  return wayOf(value) !== NO_WAY
}
