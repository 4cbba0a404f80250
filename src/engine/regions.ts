/**
 * The connected areas of a grid, each as a list of cells. `closed` has a 0 for each cell of the floor, and `beside`
 * gives the cell that one step leads to, or -1.
 */
export function regionsOf(closed: Uint8Array, beside: (cell: number, way: number) => number): number[][] {
  const seen = closed.slice()
  const regions: number[][] = []
  for (let first = seen.indexOf(0); first !== -1; first = seen.indexOf(0, first)) {
    const region = [first]
    seen[first] = 1
    for (const cell of region) {
      for (let way = 0; way < 4; way++) {
        const next = beside(cell, way)
        if (next !== -1 && seen[next] === 0) {
          seen[next] = 1
          region.push(next)
        }
      }
    }
    regions.push(region)
  }
  return regions
}
