import { COLUMNS } from '../src/app/columns.ts'
import { printable } from '../src/modes/index.ts'
import type { Summary } from '../src/records/store.ts'
import { clip, pad, widthOf } from '../src/terminal/text.ts'

export const GAP = '  '
const WIDEST_CELL = 16

/** The columns for these games, as many as fit in `maxWidth`. */
export function columnsOf(games: readonly Summary[], maxWidth = Infinity) {
  let columns = COLUMNS.map(({ title, rank, isNumber, text }) => {
    const cells = games.map(game => clip(printable(text(game)), WIDEST_CELL))
    const width = cells.reduce((widest, cell) => Math.max(widest, widthOf(cell)), title.length)
    return { title, rank, cells, width, align: isNumber ? 'right' : 'left' } as const
  })
  const totalWidth = () => columns.reduce((sum, { width }) => sum + width + GAP.length, -GAP.length)
  for (let rank = 1; totalWidth() > maxWidth; rank++)
    columns = columns.filter(column => column.rank > rank)
  return columns
}

/** A line of titles and a line for each game, to print. */
export function tableOf(games: readonly Summary[]): string[] {
  const columns = columnsOf(games)
  const rows = [columns.map(({ title }) => title), ...games.map((_, row) => columns.map(({ cells }) => cells[row]))]
  return rows.map(row => columns.map(({ width, align }, index) => pad(row[index], width, align)).join(GAP).trimEnd())
}
