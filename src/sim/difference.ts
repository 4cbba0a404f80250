import { isAlive, isWon, type Outcome } from './outcome.ts'
import { type Estimate, Sample } from './statistics.ts'

export interface Gap extends Estimate {
  /** Whether it is larger than luck would explain. */
  isClear: boolean
}

/** Solo games have a `score`, and matches have a `place`. Games with a limit on their ticks have an `aliveRate`. */
export interface DifferenceFigures {
  score?: Gap
  place?: Gap
  aliveRate?: Gap
  ticks: Gap
  winRate: Gap
}

const scoreOrPlace = (outcome: Outcome) => 'score' in outcome ? outcome.score : outcome.place
const gapOf = (sample: Sample): Gap => ({ ...sample.estimate(), isClear: sample.differsFromZero() })

/** The first bot's figures minus the second's. Subtracting game by game cancels the luck that a seed gives both. */
export class Difference {
  private readonly scoresOrPlaces = new Sample()
  private readonly ticks = new Sample()
  private readonly wins = new Sample()
  private readonly survivals = new Sample()

  add(first: Outcome, second: Outcome): void {
    this.scoresOrPlaces.add(scoreOrPlace(first) - scoreOrPlace(second))
    this.ticks.add(first.ticks - second.ticks)
    this.wins.add(Number(isWon(first)) - Number(isWon(second)))
    this.survivals.add(Number(isAlive(first)) - Number(isAlive(second)))
  }

  figures({ isMatch = false, hasTickLimit = false } = {}): DifferenceFigures {
    return {
      ...hasTickLimit && { aliveRate: gapOf(this.survivals) },
      [isMatch ? 'place' : 'score']: gapOf(this.scoresOrPlaces),
      ticks: gapOf(this.ticks),
      winRate: gapOf(this.wins),
    }
  }
}
