// Two copies of the game can play the same round of a match. Both rounds are kept, so a match can have more than one
// history. The histories share the rounds that were played before they parted.
import { nextRoundSeed, roundNumberOf } from '../modes/series.ts'
import { groupBy } from './groups.ts'
import { matchOf } from './id.ts'
import { hasNextRound } from './record.ts'
import type { StoredGame, Summary } from './store.ts'

export type ListedRound = Pick<Summary, 'id' | 'seed' | 'date' | 'cause' | 'match' | 'stage'>

export interface History<Round = Summary> {
  /** The ID of its first round that no earlier history has. */
  id: string
  /** Oldest first. */
  rounds: Round[]
}

export function listedRoundOf({ id, record: { options, date, cause, match, stage } }: StoredGame): ListedRound {
  return { id, seed: options.seed, date, cause, match, stage }
}

/** A stage against rivals is not a round of a match. */
export function isRound({ match, stage }: ListedRound): boolean {
  return match !== undefined && !stage
}

/** How many rounds of the match anybody had won, after this round and before it. */
const winsAfter = ({ match }: ListedRound) => match!.wins.reduce((sum, count) => sum + count)
function winsBefore(round: ListedRound): number {
  return Math.max(0, winsAfter(round) - Number(round.cause === 'won' || round.cause === 'lost'))
}

/** Whether playing on from `earlier` can give `later`. Rounds between the two may have been deleted. */
function canLeadTo(earlier: ListedRound, later: ListedRound): boolean {
  const roundsBetween = roundNumberOf(later.seed) - roundNumberOf(earlier.seed) - 1
  const winsBetween = winsBefore(later) - winsAfter(earlier)
  const mostWinsOf = (seat: number) => later.match!.wins[seat] - Number(seat === 0 && later.cause === 'won')
  return hasNextRound(earlier) && winsBetween >= 0 && winsBetween <= roundsBetween
    && earlier.match!.wins.every((count, seat) => count <= mostWinsOf(seat))
}

/**
 * Takes the rounds of one match. A record does not name the round before it. So each round follows the nearest one that
 * can lead to it: if there is a choice, one that nothing follows yet, and then the last one to be played before it.
 */
export function historiesOfMatch<Round extends ListedRound>(rounds: readonly Round[]): History<Round>[] {
  const histories: History<Round>[] = []
  const byNumber = (a: Round, b: Round) => roundNumberOf(a.seed) - roundNumberOf(b.seed)
  const inOrder = rounds.toSorted((a, b) => byNumber(a, b) || a.date.localeCompare(b.date))
  const endingIn = (last?: Round) => histories.find(({ rounds }) => rounds.at(-1) === last)
  /** For each round, the rounds from the start of the match up to it. */
  const paths = new Map<Round | undefined, Round[]>()
  for (const round of inOrder) {
    const possible = inOrder.filter(earlier => canLeadTo(earlier, round))
    const nearest = possible.filter(earlier => byNumber(earlier, possible.at(-1)!) === 0)
    const free = nearest.filter(endingIn)
    const before = free.findLast(({ date }) => date <= round.date) ?? free.at(0) ?? nearest.at(0)
    const path = [...paths.get(before) ?? [], round]
    const history = endingIn(before)
    paths.set(round, path)
    if (history)
      history.rounds = path
    else
      histories.push({ id: round.id, rounds: path })
  }
  return histories
}

/**
 * Names the match of each round. The IDs of a match's rounds have the same prefix, except in games from version 0.2.0.
 * There, the next round is known by its seed, seats and wins. `rounds` must be oldest first.
 */
function matchNamesOf(rounds: readonly ListedRound[]): Map<string, string> {
  const byPrefix = new Map<string, string>()
  const awaited = new Map<string, string>()
  for (const round of rounds) {
    const [prefix, { seats }] = [matchOf(round.id), round.match!]
    const start = `${round.seed} ${seats} ${winsBefore(round)}`
    const name = byPrefix.get(prefix) ?? awaited.get(start) ?? prefix
    byPrefix.set(prefix, name)
    awaited.delete(start)
    if (round.cause !== null)
      awaited.set(`${nextRoundSeed(round.seed)} ${seats} ${winsAfter(round)}`, name)
  }
  return byPrefix
}

/** The histories of all matches among `games`, which must be newest first. */
export function historiesOf<Round extends ListedRound>(games: readonly Round[]): History<Round>[] {
  const rounds = games.filter(isRound).reverse()
  const names = matchNamesOf(rounds)
  return [...groupBy(rounds, ({ id }) => names.get(matchOf(id))!).values()].flatMap(historiesOfMatch)
}
