import { type Column, COLUMNS } from '../app/columns.ts'
import { printable } from '../modes/printable.ts'
import type { Summary } from '../records/store.ts'
import { clip, padding, widthOf } from './text.ts'

const GAP = '  '
const WIDEST_CELL = 16

function layOut(column: Column, games: readonly Summary[]) {
  const cells = [column.title, ...games.map(game => clip(printable(column.text(game)), WIDEST_CELL))]
  const width = cells.reduce((widest, cell) => Math.max(widest, widthOf(cell)), 0)
  return { rank: column.rank, width, cells: cells.map(cell => column.isNumber ? padding(cell, width) + cell : cell + padding(cell, width)) }
}

/** A line of titles and a line for each game, with as many columns as fit in `maxWidth`. */
export function tableOf(games: readonly Summary[], maxWidth: number): string[] {
  let columns = COLUMNS.map(column => layOut(column, games))
  for (let rank = 1; columns.reduce((sum, { width }) => sum + width + GAP.length, -GAP.length) > maxWidth; rank++)
    columns = columns.filter(column => column.rank > rank)
  return Array.from({ length: games.length + 1 }, (_, row) => columns.map(({ cells }) => cells[row]).join(GAP))
}
