import type { SnakeSnapshot } from '../../src/app/board/snapshot.ts'
import { MAX_SIDE } from '../../src/engine/options.ts'
import type { Cell } from '../../src/engine/types.ts'
import type { Stamp } from './canvas.ts'
import type { Ink } from './inks.ts'

/** A snake as it is to be drawn. */
export interface Figure extends SnakeSnapshot {
  /** The colour of the body at an index. */
  inkAt: (index: number) => Ink
  /** Whether it is a crashed snake, while that blinks. */
  isLit: boolean
  /** Whether its colour is not enough to tell it from the others. */
  isNumbered: boolean
}

/** Between two ticks: how many pixels the ends of a snake have still to go, and its body on the tick before. */
export interface Stride {
  lag: number
  from: readonly Cell[]
}

/** One way to draw the things on a board. The board's first cell starts at pixel 0, 0. */
export interface Artist {
  /** On the floor around food. */
  glow?: (cell: Cell) => Stamp[]
  /** A cell of a snake that has left the board. */
  faded: (cell: Cell, ink: Ink) => Stamp[]
  hazard: (cell: Cell) => Stamp[]
  wall: (cell: Cell) => Stamp[]
  ghost: (snake: SnakeSnapshot) => Stamp[]
  ghostFood: (cell: Cell) => Stamp[]
  food: (cell: Cell, digit: number | null) => Stamp[]
  bonus: (cell: Cell) => Stamp[]
  /** The part of a snake that stands still until the next tick. */
  body: (snake: Figure) => Stamp[]
  /** The parts that glide. */
  ends?: (snake: Figure, stride: Stride) => Stamp[]
  /** Over the snakes. The cell is the head's, or the free one that two snakes died for. */
  crash: (cell: Cell, isOnHead: boolean) => Stamp[]
}

/** The seat's number is behind the head, and on every eighth cell. Those stand still, so each is sent only once. */
export function hasNumberAt({ isNumbered, movedAt, body }: Figure, index: number): boolean {
  return isNumbered && (index === 1 || (index > 3 && index < body.length - 2 && (movedAt - index) % 8 === 0))
}

/** Returns a function that finds where a cell is in a body. It gives `undefined` for any other cell. */
export function indexesIn(body: readonly Cell[]): (x: number, y: number) => number | undefined {
  const keyOf = (x: number, y: number) => y * (MAX_SIDE + 1) + x
  const indexes = new Map(body.map(([x, y], index) => [keyOf(x, y), index]))
  return (x, y) => indexes.get(keyOf(x, y))
}
