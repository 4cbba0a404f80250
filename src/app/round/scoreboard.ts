// Who has won how many rounds of a match.
import type { Series } from '../../modes/index.ts'
import { namesOf } from './seats.ts'

export interface Score {
  seat: number
  name: string
  wins: number
}

/** A tally such as `2-1` is easy to read for two snakes. With more, each one's wins go beside its name. */
export function needsScoreboard({ seats }: Series): boolean {
  return seats.length > 2
}

/** The leader comes first. */
export function scoresOf(series: Series): Score[] {
  return namesOf(series).map((name, seat) => ({ seat, name, wins: series.wins[seat] })).sort((a, b) => b.wins - a.wins)
}

/** Those who have won at all, as in `Ann 3, You 1`. */
export function listWinners(scores: readonly Omit<Score, 'seat'>[]): string {
  return scores.filter(({ wins }) => wins > 0).map(({ name, wins }) => `${name} ${wins}`).join(', ') || 'no wins'
}

/** A match's score, on one short line. */
export function tallyOf(series: Series): string {
  return needsScoreboard(series) ? listWinners(scoresOf(series)) : series.wins.join('-')
}
