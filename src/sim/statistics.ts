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

/** `differsFromZero` is never true for a smaller sample. */
export const MIN_TELLING_COUNT = 6

/** A sample of whole or half numbers. It stores a count for each value, so its size depends only on their range. */
export class Sample {
  private readonly counts = new Map<number, number>()

  add(figure: number): void {
    this.counts.set(figure, (this.counts.get(figure) ?? 0) + 1)
  }

  get count(): number { return this.sumOf(() => 1) }
  get sum(): number { return this.sumOf(figure => figure) }

  /** The sum of the squared distances from the mean. */
  get squares(): number {
    const mean = this.sum / this.count
    return this.sumOf(figure => (figure - mean) ** 2)
  }

  estimate(): Estimate {
    const { count, sum, squares } = this
    return { mean: count > 0 ? sum / count : null, error: count > 1 ? Math.sqrt(squares / (count - 1) / count) : null }
  }

  /**
   * A test at the 5% level, for a sample of differences: could their sum be this large if each sign were a coin toss?
   * Unlike a t-test, it does not take a few equal figures for a certainty. For 1 and -1 it is McNemar's test.
   */
  differsFromZero(): boolean {
    const spread = Math.sqrt(this.sumOf(figure => figure ** 2))
    const continuityCorrection = spread / Math.sqrt(this.sumOf(figure => Number(figure !== 0)))
    return spread > 0 && Math.abs(this.sum) - continuityCorrection > Z_FOR_95_PER_CENT * spread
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

/**
 * The same, for games that come in batches and may depend on each other within one. `counts` has a count for each
 * batch. The games are replaced by as many independent ones as would vary alike: from one a batch, up to all of them.
 */
export function intervalOfBatches(counts: Sample, batchSize: number): [from: number, to: number] {
  const { count: batches, sum, squares } = counts
  if (batches === 0)
    return [0, 1]
  const share = sum / (batches * batchSize)
  const variance = share * (1 - share)
  // The batches may agree by luck, so allow for one more in which every game has the rarer result.
  const varianceOfShare = (squares / batchSize ** 2 + Math.max(share, 1 - share) ** 2) / batches ** 2
  const total = Math.min(batches * batchSize, Math.max(batches, variance / varianceOfShare))
  return intervalOf(share * total, total)
}
