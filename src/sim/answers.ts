export type MissKind = 'late' | 'failed' | 'invalid'

/** A move that a server did not give. Its snake repeated its previous move. */
export interface Miss {
  seat: number
  /** The `turn` of the request. */
  tick: number
  kind: MissKind
}

/** Counts and times of a server's answers to `/move`. */
export interface Answers extends Record<MissKind, number> {
  moves: number
  /** These two cover every move. A late one counts as the time that we waited for it. */
  totalMs: number
  maxMs: number
  /** What was wrong with the first missed move. It may quote the server's text. */
  firstProblem: string | null
}

export function noAnswers(): Answers {
  return { moves: 0, late: 0, failed: 0, invalid: 0, totalMs: 0, maxMs: 0, firstProblem: null }
}

export function addAnswers(sum: Answers, more: Answers): void {
  for (const name of ['moves', 'late', 'failed', 'invalid', 'totalMs'] as const)
    sum[name] += more[name]
  sum.maxMs = Math.max(sum.maxMs, more.maxMs)
  sum.firstProblem ??= more.firstProblem
}
