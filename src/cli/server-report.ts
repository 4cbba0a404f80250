import { safeSource } from '../modes/bot-source.ts'
import { printable, type Player } from '../modes/index.ts'
import type { Answers } from '../sim/answers.ts'
import { labelOf } from '../sim/fault.ts'

type Counts = Omit<Answers, 'totalMs' | 'maxMs'>

export interface ServerFigures extends Counts {
  name: string
  url: string
  /** Of all moves, the late ones included. Both are `null` if there was no move. */
  latencyMs: { mean: number | null, max: number | null }
}

export function serverFigures(who: Player, { totalMs, maxMs, ...counts }: Answers): ServerFigures {
  const rounded = (ms: number) => counts.moves > 0 ? Number(ms.toFixed(2)) : null
  const latencyMs = { mean: rounded(totalMs / counts.moves), max: rounded(maxMs) }
  return { name: labelOf(who), url: safeSource(who), ...counts, latencyMs }
}

/** It may hold the server's text. */
export function missesOf({ moves, late, failed, invalid, firstProblem }: Counts): string {
  const counts = `${moves} ${moves === 1 ? 'move' : 'moves'}: ${late} late, ${failed} failed, ${invalid} invalid`
  return firstProblem === null ? counts : `${counts} (the first time, ${firstProblem})`
}

/** A line for standard error if a server has missed a move, and else nothing. */
export function missNotice(who: Player, answers: Answers): string {
  return answers.firstProblem === null ? '' : `temir-sg: ${printable(`${labelOf(who)}: ${missesOf(answers)}`)}\n`
}
