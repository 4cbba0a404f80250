import type { Cause } from '../engine/types.ts'
import { type Medal, medalFor } from '../modes/index.ts'
import { shareLineAmong } from '../records/share.ts'
import type { Game } from '../../composables/useGame.ts'
import type { Round } from '../../composables/useRound.ts'

const CAUSES: Record<Cause, string> = {
  wall: 'hit the wall',
  body: 'bit its own body',
  full: 'filled the board',
  quit: 'stopped early',
}

export const MEDAL_NAMES: Record<Medal, string> = { none: 'no medal', bronze: 'bronze', silver: 'silver', gold: 'gold', trophy: 'trophy' }

export interface Standing {
  text: string
  /** The same in few columns. */
  brief: string
}

/** What there is to say about a game that has ended or been left. */
export interface Verdict {
  title: 'Game over' | 'You win'
  isWin: boolean
  isFinished: boolean
  cause: string
  score: number
  length: number
  seed: string
  medal: Medal
  next: { medal: Medal, points: number } | null
  /** How it compares with the best before it. */
  standing: Standing | null
  streak: string | null
  /** Why it was not saved. */
  problem: string | null
  /** The ID under which it can be continued. */
  continueId: string | null
}

function standingOf({ plan, saving, game, best }: Round): Standing | null {
  if (plan.autopilot || saving.imported || saving.problem.value !== null)
    return null
  const margin = game.value.score - (best.value ?? 0)
  if (margin === 0)
    return best.value ? { text: 'ties your best', brief: 'ties best' } : null
  return margin > 0 ? { text: 'a new best!', brief: 'new best' } : { text: `${-margin} short of best`, brief: `${-margin} short` }
}

export function verdictOf(round: Round): Verdict {
  const { result, score, length, seed } = round.game.value
  const isWin = result?.cause === 'full'
  const problem = round.saving.problem.value
  const days = round.streak.value
  return {
    title: isWin ? 'You win' : 'Game over',
    isWin,
    isFinished: result !== null,
    cause: result ? CAUSES[result.cause] : 'unfinished',
    score,
    length,
    seed,
    ...medalFor(round.plan.setup.mode, score),
    standing: result && standingOf(round),
    streak: days > 0 ? `${days}-day streak` : null,
    problem,
    continueId: result || problem !== null ? null : round.saving.receipt.value?.id ?? null,
  }
}

export function shareLineOf(game: Game, withEmoji = true): string | null {
  const played = [...game.left.value, game.round.value].flatMap(round => round && !round.plan.autopilot ? round.saving.toRecord() : [])
  return shareLineAmong(played, withEmoji)
}
