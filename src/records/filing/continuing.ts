// Which stored games can be continued, and which of them Continue offers.
import { matchOf } from '../id.ts'
import { hasNextRound } from '../record.ts'
import { contestOf, FILE_NAME, ROUNDS, UNFINISHED } from './names.ts'
import type { Reader } from './reader.ts'
import { descending, gamesAmong, type LatestState } from './states.ts'

/** Continue looks for an undecided match among this many of the newest rounds, so that Home opens quickly. */
const RECENT_ROUNDS = 40

const winsIn = ({ record }: LatestState) => record.match?.wins.reduce((sum, wins) => sum + wins) ?? 0

/**
 * Takes the rounds of one match, and gives the finished round that it goes on from, if any.
 * A round that version 0.2.0 finished is never one: that version saved the next round, under an unrelated ID.
 */
export function openRoundAmong(rounds: LatestState[]): LatestState | undefined {
  const last = rounds.toSorted((a, b) => winsIn(b) - winsIn(a) || descending(a.record.date, b.record.date)).at(0)
  return last?.states[0].folder === ROUNDS && hasNextRound(last.record) ? last : undefined
}

export function openRoundOf(reader: Reader, id: string): LatestState | undefined {
  return openRoundAmong(gamesAmong(reader.statesWith(matchOf(id), [UNFINISHED, ROUNDS])))
}

/** The open round of the newest undecided match, among rounds with a rank above `minRank`. */
export function newestOpenRound(reader: Reader, minRank: string): LatestState | undefined {
  const names = reader.names(ROUNDS).filter(name => name > minRank).sort(descending).slice(0, RECENT_ROUNDS)
  for (const match of new Set(names.flatMap(name => FILE_NAME.exec(name)?.[2] ?? []).map(matchOf))) {
    const round = openRoundOf(reader, match)
    if (round)
      return round
  }
}

/** Whether a game is an unfinished try of a stage, and the player has finished a later try. */
export function isAbandonedTry(reader: Reader, { record }: LatestState): boolean {
  return record.stage !== undefined && reader.statesIn(contestOf(record)).some(done => done.record.date > record.date)
}
