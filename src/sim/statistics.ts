export interface Bin {
  from: number
  to: number
  games: number
}

/** A mean and its standard error, each `null` if the sample is too small. */
export interface Estimate {
  mean: number | null
  error: number | null
}

const MAX_BINS = 8
const Z_FOR_95_PER_CENT = 1.96

/** A sample of whole numbers. It stores a count for each value, so its size depends only on their range. */
export class Sample {
  private readonly counts = new Map<number, number>()

  add(figure: number): void {
    this.counts.set(figure, (this.counts.get(figure) ?? 0) + 1)
  }

  estimate(): Estimate {
    const count = this.sumOf(() => 1)
    const mean = this.sumOf(figure => figure) / count
    const squares = this.sumOf(figure => (figure - mean) ** 2)
    return { mean: count > 0 ? mean : null, error: count > 1 ? Math.sqrt(squares / (count - 1) / count) : null }
  }

  bins(): Bin[] {
    const figures = [...this.counts.keys()].sort((a, b) => a - b)
    const [least, most] = [figures[0], figures.at(-1)!]
    const width = Math.ceil((most - least + 1) / MAX_BINS)
    const bins: Bin[] = []
    for (let from = least; from <= most; from += width)
      bins.push({ from, to: from + width - 1, games: 0 })
    for (const [figure, count] of this.counts)
      bins[Math.floor((figure - least) / width)].games += count
    return bins
  }

  private sumOf(term: (figure: number) => number): number {
    return [...this.counts].reduce((sum, [figure, count]) => sum + count * term(figure), 0)
  }
}

/** Wilson's 95% interval for a proportion. It is accurate near 0 and 1 too. */
export function intervalOf(count: number, total: number): [from: number, to: number] {
  const squared = Z_FOR_95_PER_CENT ** 2
  const middle = (count + squared / 2) / (total + squared)
  const half = Z_FOR_95_PER_CENT * Math.sqrt(count * (total - count) / total + squared / 4) / (total + squared)
  return [count === 0 ? 0 : middle - half, count === total ? 1 : middle + half]
}
