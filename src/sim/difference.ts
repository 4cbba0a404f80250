import { isWon, type Outcome } from './outcome.ts'
import { type Estimate, Sample } from './statistics.ts'

/** Solo games have a `score`, and matches have a `place`. */
export interface DifferenceFigures {
  score?: Estimate
  place?: Estimate
  ticks: Estimate
  winRate: Estimate
}

const scoreOrPlace = (outcome: Outcome) => 'score' in outcome ? outcome.score : outcome.place

/** The first bot's figures minus the second's. Subtracting game by game cancels the luck that a seed gives both. */
export class Difference {
  private readonly scoresOrPlaces = new Sample()
  private readonly ticks = new Sample()
  private readonly wins = new Sample()

  constructor(private readonly isMatch: boolean) {}

  add(first: Outcome, second: Outcome): void {
    this.scoresOrPlaces.add(scoreOrPlace(first) - scoreOrPlace(second))
    this.ticks.add(first.ticks - second.ticks)
    this.wins.add(Number(isWon(first)) - Number(isWon(second)))
  }

  figures(): DifferenceFigures {
    const estimate = this.scoresOrPlaces.estimate()
    const ofMode = this.isMatch ? { place: estimate } : { score: estimate }
    return { ...ofMode, ticks: this.ticks.estimate(), winRate: this.wins.estimate() }
  }
}
