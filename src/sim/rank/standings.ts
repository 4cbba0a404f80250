// The statistics of `rank`. Games on one seed are not independent: two bots may play the very same game in either
// seat. So the games of a seed are added up, and each seed counts as one observation.
import type { Player } from '../../modes/setup.ts'
import { intervalOfBatches, Sample } from '../statistics.ts'

/** An entrant's result in one game. */
export interface Finish {
  who: Player
  place: number
  isWon: boolean
  isDraw: boolean
}

/** One entrant's results. A sample has one sum for each seed. */
function emptyRow(who: Player, count: number) {
  return {
    who,
    wins: new Sample(),
    draws: 0,
    places: new Sample(),
    /** For each entrant: this one's places minus that one's. */
    gaps: Array.from({ length: count }, () => new Sample()),
    /** For each entrant: the games in which this one finished ahead of that one. */
    beat: new Array<number>(count).fill(0),
  }
}

export class Standings {
  private readonly rows: ReturnType<typeof emptyRow>[]

  /** `gamesEach` is the number of games that each entrant plays on one seed. */
  constructor(private readonly entrants: readonly Player[], private readonly gamesEach: number) {
    this.rows = entrants.map(who => emptyRow(who, entrants.length))
  }

  /** Takes all the games of one seed. Part of them would favour the entrants that had met the weaker rivals. */
  addSeed(games: readonly (readonly Finish[])[]): void {
    const { entrants, rows } = this
    const sums = entrants.map(() => ({ wins: 0, places: 0 }))
    for (const game of games) {
      for (const { who, place, isWon, isDraw } of game) {
        const index = entrants.indexOf(who)
        sums[index].wins += Number(isWon)
        rows[index].draws += Number(isDraw)
        sums[index].places += place
        for (const beaten of game.filter(other => other.place > place))
          rows[index].beat[entrants.indexOf(beaten.who)]++
      }
    }
    rows.forEach(({ wins, places, gaps }, index) => {
      wins.add(sums[index].wins)
      places.add(sums[index].places)
      gaps.forEach((gap, other) => gap.add(sums[index].places - sums[other].places))
    })
  }

  /** Best first: by mean place, and then by wins. */
  figures(nameOf: (who: Player) => string) {
    const { entrants, rows, gamesEach } = this
    const perGame = (figure: number | null) => figure === null ? null : figure / gamesEach
    const ranked = rows.toSorted((a, b) => a.places.sum - b.places.sum || b.wins.sum - a.wins.sum)
    return ranked.map(({ who, wins, draws, places, gaps, beat }, rank) => {
      const { mean, error } = places.estimate()
      const next = ranked.at(rank + 1)
      const others = ranked.map(row => row.who).filter(other => other !== who)
      return {
        who,
        name: nameOf(who),
        games: wins.count * gamesEach,
        wins: wins.sum,
        draws,
        winInterval: intervalOfBatches(wins, gamesEach),
        meanPlace: perGame(mean),
        meanPlaceError: perGame(error),
        isAheadOfNext: next ? gaps[entrants.indexOf(next.who)].differsFromZero() : null,
        beat: Object.fromEntries(others.map(other => [nameOf(other), beat[entrants.indexOf(other)]])),
      }
    })
  }
}
