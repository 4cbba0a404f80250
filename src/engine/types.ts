export type Direction = 'up' | 'right' | 'down' | 'left'

/** `[x, y]`, counted from 0 at the top left. */
export type Cell = readonly [x: number, y: number]

export type Status = 'ready' | 'active' | 'finished'
export type Crash = 'wall' | 'body'
export type Cause = Crash | 'full' | 'goal' | 'quit'
export type Occupant = 'head' | 'body' | 'tail' | 'food' | 'wall' | 'bonus'

export interface Start {
  readonly x: number
  readonly y: number
  readonly heading: Direction
}

/** Every option, with the defaults filled in. */
export interface Rules {
  readonly cols: number
  readonly rows: number
  readonly seed: string
  readonly startLength: number
  readonly foodScore: number
  /** Cells a second. */
  readonly startSpeed: number
  /** The edges are open, and lead to the opposite side. */
  readonly wrap: boolean
  /** Each food is worth 1 to 9, in points and in growth. */
  readonly digits: boolean
  /** A fading bonus appears after every fifth meal. */
  readonly bonus: boolean
  readonly walls: readonly Cell[]
  /** Where the head begins. The body lies straight behind it. */
  readonly start: Start | null
  /** The score that wins the game. */
  readonly goal: number | null
}

export type GameOptions = Partial<Rules>

/** The state of a game as plain JSON. It has everything except the options and the future food. */
export interface Position {
  /** Head first. */
  body: readonly Cell[]
  heading: Direction
  growing: number
  /** The queued turns. */
  turns: readonly Direction[]
  food: Cell | null
  foodValue: number | null
  bonusFood: BonusFood | null
  /** The number of meals so far. With the `bonus` option, every fifth brings a bonus. */
  meals: number
  score: number
  speed: number
  /** The score at which the speed next goes up. */
  nextRiseAt: number
  ticks: number
  /** How the game ended. */
  cause: Cause | null
}

/** A position to start from. Only the body is required. */
export type GivenPosition = Pick<Position, 'body'> & Partial<Position>

export interface Step {
  readonly moved: boolean
  readonly ate: boolean
  readonly grew: boolean
  readonly died: Crash | 'full' | 'goal' | null
}

export interface Segment {
  x: number
  y: number
  /** The head's heading, the way that a body cell was entered, or the way that the tail points. */
  dir: Direction
  /** The `dir` of the cell in front, where the body turns here. */
  bend: Direction | null
  last: boolean
}

export interface BonusFood {
  readonly x: number
  readonly y: number
  readonly value: number
  readonly ticksLeft: number
}

export interface TurnError {
  readonly code: 'not_active' | 'same_direction' | 'reverse'
  readonly message: string
}
