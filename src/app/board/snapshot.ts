import type { Shape } from '../../engine/board.ts'
import type { Engine } from '../../engine/engine.ts'
import { SnakeGame } from '../../engine/game.ts'
import type { Cell, Direction } from '../../engine/types.ts'
import { type GameSetup, type Medal, type Series, startEngine } from '../../modes/index.ts'
import { isRoundOver, roundWinner } from '../../modes/series.ts'
import { isWin } from '../../records/record.ts'
import type { Scene } from '../model.ts'
import { steeredSeatsOf } from '../round/seats.ts'

export type Fate = 'crashed' | 'won' | null

/** What a snake's face shows. It is `feasting` on a bonus, and `happy` when it has won the game or a head-on crash. */
export type Mood = 'hungry' | 'eating' | 'feasting' | 'afraid' | 'dazed' | 'happy'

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
  mood: Mood
  /** How long ago the event behind the mood was. */
  moodAgeMs: number
  /** The meals that are passing through its body, each at `body[index]`. */
  bulges: readonly { index: number, isBonus: boolean }[]
  /** If it has just died in a head-on crash, the cell that it was entering. A larger snake's head may be there. */
  headOn: Cell | null
}

/** Food that was eaten recently. `ageMs` is 0 on the tick of the meal. */
export interface Meal {
  seat: number
  cell: Cell
  points: number
  isBonus: boolean
  ageMs: number
}

export interface Announcement {
  kind: 'best' | 'ghost' | 'speed' | Medal
  text: string
  ageMs: number
}

/** A snapshot of everything on a board at one tick, for drawing. Unlike the engine, it never changes. */
export interface Snapshot {
  ground: Shape
  ticks: number
  /** How the game ended for the player. */
  fate: Fate
  /** How many snakes began the game. */
  seats: number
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
  speed: number
  /** Newest first. This field and those below depend on earlier ticks, so `snapshotAfter` fills them in. */
  meals: Meal[]
  announcements: readonly Announcement[]
  /** Snakes that have just left the board. They block nothing, so they are drawn beneath all else. */
  fading: readonly { snake: SnakeSnapshot, ageMs: number }[]
  /** The points by which the player is ahead of the ghost. */
  lead: number
}

export const NOTHING = {
  ticks: 0, fate: null, seats: 1, snakes: [], food: [], hazards: [], digit: null, bonus: null, bonusTicksLeft: 0,
  ghost: null, ghostFood: null, speed: 0, meals: [], announcements: [], fading: [], lead: 0,
}

export const CALM = { fate: null, mood: 'hungry', moodAgeMs: 0, bulges: [], headOn: null } as const

function moodOf(engine: Engine, seat: number): Mood {
  const { snakes, ticks, status } = engine
  if (snakes[seat].died)
    return 'dazed'
  if (snakes.some(({ died, death }) => died === 'head' && death?.by === seat && death.tick === ticks))
    return 'happy'
  return status === 'active' && engine.peekFor(seat, snakes[seat].heading) ? 'afraid' : 'hungry'
}

function snakeOf(engine: Engine, seat: number): SnakeSnapshot {
  const { body, heading, size: score, died, death } = engine.snakes[seat]
  const snake = { ...CALM, seat, body, heading, score, movedAt: engine.ticks, mood: moodOf(engine, seat) }
  const headOn = died === 'head' && death ? death.cell : null
  return died ? { ...snake, movedAt: engine.ticks - 1, fate: 'crashed', headOn } : snake
}

/**
 * A snake that dies is shown for that one tick. It comes last in the list, so that nothing covers its crash.
 * A log does not hold the fatal move, so there a dead snake has no `death`, and simply disappears.
 */
function matchSnapshot(match: Engine, series: Series): Snapshot {
  const { ticks, allFood: food, hazards = NOTHING.hazards, options, speed } = match
  const snakes = match.snakes
    .flatMap(({ died, death }, seat) => died === null || death?.tick === ticks ? snakeOf(match, seat) : [])
    .sort((a, b) => b.movedAt - a.movedAt)
  const steered = steeredSeatsOf(series)
  const isDecided = steered.length > 0 && isRoundOver(match, series)
  const fate = steered.includes(roundWinner(match) ?? -1) ? 'won' : 'crashed'
  const seats = match.snakes.length
  return { ...NOTHING, ground: options, ticks, speed, seats, fate: isDecided ? fate : null, snakes, food, hazards }
}

export function snapshotOf({ setup, engine, ghost }: Scene): Snapshot {
  if (!(engine instanceof SnakeGame))
    return matchSnapshot(engine, setup.match!)
  const { score, bonusFood, result } = engine
  const snake = snakeOf(engine, 0)
  const fate = isWin(result?.cause ?? null) ? 'won' : snake.fate
  return {
    ...NOTHING,
    speed: engine.speed,
    ground: engine.options,
    ticks: engine.ticks,
    fate,
    snakes: [{ ...snake, score, fate, mood: fate === 'won' ? 'happy' : snake.mood }],
    food: engine.allFood,
    digit: engine.digits ? engine.foodValue : null,
    bonus: bonusFood && [bonusFood.x, bonusFood.y],
    bonusTicksLeft: bonusFood?.ticksLeft ?? 0,
    ghost: ghost && snakeOf(ghost, 0),
    ghostFood: ghost?.allFood[0] ?? null,
  }
}

/** A game as it will begin. */
export function firstSnapshotOf(setup: GameSetup): Snapshot {
  return snapshotOf({ setup, engine: startEngine(setup), ghost: null, intervalMs: null })
}

export const hasCell = (cells: readonly Cell[], [x, y]: Cell) => cells.some(cell => cell[0] === x && cell[1] === y)

/** Where a crash is marked: on the head or, if two snakes died for one free cell, on that cell between them. */
export function crashCellOf({ body: [head], headOn }: SnakeSnapshot, { snakes }: Snapshot): Cell {
  return headOn && !snakes.some(({ body }) => hasCell(body, headOn)) ? headOn : head
}

/** The way from a cell to its neighbour, which may lie across an open edge. */
export function directionBetween([fromX, fromY]: Cell, [toX, toY]: Cell): Direction {
  if (fromY === toY)
    return toX === fromX + 1 || toX < fromX - 1 ? 'right' : 'left'
  return toY === fromY + 1 || toY < fromY - 1 ? 'down' : 'up'
}
