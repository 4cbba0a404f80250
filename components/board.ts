import type { Scene } from '../src/app/scene.ts'
import type { SnakeGame } from '../src/engine/game.ts'
import type { Cause, Cell, Rules } from '../src/engine/types.ts'
import { paint } from '../src/terminal/paint.ts'
import { firstThatFits, widthOf } from '../src/terminal/text.ts'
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

/** The board's rows, each as its left edge, its cells and its right edge. */
export function rowsOf({ game, ghost }: Scene, { side, colour }: Edge, theme: Theme): string[][] {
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
  return rows
}

/** The top or bottom edge. A caption is set into it, or takes its place when it is the wider. */
export function edgeLine({ corners, across, cols, colour }: Edge, which: 'top' | 'bottom', caption = ''): string {
  const [left, right] = which === 'top' ? corners : corners.slice(2)
  const line = across.repeat(cols)
  if (caption === '')
    return colour(left + line + right)
  const inset = firstThatFits([` ${caption} `, caption], line.length)
  const spare = line.length - widthOf(inset)
  if (spare < 0)
    return caption
  const before = Math.floor(spare / 2)
  return colour(left + line.slice(0, before)) + inset + colour(line.slice(0, spare - before) + right)
}
