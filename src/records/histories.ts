// Two copies of the game can play the same round of a match. Both rounds are kept, so a match can have more than one
// history. The histories share the rounds that were played before they parted.
import { roundNumberOf, viewSeatOf } from '../modes/series.ts'
import { groupBy } from './groups.ts'
import { matchNamer } from './old-layouts.ts'
import { hasNextRound, winsAfter, winsBefore } from './record.ts'
import type { ListedRound, StoredGame, Summary } from './store.ts'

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

/** Whether playing on from `earlier` can give `later`. Rounds between the two may have been deleted. */
function canLeadTo(earlier: ListedRound, later: ListedRound): boolean {
  const roundsBetween = roundNumberOf(later.seed) - roundNumberOf(earlier.seed) - 1
  const winsBetween = winsBefore(later) - winsAfter(earlier)
  const knownWinner = later.cause === 'won' ? viewSeatOf(later.match) : null
  const mostWinsOf = (seat: number) => later.match!.wins[seat] - Number(seat === knownWinner)
  return hasNextRound(earlier) && winsBetween >= 0 && winsBetween <= roundsBetween
    && earlier.match!.wins.every((count, seat) => count <= mostWinsOf(seat))
}

/**
 * Links the rounds of one match into histories. A record does not name the round before it, so each round is put after
 * the nearest earlier round whose wins fit. If several fit, it prefers one that has no successor yet, then the latest.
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

/** The histories of all matches among `games`, which must be newest first. */
export function historiesOf<Round extends ListedRound>(games: readonly Round[]): History<Round>[] {
  const rounds = games.filter(isRound).reverse()
  return [...groupBy(rounds, matchNamer(rounds)).values()].flatMap(historiesOfMatch)
}
