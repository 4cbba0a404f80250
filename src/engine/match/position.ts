import { Board } from '../board.ts'
import { demand, demandWhole, isWhole, withDefaults } from '../checks.ts'
import { laySnake } from '../position.ts'
import type { Cell, Direction } from '../types.ts'
import { FULL_HEALTH, Contestant } from './contestant.ts'
import { MAX_PLAYERS, MIN_PLAYERS } from './options.ts'
import type { Death, GivenMatchPosition, MatchCause, SnakePosition } from './types.ts'

export type GivenSnake = GivenMatchPosition['snakes'][number]
type FullMatchPosition = Required<Omit<GivenMatchPosition, 'food'>> & { food: readonly Cell[] | null }

const POSITION: FullMatchPosition = { snakes: [], food: null, hazards: [], ticks: 0 }
const SNAKE: Required<Omit<SnakePosition, 'heading'>> & { heading: Direction | null } = {
  body: [], heading: null, growing: 0, health: FULL_HEALTH, died: null, death: null,
}
const CAUSES: readonly MatchCause[] = ['wall', 'body', 'rival', 'head', 'hunger', 'hazard']

/** Fills in the defaults, and checks what does not depend on the board. */
export function resolvePosition(position: GivenMatchPosition, players?: number): FullMatchPosition {
  const full = withDefaults<FullMatchPosition>(position, POSITION, 'a position')
  const { snakes, food, hazards, ticks } = full
  const isSeated = Array.isArray(snakes) && isWhole(snakes.length, players === 1 ? 1 : MIN_PLAYERS, MAX_PLAYERS)
  demand(isSeated, 'snakes', `a list of ${MIN_PLAYERS} to ${MAX_PLAYERS} snakes`)
  demand(food === null || Array.isArray(food), 'food', 'a list of [x, y] cells')
  demand(Array.isArray(hazards), 'hazards', 'a list of [x, y] cells')
  demandWhole(ticks, 'ticks', 0)
  return full
}

export function seatContestant(board: Board, seat: number, given: GivenSnake): Contestant {
  const name = `snakes[${seat}]`
  const snake = withDefaults(given, SNAKE, name)
  const { body, health, died, death } = snake
  const isDead = died !== null
  demand(Array.isArray(body) && body.length > 0, `${name}.body`, 'a list of 1 or more [x, y] cells, head first')
  demand(!isDead || CAUSES.includes(died), `${name}.died`, `${CAUSES.join(', ')} or null`)
  demandWhole(health, `${name}.health`, isDead ? 0 : 1, FULL_HEALTH)
  demand(death === null || (isDead && isDeath(death)), `${name}.death`, 'null, or a dead snake\'s { tick, cell, by }')

  const laid = laySnake(isDead ? new Board(board.shape) : board, seat, snake, `${name}.`, isDead)
  const contestant = new Contestant(laid, health)
  contestant.died = died
  contestant.death = death && Object.freeze({ ...death, cell: Object.freeze([death.cell[0], death.cell[1]] as const) })
  return contestant
}

function isDeath({ tick, cell, by }: Death): boolean {
  const isCell = Array.isArray(cell) && cell.length === 2 && cell.every(Number.isInteger)
  return isCell && isWhole(tick, 1, Infinity) && (by === null || isWhole(by, 0, MAX_PLAYERS - 1))
}
