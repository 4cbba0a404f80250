/** A set of cells, with one bit for each. A cell's number is 32 times the index of its word, plus its bit. */
export type Cells = Int32Array

export function has(cells: Cells, cell: number): boolean {
  return (cells[cell >> 5] & 1 << cell) !== 0
}

export function add(cells: Cells, cell: number): void {
  cells[cell >> 5] |= 1 << cell
}

export function remove(cells: Cells, cell: number): void {
  cells[cell >> 5] &= ~(1 << cell)
}

export function cellsIn(cells: Cells): number[] {
  const list: number[] = []
  cells.forEach((bits, word) => {
    for (; bits !== 0; bits &= bits - 1)
      list.push(32 * word + 31 - Math.clz32(bits & -bits))
  })
  return list
}

/** Counts the cells that are in both sets. The first and last words are padding, and are skipped. */
export function countShared(one: Cells, other: Cells): number {
  let count = 0
  for (let word = 1; word < one.length - 1; word++)
    count += countBits(one[word] & other[word])
  return count
}

export function countBits(bits: number): number {
  const pairs = bits - (bits >>> 1 & 0x55555555)
  const nibbles = (pairs & 0x33333333) + (pairs >>> 2 & 0x33333333)
  return Math.imul(nibbles + (nibbles >>> 4) & 0x0F0F0F0F, 0x01010101) >>> 24
}

/** The left and right neighbours of a row's cells. `wrapShift` is the arena's. */
export function sideways(row: number, wrapShift: number): number {
  return row << 1 | row >>> 1 | row << wrapShift | row >>> wrapShift
}

/** Turns a bit mask of directions into a list. For example, 0b0101 gives [0, 2]. */
export function listOf(ways: number): number[] {
  return [0, 1, 2, 3].filter(way => ways >> way & 1)
}

/** Adds a number to a hash. The result has 30 bits, so JavaScript engines store it without allocating. */
export function mix(hash: number, number: number): number {
  return Math.imul(hash ^ hash >>> 15, 0x2C1B3C6D) + Math.imul(number + 1, 0x9E3779B1) >>> 2
}
