export interface Size {
  columns: number
  rows: number
}

/** Some pseudo-terminals report a size of 0 by 0. The usual default is then 80 by 24. */
export function sizeOf(stdout: NodeJS.WriteStream): Size {
  return { columns: stdout.columns || 80, rows: stdout.rows || 24 }
}
