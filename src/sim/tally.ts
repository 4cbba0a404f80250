// Statistics over many games. The memory that they take does not grow with the number of games.
import type { MatchCause } from '../engine/match/types.ts'
import { isBetter, isWon, type MatchOutcome, type Outcome, type SoloOutcome } from './outcome.ts'
import { type Bin, intervalOf, Sample } from './statistics.ts'

interface CommonStatistics<Kind extends Outcome> {
  games: number
  wins: number
  stalls: number
  meanTicks: number | null
  meanTicksError: number | null
  /** If several games are equal, the first of them. */
  worst: Kind | null
  best: Kind | null
}

export interface SoloStatistics extends CommonStatistics<SoloOutcome> {
  deaths: number
  deathsByCause: { wall: number, body: number }
  meanScore: number | null
  meanScoreError: number | null
  histogram: { of: 'ticks' | 'score', bins: Bin[] }
}

export interface MatchStatistics extends CommonStatistics<MatchOutcome> {
  draws: number
  losses: number
  /** The 95% interval of each result's share of the games, from 0 to 1. */
  intervals: Record<'wins' | 'draws' | 'losses', [from: number, to: number]>
  deathsByCause: Record<MatchCause, number>
  rivalDeathsByCause: Record<MatchCause, number>
}

export abstract class Tally<Kind extends Outcome> {
  games = 0
  worst: Kind | null = null
  protected readonly ticks = new Sample()
  private best: Kind | null = null
  private wins = 0

  add(outcome: Kind): void {
    this.games++
    this.wins += Number(isWon(outcome))
    this.ticks.add(outcome.ticks)
    if (!this.worst || isBetter(this.worst, outcome))
      this.worst = outcome
    if (!this.best || isBetter(outcome, this.best))
      this.best = outcome
  }

  abstract statistics(): SoloStatistics | MatchStatistics

  protected commonFigures(stalls: number): CommonStatistics<Kind> {
    const { games, wins, worst, best } = this
    const { mean: meanTicks, error: meanTicksError } = this.ticks.estimate()
    return { games, wins, stalls, meanTicks, meanTicksError, worst, best }
  }
}

export class SoloTally extends Tally<SoloOutcome> {
  private readonly ends = { wall: 0, body: 0, full: 0, goal: 0, quit: 0, stall: 0 }
  private readonly scores = new Sample()

  override add(outcome: SoloOutcome): void {
    super.add(outcome)
    this.ends[outcome.end]++
    this.scores.add(outcome.score)
  }

  statistics(): SoloStatistics {
    const { wall, body, stall } = this.ends
    const common = this.commonFigures(stall)
    const { mean: meanScore, error: meanScoreError } = this.scores.estimate()
    // When every game is won the scores hardly differ, and the ticks tell the games apart.
    const of = common.wins === common.games ? 'ticks' : 'score'
    const histogram = { of, bins: (of === 'ticks' ? this.ticks : this.scores).bins() } as const
    return { ...common, deaths: wall + body, deathsByCause: { wall, body }, meanScore, meanScoreError, histogram }
  }
}

class MatchTally extends Tally<MatchOutcome> {
  private draws = 0
  private losses = 0
  private stalls = 0
  private readonly deaths = { wall: 0, body: 0, rival: 0, head: 0, hunger: 0, hazard: 0 }
  private readonly rivalDeaths = { ...this.deaths }

  override add(outcome: MatchOutcome): void {
    super.add(outcome)
    this.draws += Number(outcome.end === 'draw')
    this.losses += Number(outcome.end === 'lost')
    this.stalls += Number(outcome.stalled)
    outcome.deaths.forEach((cause, seat) => cause && (seat === outcome.seat ? this.deaths : this.rivalDeaths)[cause]++)
  }

  statistics(): MatchStatistics {
    const { draws, losses, games, deaths: deathsByCause, rivalDeaths: rivalDeathsByCause } = this
    const { wins, ...common } = this.commonFigures(this.stalls)
    const around = (count: number) => intervalOf(count, games)
    const intervals = { wins: around(wins), draws: around(draws), losses: around(losses) }
    return { ...common, wins, draws, losses, intervals, deathsByCause, rivalDeathsByCause }
  }
}

export function createTally(isMatch: boolean): Tally<Outcome> {
  return isMatch ? new MatchTally() : new SoloTally()
}
