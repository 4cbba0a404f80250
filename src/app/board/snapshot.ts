import type { Shape } from '../../engine/board.ts'
import type { Engine } from '../../engine/engine.ts'
import { SnakeGame } from '../../engine/game.ts'
import type { Cell, Direction } from '../../engine/types.ts'
import type { Series } from '../../modes/index.ts'
import { isRoundOver, roundWinner } from '../../modes/series.ts'
import { isWin } from '../../records/record.ts'
import type { Scene } from '../model.ts'
import { steeredSeatsOf } from '../round/seats.ts'

export type Fate = 'crashed' | 'won' | null

export interface SnakeSnapshot {
  seat: number
  /** Head first. */
  body: readonly Cell[]
  heading: Direction
  /** The tick on which the head entered its cell. */
  movedAt: number
  fate: Fate
  /** It goes up with each meal. In a match it is the snake's size. */
  score: number
}

/** A snapshot of everything on a board at one tick, for drawing. Unlike the engine, it never changes. */
export interface Snapshot {
  ground: Shape
  ticks: number
  /** How the game ended for the player. */
  fate: Fate
  snakes: SnakeSnapshot[]
  food: readonly Cell[]
  /** The same list from tick to tick, until the hazards change. */
  hazards: readonly Cell[]
  /** In a game of digits, the food's value. */
  digit: number | null
  bonus: Cell | null
  bonusTicksLeft: number
  ghost: SnakeSnapshot | null
  ghostFood: Cell | null
}

export const NOTHING = {
  ticks: 0, fate: null, snakes: [], food: [], hazards: [], digit: null, bonus: null, bonusTicksLeft: 0,
  ghost: null, ghostFood: null,
}

function snakeOf({ snakes, ticks }: Engine, seat: number): SnakeSnapshot {
  const { body, heading, size: score, died } = snakes[seat]
  return { seat, body, heading, score, movedAt: died ? ticks - 1 : ticks, fate: died ? 'crashed' : null }
}

/**
 * A snake that dies is shown for that one tick. It comes last in the list, so that nothing covers its crash.
 * A log does not hold the fatal move, so there a dead snake has no `death`, and simply disappears.
 */
function matchSnapshot(match: Engine, series: Series): Snapshot {
  const { ticks, allFood: food, hazards = NOTHING.hazards, options } = match
  const snakes = match.snakes
    .flatMap(({ died, death }, seat) => died === null || death?.tick === ticks ? snakeOf(match, seat) : [])
    .sort((a, b) => b.movedAt - a.movedAt)
  const steered = steeredSeatsOf(series)
  const isDecided = steered.length > 0 && isRoundOver(match, series)
  const fate = steered.includes(roundWinner(match) ?? -1) ? 'won' : 'crashed'
  return { ...NOTHING, ground: options, ticks, fate: isDecided ? fate : null, snakes, food, hazards }
}

export function snapshotOf({ setup, engine, ghost }: Scene): Snapshot {
  if (!(engine instanceof SnakeGame))
    return matchSnapshot(engine, setup.match!)
  const { score, bonusFood, result } = engine
  const snake = snakeOf(engine, 0)
  const fate = isWin(result?.cause ?? null) ? 'won' : snake.fate
  return {
    ground: engine.options,
    ticks: engine.ticks,
    fate,
    snakes: [{ ...snake, score, fate }],
    food: engine.allFood,
    hazards: NOTHING.hazards,
    digit: engine.digits ? engine.foodValue : null,
    bonus: bonusFood && [bonusFood.x, bonusFood.y],
    bonusTicksLeft: bonusFood?.ticksLeft ?? 0,
    ghost: ghost && snakeOf(ghost, 0),
    ghostFood: ghost?.allFood[0] ?? null,
  }
}

/** The cells to keep in view when a game is over: each crash or, if there is none, the first snake's head. */
export function lastHeadsOf({ snakes }: Snapshot): Cell[] {
  const crashed = snakes.filter(({ fate }) => fate === 'crashed')
  return (crashed.length > 0 ? crashed : snakes.slice(0, 1)).map(({ body }) => body[0])
}

/** The way from a cell to its neighbour, which may lie across an open edge. */
export function directionBetween([fromX, fromY]: Cell, [toX, toY]: Cell): Direction {
  if (fromY === toY)
    return toX === fromX + 1 || toX < fromX - 1 ? 'right' : 'left'
  return toY === fromY + 1 || toY < fromY - 1 ? 'down' : 'up'
}
