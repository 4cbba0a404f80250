import type { Cell } from '../engine/types.ts'

/** Encodes walls as one bit per cell, in row-major order. Each hex digit holds four cells, highest bit first. */
export function packWalls(walls: readonly Cell[], cols: number, rows: number): string {
  const digits = new Uint8Array(packedLength(cols, rows))
  for (const [x, y] of walls) {
    const cell = y * cols + x
    digits[cell >> 2] |= 8 >> (cell & 3)
  }
  return Array.from(digits, digit => digit.toString(16)).join('')
}

export function unpackWalls(packed: string, cols: number): Cell[] {
  const walls: Cell[] = []
  for (let cell = 0; cell < 4 * packed.length; cell++) {
    if (Number.parseInt(packed[cell >> 2], 16) & (8 >> (cell & 3)))
      walls.push([cell % cols, Math.floor(cell / cols)])
  }
  return walls
}

export function packedLength(cols: number, rows: number): number {
  return Math.ceil(cols * rows / 4)
}
