/** How a server has answered when it was asked to move. */
export interface Answers {
  moves: number
  late: number
  failed: number
  invalid: number
  /** Over the answers that came in time, valid or not. */
  totalMs: number
  maxMs: number
  /** What was wrong with the first that was late, failed or invalid. It may hold the server's text. */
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
