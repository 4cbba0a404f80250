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

/** Takes the rounds of one match, and gives the finished rounds that it goes on from: at most one for each history. */
export function openRoundsAmong(rounds: LatestState[]): LatestState[] {
  const histories = historiesOfMatch(rounds.map(game => ({ ...listedRoundOf(game), game })))
  return histories.map(history => history.rounds.at(-1)!.game)
    .filter(last => hasNextRound(last.record) && !hasRemotePeople(last.record.match!) && !isClosedRound(last))
}

export function openRoundsOf(reader: Reader, id: string): LatestState[] {
  const games = gamesAmong(reader.statesWith(matchOf(id), [UNFINISHED, ROUNDS]))
  return openRoundsAmong(games.filter(({ record }) => record.match))
}

/** The newest round that a match goes on from, among rounds with a rank above `minRank`. */
export function newestOpenRound(reader: Reader, minRank: string): LatestState | undefined {
  const names = reader.names(ROUNDS).filter(name => name > minRank).sort(descending).slice(0, RECENT_ROUNDS)
  const matches = new Set(names.flatMap(name => FILE_NAME.exec(name)?.[2] ?? []).map(matchOf))
  const open = [...matches].flatMap(match => openRoundsOf(reader, match))
  return names.flatMap(name => open.filter(({ states }) => states[0].file.endsWith(name))).at(0)
}

/** Whether a game is an unfinished try of a stage, and the player has finished a later try. */
export function isAbandonedTry(reader: Reader, { record }: LatestState): boolean {
  return record.stage !== undefined && reader.statesIn(contestOf(record)).some(done => done.record.date > record.date)
}
