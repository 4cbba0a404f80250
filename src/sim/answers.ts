import type { Engine } from '../engine/engine.ts'
import { safeSource } from '../modes/bot-source.ts'
import { printable } from '../modes/printable.ts'
import type { Player } from '../modes/setup.ts'
import type { SeatedBot } from '../players/seated-bot.ts'
import { labelOf } from './fault.ts'

export type MissKind = 'late' | 'failed' | 'invalid'

/** A move that a server did not give. Its snake repeated its previous move. */
export interface Miss {
  seat: number
  /** The `turn` of the request. */
  tick: number
  kind: MissKind
}

/** Counts and times of a server's answers to `/move`. It is plain data, so a thread can send it. */
export function noAnswers(who: Player) {
  return {
    who,
    moves: 0,
    late: 0,
    failed: 0,
    invalid: 0,
    /** The times cover every move. A late one counts as the time that we waited for it. */
    totalMs: 0,
    maxMs: 0,
    /** What was wrong with the first missed move. It may quote the server's text. */
    firstProblem: null as string | null,
  }
}

export type Answers = ReturnType<typeof noAnswers>

/** A bot in a game of `sim` or `rank`, whose reports say how a server answered. */
export interface MeasuredBot extends SeatedBot {
  /** Only a server has this. */
  server?: {
    answers: Answers
    misses: Miss[]
    /** The `game.id` of its requests, once it has been asked for a move. */
    gameId: () => string | undefined
    /** Called after `end`. Throws a `BotError` if the server was so broken that the game must not count. */
    verify: (game: Engine) => void
  }
}

/** Adds up lists of answers, such as those of several games, to one entry for each server. */
export function sumByServer(all: readonly Answers[]): Answers[] {
  const sums = new Map(all.map(({ who }) => [who, noAnswers(who)]))
  for (const answers of all) {
    const sum = sums.get(answers.who)!
    for (const name of ['moves', 'late', 'failed', 'invalid', 'totalMs'] as const)
      sum[name] += answers[name]
    sum.maxMs = Math.max(sum.maxMs, answers.maxMs)
    sum.firstProblem ??= answers.firstProblem
  }
  return [...sums.values()]
}

/** A server's entry in a report. */
export function serverFigures({ who, totalMs, maxMs, ...counts }: Answers) {
  const rounded = (ms: number) => Number(ms.toFixed(2))
  const latencyMs = { mean: rounded(totalMs / counts.moves), max: rounded(maxMs) }
  return { name: labelOf(who), url: safeSource(who), ...counts, latencyMs }
}

export type ServerFigures = ReturnType<typeof serverFigures>

export function describeMisses({ moves, late, failed, invalid, firstProblem }: Answers | ServerFigures): string {
  const counts = `${moves} ${moves === 1 ? 'move' : 'moves'}: ${late} late, ${failed} failed, ${invalid} invalid`
  return printable(firstProblem === null ? counts : `${counts} (the first time, ${firstProblem})`)
}

/** Text for standard error: a line for each server that missed a move. */
export function missNotices(all: readonly Answers[]): string {
  const missing = sumByServer(all).filter(({ firstProblem }) => firstProblem !== null)
  return missing.map(answers => `temir-sg: ${printable(labelOf(answers.who))}: ${describeMisses(answers)}\n`).join('')
}
