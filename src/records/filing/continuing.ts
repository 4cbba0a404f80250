// Which stored games can be continued, and which of them Continue offers.
import { hasRemotePeople } from '../../modes/series.ts'
import { historiesOfMatch, listedRoundOf } from '../histories.ts'
import { matchOf } from '../id.ts'
import { isClosedRound } from '../old-layouts.ts'
import { hasNextRound } from '../record.ts'
import { contestOf, FILE_NAME, ROUNDS, UNFINISHED } from './names.ts'
import type { Reader } from './reader.ts'
import { descending, gamesAmong, type LatestState } from './states.ts'

/** Continue looks for an undecided match among this many of the newest rounds, so that Home opens quickly. */
const RECENT_ROUNDS = 40

/** Of the rounds of one match, the finished ones that Continue can start a next round from: one per history at most. */
export function openRoundsAmong(rounds: LatestState[]): LatestState[] {
  const histories = historiesOfMatch(rounds.map(game => ({ ...listedRoundOf(game), game })))
  return histories.map(history => history.rounds.at(-1)!.game)
    .filter(last => hasNextRound(last.record) && !hasRemotePeople(last.record.match!) && !isClosedRound(last))
}

export function openRoundsOf(reader: Reader, id: string): LatestState[] {
  const states = reader.statesWith(matchOf(id), [UNFINISHED, ROUNDS])
  return openRoundsAmong(gamesAmong(states.filter(({ record }) => record.match && !record.match.live)))
}

/** The newest round that Continue can start a next round from. Only file names above `minRank` are tried. */
export function newestOpenRound(reader: Reader, minRank: string): LatestState | undefined {
  const names = reader.names(ROUNDS).filter(name => name > minRank).sort(descending).slice(0, RECENT_ROUNDS)
  const openByMatch = new Map<string, LatestState[]>()
  for (const name of names.filter(name => FILE_NAME.test(name))) {
    const match = matchOf(FILE_NAME.exec(name)![2])
    openByMatch.set(match, openByMatch.get(match) ?? openRoundsOf(reader, match))
    const round = openByMatch.get(match)!.find(({ states }) => states[0].file.endsWith(name))
    if (round)
      return round
  }
}

/** Whether a game is an unfinished try of a stage, and the player has finished a later try. */
export function isAbandonedTry(reader: Reader, { record }: LatestState): boolean {
  return record.stage !== undefined && reader.statesIn(contestOf(record)).some(done => done.record.date > record.date)
}
