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
  /** No food and no hunger, whatever the other options say, and every snake grows on every tick. */
  readonly alwaysGrow: boolean
  /** The health that a head on a hazard loses. */
  readonly hazardDamage: number
  /** Every so many ticks, one more line at the side of the safe rectangle turns into hazards. */
  readonly shrinkEvery: number | null
  /** Each snake starts in a row or a column of its own. It is always `true` for more than four snakes. */
  readonly lanes: boolean
}

export type MatchOptions = Partial<MatchRules>

/** `body` is the snake's own body, and `rival` is another's. `head` is the head of a snake at least as large. */
export type MatchCause = Crash | 'rival' | 'head' | 'hunger' | 'hazard'

export interface Death {
  readonly tick: number
  /** Where its last step led, which may be just off the board. After hunger, its head. */
  readonly cell: Cell
  /** The seat of the snake that it ran into, for `rival` and `head`. */
  readonly by: number | null
}

/** A live view of one snake. A dead snake is off the board, but keeps the body that it had before its last step. */
export interface MatchSnake {
  /** Head first. Each read makes a new list. */
  readonly body: Cell[]
  readonly head: Cell
  readonly heading: Direction
  readonly growing: number
  /** Its length plus `growing`. */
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

/** The state of a match as plain JSON. */
export interface MatchPosition {
  snakes: SnakePosition[]
  food: Cell[]
  /** Absent if there are none. A cell that is listed twice does twice the damage. */
  hazards?: Cell[]
  /** Absent before the first tick. */
  ticks?: number
}

/** A position to start from. Only the bodies are required. */
export interface GivenMatchPosition {
  snakes: readonly (Pick<SnakePosition, 'body'> & Partial<SnakePosition>)[]
  food?: readonly Cell[]
  hazards?: readonly Cell[]
  ticks?: number
}
