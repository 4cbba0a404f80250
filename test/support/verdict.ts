import { raceRemark, standingRemark, streakText } from '../../src/app/result/comparison-wording.ts'
import { storyOf } from '../../src/app/result/ending-wording.ts'
import { commandToContinue, exitLines, saveWarning } from '../../src/app/result/exit-wording.ts'

/** All that the views can say about the game's result. */
export function wordsOf({ verdict }) {
  return {
    ...storyOf(verdict),
    seed: verdict.record.options.seed,
    race: raceRemark(verdict.record),
    streak: streakText(verdict),
    standing: standingRemark(verdict),
    warning: saveWarning(verdict),
    continueCommand: commandToContinue(verdict),
  }
}

export function exitTextOf({ verdict, dailyBest, saves }) {
  return exitLines({ verdict, dailyBest, unsaved: saves.unsaved }).join('\n')
}
