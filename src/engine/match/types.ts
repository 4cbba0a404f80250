import type { Cell, Crash, Direction, Rules, Segment } from '../types.ts'

/** Every option of a match, with the defaults filled in. */
export interface MatchRules extends Pick<Rules, 'cols' | 'rows' | 'seed' | 'wrap' | 'walls' | 'startSpeed'> {
  readonly players: number
  /** Each tick costs a point of health, which food restores. */
  readonly hunger: boolean
  /** Food is topped up to this many. */
  readonly minFood: number
  /** Per cent: the chance of one more food, on a tick that needs no topping up. */
  readonly foodChance: number
}

export type MatchOptions = Partial<MatchRules>

/** `body` is its own and `rival` another's. `head` is a meeting with a head of at least its size. */
export type MatchCause = Crash | 'rival' | 'head' | 'hunger'

export interface Death {
  readonly tick: number
  /** Where its last step led, which may be just off the board. After hunger, its head. */
  readonly cell: Cell
  /** The seat of the snake that it ran into, for `rival` and `head`. */
  readonly by: number | null
}

/** One snake of a match, as it is now. A dead one lies as it did before its last step, though it has left the board. */
export interface MatchSnake {
  /** Head first. Each read makes a new list. */
  readonly body: Cell[]
  readonly head: Cell
  readonly heading: Direction
  readonly growing: number
  /** Its cells and its `growing`. */
  readonly size: number
  readonly health: number
  readonly died: MatchCause | null
  readonly death: Death | null
  segments: () => Segment[]
}

export interface SnakePosition {
  body: readonly Cell[]
  heading: Direction
  growing: number
  health: number
  /** Only a dead snake has these. */
  died?: MatchCause | null
  death?: Death | null
}

/** Where a match stands, as plain JSON. */
export interface MatchPosition {
  snakes: SnakePosition[]
  food: Cell[]
  /** Absent before the first tick. */
  ticks?: number
}

/** A position to start from, of which only the bodies are needed. */
export interface GivenMatchPosition {
  snakes: readonly (Pick<SnakePosition, 'body'> & Partial<SnakePosition>)[]
  food?: readonly Cell[]
  ticks?: number
}
