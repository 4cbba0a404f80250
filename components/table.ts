import type { Table } from '../src/app/tables.ts'
import { printable } from '../src/modes/index.ts'
import { clip, pad, widthOf } from '../src/terminal/text.ts'

export const GAP = '  '
const WIDEST_CELL = 24

/** A table's columns with their cells, as many as fit in `maxWidth`. */
export function fitColumns(table: Table, maxWidth = Infinity) {
  const rows = table.rows.map(row => row.cells())
  const widestCell = Math.min(WIDEST_CELL, Math.floor(0.4 * maxWidth))
  let columns = table.columns.map(({ title, rank, isNumber }, x) => {
    const cells = rows.map(row => clip(printable(row[x] ?? ''), widestCell))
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
