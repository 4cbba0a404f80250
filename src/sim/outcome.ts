import type { Engine } from '../engine/engine.ts'
import { SnakeGame } from '../engine/game.ts'
import type { MatchCause } from '../engine/match/types.ts'
import type { Cause } from '../engine/types.ts'
import { isWin } from '../records/record.ts'
import type { Miss } from './answers.ts'
import type { PlayedOut } from './play-out.ts'

export interface SoloOutcome {
  seed: string
  end: Cause | 'stall'
  score: number
  ticks: number
  length: number
  /** Only in a game with a server. */
  misses?: Miss[]
}

/** A match, as the bot that is being measured sees it. */
export interface MatchOutcome {
  seed: string
  end: 'won' | 'lost' | 'draw'
  ticks: number
  /** Where it sat. */
  seat: number
  length: number
  /** The tick of its death, or the last. */
  survived: number
  /** What each snake died of, by seat. */
  deaths: (MatchCause | null)[]
  /** It was stopped, as it would not end. */
  stalled: boolean
  /** Only in a game with a server. */
  misses?: Miss[]
}

export type Outcome = SoloOutcome | MatchOutcome

/** To die on the same tick as the last of the others is a draw, and so is to be alive when the match is stopped. */
function endFor(match: Engine, seat: number): MatchOutcome['end'] {
  const { death } = match.snakes[seat]
  if (death === null)
    return match.status === 'finished' ? 'won' : 'draw'
  return death.tick === match.ticks && match.snakes.every(({ died }) => died !== null) ? 'draw' : 'lost'
}

export function outcomeOf({ game, isStalled: stalled }: PlayedOut, seat: number): Outcome {
  const { seed, ticks } = game
  if (game instanceof SnakeGame) {
    const { score, length, result } = game
    return { seed, end: stalled ? 'stall' : result?.cause ?? 'quit', score, ticks, length }
  }
  const { size: length, death } = game.snakes[seat]
  const deaths = game.snakes.map(({ died }) => died)
  return { seed, end: endFor(game, seat), ticks, seat, length, survived: death?.tick ?? ticks, deaths, stalled }
}

export function isWon({ end }: Outcome): boolean {
  return end !== 'stall' && isWin(end)
}

function meritOf(outcome: Outcome): number {
  if (isWon(outcome))
    return -outcome.ticks
  return 'score' in outcome ? outcome.score : outcome.survived
}

/** A win beats a draw, and a draw a loss. Then comes the quicker win, or else the higher score or longer life. */
export function isBetter(a: Outcome, b: Outcome): boolean {
  const rank = (outcome: Outcome) => isWon(outcome) ? 2 : Number(outcome.end === 'draw')
  return rank(a) === rank(b) ? meritOf(a) > meritOf(b) : rank(a) > rank(b)
}
