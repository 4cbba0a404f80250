import type { MatchCause, MatchPosition, MatchRules, MatchSnake } from './match/types.ts'
import type { BonusFood, Cell, Direction, Position, Rules, Status } from './types.ts'

/** A direction for each seat. A snake that has none goes straight on. */
export type Moves = readonly (Direction | null | undefined)[]

/** What `SnakeGame` and `Match` have in common. A solo game has one snake, in seat 0. */
export interface Engine {
  readonly options: Rules | MatchRules
  readonly cols: number
  readonly rows: number
  readonly seed: string
  readonly wrap: boolean
  readonly walls: readonly Cell[]
  readonly speed: number
  readonly ticks: number
  readonly status: Status
  /** By seat, including the dead ones. */
  readonly snakes: readonly MatchSnake[]
  /** Every food on the board. The arcade bonus is not food. */
  readonly allFood: Cell[]
  /** Only a match has them. The list is frozen, and is the same object until the hazards change. */
  readonly hazards?: readonly Cell[]
  /** Whether a snake's health can fall. Only in a match can it. */
  readonly usesHealth?: boolean
  /** Only a solo game can have one. */
  readonly bonusFood?: BonusFood | null
  /** What would kill a snake if it stepped in this direction, or `null` if nothing would. */
  peekFor: (seat: number, direction: Direction) => MatchCause | null
  /** Plays one tick. */
  step: (moves: Moves) => void
  position: () => Position | MatchPosition
  clone: (changes?: { seed?: string }) => Engine
  /** @internal Becomes a copy of an engine of the same class, but with these options. */
  mirror(original: Engine, options: Rules | MatchRules): void
}
