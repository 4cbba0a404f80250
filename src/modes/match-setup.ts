import { MIN_PLAYERS, resolveMatchOptions } from '../engine/match/options.ts'
import type { GivenMatchPosition, MatchOptions } from '../engine/match/types.ts'
import { createRandom, type Random } from '../engine/random.ts'
import type { Cell, Direction } from '../engine/types.ts'
import { createSetup } from './create-setup.ts'
import type { MatchMode, Maze } from './setup.ts'

export const MATCH_MODES: readonly MatchMode[] = ['versus', 'battlesnake']

export interface MatchChoice {
  mode?: MatchMode
  seed: string
  players?: number
  speed?: number
  /** These four are for versus. A maze brings its own size. */
  cols?: number
  rows?: number
  wrap?: boolean
  maze?: Maze
}

/** One round, ready to play: `new Match(setup.options, setup.position)`. */
export interface MatchSetup {
  readonly mode: MatchMode
  /** The maze's name. It may be a file's name, so it is the user's text. */
  readonly maze: string | null
  readonly options: MatchOptions & { cols: number, rows: number, seed: string, startSpeed: number, players: number }
  /** Versus has none: it starts where the engine puts the snakes. */
  readonly position?: GivenMatchPosition
}

const SIDE = 11
const CENTRE = 5
const CORNERS: readonly Cell[] = [[1, 1], [9, 9], [9, 1], [1, 9]]
const MIDDLES: readonly Cell[] = [[1, 5], [9, 5], [5, 1], [5, 9]]
const DIAGONALS: readonly Cell[] = [[-1, -1], [1, -1], [-1, 1], [1, 1]]

/** Each kind of match as options and a start for the engine. */
export function createMatchSetup(choice: MatchChoice): MatchSetup {
  const { mode = 'versus', players = MIN_PLAYERS, ...board } = choice
  const solo = createSetup({ ...board, mode: board.maze ? 'maze' : 'classic' })
  const { cols, rows, seed, startSpeed, walls, wrap } = solo.options
  switch (mode) {
    case 'versus': {
      const options = { cols, rows, seed, startSpeed, players, ...(walls && { walls }), ...(wrap && { wrap }) }
      return { mode, maze: solo.maze, options }
    }
    case 'battlesnake': {
      const options = { cols: SIDE, rows: SIDE, seed, startSpeed, players, hunger: true, minFood: 1, foodChance: 15 }
      return { mode, maze: null, options, position: battlesnakeStart(resolveMatchOptions(options)) }
    }
    default:
      throw new RangeError(`mode must be one of ${MATCH_MODES.join(', ')}`)
  }
}

/** Stored matches depend on the order of these draws, which docs/library.md gives. */
export function battlesnakeStart({ seed, players }: { seed: string, players: number }): GivenMatchPosition {
  const random = createRandom(seed, 'start')
  const places = [...random() < 0.5 ? CORNERS : MIDDLES]
  const heads = Array.from({ length: players }, () => takeOne(places, random))
  const food = heads.map(head => takeOne(foodPlacesBy(head), random))
  const snakes = heads.map(head => ({ body: [head], heading: headingToCentre(head), growing: 2 }))
  return { snakes, food: [...food, [CENTRE, CENTRE]] }
}

function foodPlacesBy([x, y]: Cell): Cell[] {
  const isOutward = (from: number, to: number) => from !== CENTRE && Math.abs(to - CENTRE) > Math.abs(from - CENTRE)
  const isAtEdge = (along: number) => along === 0 || along === SIDE - 1
  return DIAGONALS.map(([right, down]): Cell => [x + right, y + down])
    .filter(([toX, toY]) => (isOutward(x, toX) || isOutward(y, toY)) && !(isAtEdge(toX) && isAtEdge(toY)))
}

/** One cell may go any way, but a player who has pressed nothing yet should not go into the wall. */
function headingToCentre([x, y]: Cell): Direction {
  if (x === CENTRE)
    return y < CENTRE ? 'down' : 'up'
  return x < CENTRE ? 'right' : 'left'
}

function takeOne(cells: Cell[], random: Random): Cell {
  return cells.splice(Math.floor(random() * cells.length), 1)[0]
}
