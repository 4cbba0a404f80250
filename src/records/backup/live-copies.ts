// Each player of a live round stores a copy, in which `live.seat` is their own seat. Importing a friend's copy would
// count the round twice, and the friend's wins as the player's own.
import { matchSeedOf } from '../../modes/series.ts'
import { groupBy } from '../groups.ts'
import { listedRoundOf } from '../histories.ts'
import type { ListedRound, StoredGame } from '../store.ts'

/** Every player's copies of a match have the same key. Their IDs and dates differ. */
const keyOf = ({ seed, match }: ListedRound) => JSON.stringify([matchSeedOf(seed), match?.live?.names])
const seatOf = ({ match }: ListedRound) => match?.live?.seat ?? null

/** Gives a test for whether a game is a round of a live match that `stored` has only from another seat. */
export function friendsCopyTest(stored: ListedRound[]): (game: StoredGame) => boolean {
  const played = groupBy(stored.filter(round => seatOf(round) !== null), keyOf)
  return (game) => {
    const round = listedRoundOf(game)
    return played.get(keyOf(round))?.every(own => seatOf(own) !== seatOf(round)) ?? false
  }
}
