// Battlesnake's official boards and starting positions.
import { demand, isWhole } from '../engine/checks.ts'
import type { GivenMatchPosition, MatchRules } from '../engine/match/types.ts'
import { createRandom, type Random } from '../engine/random.ts'
import type { Cell, Direction } from '../engine/types.ts'
import { type BoardSetup, emptyBoard, type SIZES, withOptions, withSeats } from './boards.ts'
import type { FullChoice } from './setup.ts'

const MIN_ODD_SIDE = 7
const MAX_ODD_SIDE = 25
const DIAGONALS: readonly Cell[] = [[-1, -1], [1, -1], [-1, 1], [1, 1]]

/** `small`, `standard` and `large` are the three sizes that Battlesnake itself offers. */
export const BATTLESNAKE_SIZES: typeof SIZES = {
  small: { cols: 7, rows: 7 },
  standard: { cols: 11, rows: 11 },
  arena: { cols: 15, rows: 15 },
  large: { cols: 19, rows: 19 },
}

/** The board is square, so one of `cols` and `rows` is enough. */
export function battlesnakeBoard({ cols, rows, seed, speed, wrap, seats }: FullChoice): BoardSetup {
  const side = cols ?? rows ?? BATTLESNAKE_SIZES.standard.cols
  const isAllowed = isWhole(side, MIN_ODD_SIDE, MAX_ODD_SIDE) && side % 2 === 1 && side === (rows ?? side)
  demand(isAllowed, 'cols and rows', `the same odd number, from ${MIN_ODD_SIDE} to ${MAX_ODD_SIDE}`)
  const board = withSeats(emptyBoard({ cols: side, rows: side, seed, speed, wrap }), seats)
  return withOptions(board, { hunger: true, minFood: 1, foodChance: 15 })
}

/**
 * For a square board with an odd side. Stored matches depend on the order of the draws: one chooses the corners or the
 * middles of the sides, then each seat draws one of those cells, and then each draws a food diagonal to its head.
 * From the fifth on, seats draw from the four cells that were not chosen.
 */
export function battlesnakeStart({ seed, players, cols: side }: MatchRules): GivenMatchPosition {
  const [centre, far] = [(side - 1) / 2, side - 2]
  const corners: Cell[] = [[1, 1], [far, far], [far, 1], [1, far]]
  const middles: Cell[] = [[1, centre], [far, centre], [centre, 1], [centre, far]]

  const random = createRandom(seed, 'start')
  const [chosen, spare] = random() < 0.5 ? [corners, middles] : [middles, corners]
  const isCrowded = players > chosen.length && side < BATTLESNAKE_SIZES.standard.cols
  const heads = Array.from({ length: players }, () => takeOne(chosen.length > 0 ? chosen : spare, random))
  // A small board with more than four snakes has only the food at its centre.
  const food = isCrowded ? [] : heads.map(head => takeOne(foodPlacesBy(head, centre), random))
  const snakes = heads.map(head => ({ body: [head], heading: headingToCentre(head, centre), growing: 2 }))
  return { snakes, food: [...food, [centre, centre]] }
}

/** The cells diagonal to a head that are further from the centre on at least one axis, except the board's corners. */
function foodPlacesBy([x, y]: Cell, centre: number): Cell[] {
  const isOutward = (from: number, to: number) => from !== centre && Math.abs(to - centre) > Math.abs(from - centre)
  const isAtEdge = (along: number) => along === 0 || along === 2 * centre
  return DIAGONALS.map(([right, down]): Cell => [x + right, y + down])
    .filter(([toX, toY]) => (isOutward(x, toX) || isOutward(y, toY)) && !(isAtEdge(toX) && isAtEdge(toY)))
}

/** A snake of one cell may move in any direction. This one keeps a player who has pressed no key away from the wall. */
function headingToCentre([x, y]: Cell, centre: number): Direction {
  if (x === centre)
    return y < centre ? 'down' : 'up'
  return x < centre ? 'right' : 'left'
}

function takeOne(cells: Cell[], random: Random): Cell {
  return cells.splice(Math.floor(random() * cells.length), 1)[0]
}
