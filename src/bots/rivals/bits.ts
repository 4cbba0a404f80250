/** A set of cells, a bit for each. A cell is named by its bit: 32 times the word, plus the place in it. */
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

/** How many cells are in both sets. Their first and last words are spare. */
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

/** The ways whose bits are set. */
export function listOf(ways: number): number[] {
  return [0, 1, 2, 3].filter(way => ways >> way & 1)
}

/** Folds a number into a hash of 30 bits, which JavaScript engines hold without allocating. */
export function mix(hash: number, number: number): number {
  return Math.imul(hash ^ hash >>> 15, 0x2C1B3C6D) + Math.imul(number + 1, 0x9E3779B1) >>> 2
}
