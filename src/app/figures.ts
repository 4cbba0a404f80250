import type { SnakeGame } from '../engine/game.ts'
import type { Cell, Direction } from '../engine/types.ts'
import type { Scene } from './model.ts'

export type Fate = 'crashed' | 'won' | null

export interface SnakeFigure {
  seat: number
  /** Head first. */
  body: readonly Cell[]
  heading: Direction
  /** The tick on which the head entered its cell. */
  movedAt: number
  fate: Fate
}

export interface Ground {
  cols: number
  rows: number
  wrap: boolean
  walls: readonly Cell[]
}

/** All that lies on a board at one tick. Unlike the engine, it does not change. */
export interface Figures {
  ground: Ground
  ticks: number
  /** The player's. */
  fate: Fate
  snakes: SnakeFigure[]
  food: readonly Cell[]
  /** What the food is worth, where that is shown. */
  digit: number | null
  bonus: Cell | null
  ghost: SnakeFigure | null
  ghostFood: Cell | null
}

function snakeOf(engine: SnakeGame): SnakeFigure {
  const { body, heading, ticks, cause } = engine.position()
  if (cause === 'wall' || cause === 'body')
    return { seat: 0, body, heading, movedAt: ticks - 1, fate: 'crashed' }
  return { seat: 0, body, heading, movedAt: ticks, fate: cause === 'full' ? 'won' : null }
}

export function figuresOf({ engine, ghost }: Scene): Figures {
  const { food, bonusFood } = engine
  const snake = snakeOf(engine)
  return {
    ground: engine.options,
    ticks: engine.ticks,
    fate: snake.fate,
    snakes: [snake],
    food: food ? [food] : [],
    digit: engine.digits ? engine.foodValue : null,
    bonus: bonusFood && [bonusFood.x, bonusFood.y],
    ghost: ghost && snakeOf(ghost),
    ghostFood: ghost?.food ?? null,
  }
}

/** The way from a cell to its neighbour, which may lie across an open edge. */
export function directionBetween([fromX, fromY]: Cell, [toX, toY]: Cell): Direction {
  if (fromY === toY)
    return toX === fromX + 1 || toX < fromX - 1 ? 'right' : 'left'
  return toY === fromY + 1 || toY < fromY - 1 ? 'down' : 'up'
}
