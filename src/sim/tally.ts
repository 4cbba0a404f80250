import type { End } from './play-out.ts'

export interface Outcome {
  seed: string
  end: End
  score: number
  ticks: number
}

export interface Bin {
  from: number
  to: number
  games: number
}

const MAX_BINS = 8

/** The mean of some figures and its standard error, each `null` when there are too few figures. */
function estimate(figures: number[]): { mean: number | null, error: number | null } {
  const count = figures.length
  const mean = figures.reduce((sum, figure) => sum + figure, 0) / count
  const squares = figures.reduce((sum, figure) => sum + (figure - mean) ** 2, 0)
  return { mean: count > 0 ? mean : null, error: count > 1 ? Math.sqrt(squares / (count - 1) / count) : null }
}

function binsOf(figures: number[]): Bin[] {
  if (figures.length === 0)
    return []
  const least = figures.reduce((a, b) => Math.min(a, b))
  const span = figures.reduce((a, b) => Math.max(a, b)) - least + 1
  const width = Math.ceil(span / MAX_BINS)
  const bins: Bin[] = []
  for (let from = least; from < least + span; from += width)
    bins.push({ from, to: from + width - 1, games: 0 })
  for (const figure of figures)
    bins[Math.floor((figure - least) / width)].games++
  return bins
}

/** Any loss is worse than a win. Of losses the lower score is the worse, and of wins the slower. */
function isWorse(a: Outcome, b: Outcome): boolean {
  if ((a.end === 'full') !== (b.end === 'full'))
    return b.end === 'full'
  return a.end === 'full' ? a.ticks > b.ticks : a.score < b.score
}

export function tally(outcomes: Outcome[]) {
  const count = (end: End) => outcomes.filter(outcome => outcome.end === end).length
  const ticks = estimate(outcomes.map(outcome => outcome.ticks))
  const score = estimate(outcomes.map(outcome => outcome.score))
  // When every game is won the scores hardly differ, and the ticks tell the games apart.
  const telling = count('full') === outcomes.length ? 'ticks' as const : 'score' as const
  return {
    games: outcomes.length,
    wins: count('full'),
    deaths: count('wall') + count('body'),
    deathsByCause: { wall: count('wall'), body: count('body') },
    stalls: count('stall'),
    meanTicks: ticks.mean,
    meanTicksError: ticks.error,
    meanScore: score.mean,
    meanScoreError: score.error,
    histogram: { of: telling, bins: binsOf(outcomes.map(outcome => outcome[telling])) },
    worst: outcomes.reduce<Outcome | null>((worst, next) => worst && !isWorse(next, worst) ? worst : next, null),
  }
}

export type Tally = ReturnType<typeof tally>
