import { printable, type Player } from '../modes/index.ts'
import type { Answers } from '../sim/answers.ts'

type Counts = Omit<Answers, 'totalMs' | 'maxMs'>

export interface ServerFigures extends Counts {
  url: Player
  /** Of the answers that came in time. Both are `null` if none did. */
  latencyMs: { mean: number | null, max: number | null }
}

export function serverFigures(url: Player, { totalMs, maxMs, ...counts }: Answers): ServerFigures {
  const timed = counts.moves - counts.late - counts.failed
  const rounded = (ms: number) => timed > 0 ? Number(ms.toFixed(2)) : null
  return { url, ...counts, latencyMs: { mean: rounded(totalMs / timed), max: rounded(maxMs) } }
}

/** It may hold the server's text. */
export function missesOf({ moves, late, failed, invalid, firstProblem }: Counts): string {
  const counts = `${moves} ${moves === 1 ? 'move' : 'moves'}: ${late} late, ${failed} failed, ${invalid} invalid`
  return firstProblem === null ? counts : `${counts} (the first time, ${firstProblem})`
}

/** A line for standard error if a server has missed a move, and else nothing. */
export function missNotice(url: Player, answers: Answers): string {
  return answers.firstProblem === null ? '' : `temir-sg: ${printable(`${url}: ${missesOf(answers)}`)}\n`
}
