import type { Engine } from '../engine/engine.ts'
import { SnakeGame } from '../engine/game.ts'
import type { Cell, Direction } from '../engine/types.ts'
import type { Series } from '../modes/index.ts'
import { HUMAN, isRoundOver, roundWinner } from '../modes/series.ts'
import { isWin } from '../records/record.ts'
import { keySetNames } from './keys.ts'
import type { GameModel, Scene } from './model.ts'
import { namesOf, peopleIn } from './seats.ts'

export type Fate = 'crashed' | 'won' | null

export interface SnakeFigure {
  seat: number
  /** Head first. */
  body: readonly Cell[]
  heading: Direction
  /** The tick on which the head entered its cell. */
  movedAt: number
  fate: Fate
  /** It goes up with each meal. */
  score: number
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
  bonusTicksLeft: number
  ghost: SnakeFigure | null
  ghostFood: Cell | null
}

/** A word beside a snake, which says whose it is. */
export interface Tag {
  seat: number
  text: string
  head: Cell
  /** Above the head, it would hide food or the snake itself. */
  isBelow: boolean
}

export const NOTHING = {
  ticks: 0, fate: null, snakes: [], food: [], digit: null, bonus: null, bonusTicksLeft: 0, ghost: null, ghostFood: null,
}

function snakeOf(engine: SnakeGame): SnakeFigure {
  const { body, heading, ticks, cause, score } = engine.position()
  if (cause === 'wall' || cause === 'body')
    return { seat: 0, body, heading, score, movedAt: ticks - 1, fate: 'crashed' }
  return { seat: 0, body, heading, score, movedAt: ticks, fate: isWin(cause) ? 'won' : null }
}

/** A snake that dies shows for that one tick. It comes last, so that nothing covers its crash. */
function matchFigures(match: Engine, series: Series): Figures {
  const { ticks, allFood: food, options } = match
  const snakes = match.snakes.flatMap(({ body, heading, size, death }, seat): SnakeFigure[] => {
    const snake = { seat, body, heading, score: size }
    if (death === null)
      return [{ ...snake, movedAt: ticks, fate: null }]
    return death.tick === ticks ? [{ ...snake, movedAt: ticks - 1, fate: 'crashed' }] : []
  }).sort((a, b) => b.movedAt - a.movedAt)
  const isDecided = series.seats.includes(HUMAN) && isRoundOver(match, series)
  const fate = series.seats[roundWinner(match) ?? -1] === HUMAN ? 'won' : 'crashed'
  return { ...NOTHING, ground: options, ticks, fate: isDecided ? fate : null, snakes, food }
}

export function figuresOf({ setup, engine, ghost }: Scene): Figures {
  if (!(engine instanceof SnakeGame))
    return matchFigures(engine, setup.match!)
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
    bonusTicksLeft: bonusFood?.ticksLeft ?? 0,
    ghost: ghost && snakeOf(ghost),
    ghostFood: ghost?.food ?? null,
  }
}

/** Where a game that is over should be seen: at its crashes or, with none, at the first snake's head. */
export function lastHeadsOf({ snakes }: Figures): Cell[] {
  const crashed = snakes.filter(({ fate }) => fate === 'crashed')
  return (crashed.length > 0 ? crashed : snakes.slice(0, 1)).map(({ body }) => body[0])
}

/** They show at the start of a round and in a pause. People who share the keyboard are told their keys. */
export function tagsOf({ screen, round, menu }: GameModel): Tag[] {
  if (screen.name !== 'playing' || round!.isAutopilot)
    return []
  const { engine, seats, isRunning } = round!
  if (seats.length === 1 || (isRunning && engine.ticks > 0))
    return []
  const food = engine.allFood
  const [names, people] = [namesOf(seats), peopleIn(seats)]
  const keysOf = (seat: number) => people.length > 1 ? keySetNames(menu.keys)[people.indexOf(seat)] : undefined
  return figuresOf(round!.scene).snakes.filter(({ fate }) => !fate).map(({ seat, body: [head], heading }) => {
    const isJustAbove = ([x, y]: Cell) => y === head[1] - 1 && Math.abs(x - head[0]) <= 2
    const isBelow = heading === 'down' || food.some(isJustAbove)
    return { seat, head, isBelow, text: keysOf(seat) ? `${names[seat]}: ${keysOf(seat)}` : names[seat] }
  })
}

/** The way from a cell to its neighbour, which may lie across an open edge. */
export function directionBetween([fromX, fromY]: Cell, [toX, toY]: Cell): Direction {
  if (fromY === toY)
    return toX === fromX + 1 || toX < fromX - 1 ? 'right' : 'left'
  return toY === fromY + 1 || toY < fromY - 1 ? 'down' : 'up'
}
