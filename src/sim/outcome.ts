import type { Engine } from '../engine/engine.ts'
import { SnakeGame } from '../engine/game.ts'
import type { MatchCause } from '../engine/match/types.ts'
import type { Cause } from '../engine/types.ts'
import { isWin } from '../records/record.ts'
import type { Miss } from './answers.ts'

export interface SoloOutcome {
  seed: string
  end: Cause | 'stall'
  score: number
  ticks: number
  length: number
  /** Only a game with a server has these. */
  gameId?: string
  misses?: Miss[]
}

/** A match's result for the bot that is being measured. */
export interface MatchOutcome {
  seed: string
  /** `quit` means that `sim --ticks` stopped the match while the bot was alive. */
  end: 'won' | 'lost' | 'draw' | 'quit'
  ticks: number
  seat: number
  /** 1 is the best. Snakes that die on one tick, or that are alive at a stall, share the mean of their places. */
  place: number
  length: number
  /** The tick of its death, or the match's last tick. */
  survived: number
  /** What each snake died of, by seat. */
  deaths: (MatchCause | null)[]
  /** The match was stopped because no snake ate for too long. */
  stalled: boolean
  /** The `game.id` of its requests, or `null` in a game without a server. */
  gameId: string | null
  /** Only in a game with a server. */
  misses?: Miss[]
}

export type Outcome = SoloOutcome | MatchOutcome

/** It is a draw if the bot dies on the same tick as its last rival, or is alive at a stall. */
function endFor(match: Engine, seat: number, stalled: boolean): MatchOutcome['end'] {
  const { death } = match.snakes[seat]
  if (death === null)
    return match.status === 'finished' ? 'won' : stalled ? 'draw' : 'quit'
  const isLastToDie = death.tick === match.ticks && match.snakes.every(({ died }) => died !== null)
  return isLastToDie && match.snakes.length > 1 ? 'draw' : 'lost'
}

function placeFor(match: Engine, seat: number): number {
  const lives = match.snakes.map(({ death }) => death?.tick ?? Infinity)
  const ahead = lives.filter(life => life > lives[seat]).length
  const tied = lives.filter(life => life === lives[seat]).length
  return ahead + (tied + 1) / 2
}

export function outcomeOf(game: Engine, seat: number, stalled: boolean): Outcome {
  const { seed, ticks } = game
  if (game instanceof SnakeGame) {
    const { score, length, result } = game
    return { seed, end: stalled ? 'stall' : result?.cause ?? 'quit', score, ticks, length }
  }
  const { size: length, death } = game.snakes[seat]
  const deaths = game.snakes.map(({ died }) => died)
  const [end, place] = [endFor(game, seat, stalled), placeFor(game, seat)]
  return { seed, end, ticks, seat, place, length, survived: death?.tick ?? ticks, deaths, stalled, gameId: null }
}

export function isWon({ end }: Outcome): boolean {
  return end !== 'stall' && isWin(end)
}

export function isAlive(outcome: Outcome): boolean {
  return 'seat' in outcome ? outcome.deaths[outcome.seat] === null : outcome.end !== 'wall' && outcome.end !== 'body'
}

function meritOf(outcome: Outcome): number {
  if (isWon(outcome))
    return -outcome.ticks
  return 'score' in outcome ? outcome.score : outcome.survived
}

/**
 * From best to worst: a win, a game that was stopped, a draw, a loss.
 * Ties go to the quicker win, or to the higher score or longer life.
 */
export function isBetter(a: Outcome, b: Outcome): boolean {
  const rank = (outcome: Outcome) => isWon(outcome) ? 3 : outcome.end === 'quit' ? 2 : Number(outcome.end === 'draw')
  return rank(a) === rank(b) ? meritOf(a) > meritOf(b) : rank(a) > rank(b)
}
