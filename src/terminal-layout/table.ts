import type { Table } from '../app/records/table.ts'
import { printable } from '../modes/index.ts'
import { pad, widthOf } from '../terminal/text.ts'
import { clipName } from './clip-name.ts'

export const GAP = '  '
/** The most columns that a cell may take, and the largest share of the table's width. */
const CELL_LIMITS = { usual: { columns: 24, share: 0.4 }, wide: { columns: 40, share: 0.58 } }

/** A table's columns with their cells, as many as fit in `maxWidth`. */
export function fitColumns(table: Table, maxWidth = Infinity) {
  const rows = table.rows.map(row => row.cells())
  let columns = table.columns.map(({ title, rank, isNumber, isWide }, x) => {
    const limit = CELL_LIMITS[isWide ? 'wide' : 'usual']
    const widestCell = Math.min(limit.columns, Math.floor(limit.share * maxWidth))
    const texts = rows.map(row => printable(row[x] ?? ''))
    const different = [...new Set(texts)]
    const cells = texts.map(text => clipName(text, different, widestCell))
    const width = cells.reduce((widest, cell) => Math.max(widest, widthOf(cell)), title.length)
    return { title, rank, cells, width, align: isNumber ? 'right' : 'left' } as const
  })
  const totalWidth = () => columns.reduce((sum, { width }) => sum + width + GAP.length, -GAP.length)
  for (let rank = 1; totalWidth() > maxWidth; rank++)
    columns = columns.filter(column => column.rank > rank)
  return columns
}

/** A line of titles and a line for each row, to print. */
export function linesOf(table: Table): string[] {
  const columns = fitColumns(table)
  const rows = [columns.map(({ title }) => title), ...table.rows.map((_, y) => columns.map(({ cells }) => cells[y]))]
  return rows.map(row => columns.map(({ width, align }, x) => pad(row[x], width, align)).join(GAP).trimEnd())
}
