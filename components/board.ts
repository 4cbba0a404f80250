import type { Scene } from '../src/app/model.ts'
import type { SnakeGame } from '../src/engine/game.ts'
import type { Cause, Cell, Rules } from '../src/engine/types.ts'
import { paint } from '../src/terminal/paint.ts'
import type { Border, Theme } from './themes.ts'

function headOf(game: SnakeGame, theme: Theme): string {
  const cause = game.result?.cause
  if (cause === 'wall' || cause === 'body')
    return theme.crash
  return cause === 'full' ? theme.winner : theme.head[game.heading]
}

/** The border: open or closed, and coloured by how the game ended. */
export interface Edge extends Border {
  cols: number
  colour: (text: string) => string
}

export function edgeOf({ cols, wrap }: Rules, cause: Cause | undefined, theme: Theme): Edge {
  const colour = cause === 'full' ? paint.yellow : cause === 'wall' || cause === 'body' ? paint.red : String
  return { ...(wrap ? theme.openEdge : theme.closedEdge), cols, colour }
}

/** The board's rows, each from its left edge to its right. */
export function rowsOf({ engine: game, ghost }: Scene, { side, colour }: Edge, theme: Theme): string[] {
  const emptyRow = [colour(side), ...new Array<string>(game.cols).fill(theme.ground), colour(side)]
  const rows = Array.from({ length: game.rows }, () => emptyRow.slice())
  const put = ([x, y]: Cell, cell: string) => { rows[y][x + 1] = cell }

  for (const wall of game.walls)
    put(wall, theme.wall)
  // The ghost goes underneath: it never hides anything that counts.
  if (ghost) {
    for (const { x, y } of ghost.segments())
      put([x, y], theme.ghostBody)
    put(ghost.head, theme.ghostHead)
    if (ghost.food)
      put(ghost.food, theme.ghostFood)
  }
  if (game.food)
    put(game.food, game.digits ? theme.digit(game.foodValue!) : theme.food)
  if (game.bonusFood)
    put([game.bonusFood.x, game.bonusFood.y], theme.bonus)
  for (const { x, y, dir, last } of game.segments())
    put([x, y], last ? theme.tail[dir] : theme.body)
  put(game.head, headOf(game, theme))
  return rows.map(row => row.join(''))
}

/** The top and bottom edges. */
export function edgeLines({ corners, across, cols, colour }: Edge): string[] {
  return [corners, corners.slice(2)].map(([left, right]) => colour(left + across.repeat(cols) + right))
}
