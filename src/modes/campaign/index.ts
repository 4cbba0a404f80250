import { chosenBoard, withOptions, withSeats } from '../boards.ts'
import { HUMAN } from '../series.ts'
import type { GameSetup, Player } from '../setup.ts'
import { STAGES } from './stages.ts'

export { STAGES }
export const STAGE_COUNT = STAGES.length

/** A person always plays a stage with this seed, so that its par is fair and a retry is the same game. */
export function stageSeed(number: number): string {
  return `stage-${number}`
}

export function stageSetup(number: number, { seed = stageSeed(number), player = HUMAN as Player } = {}): GameSetup {
  const { name, par, board, rules = {}, rivals } = STAGES[number - 1]
  const base = chosenBoard({ ...board(), seed })
  const setup = rivals ? withSeats(base, [player, ...rivals]) : withOptions(base, rules)
  return { mode: 'campaign', ...setup, maze: null, caption: name, stage: { number, par } }
}

/** The stage after the highest cleared one. All earlier stages are open too. `stars` has a count for each stage. */
export function newestOpenStage(stars: readonly number[]): number {
  return Math.min(stars.findLastIndex(count => count > 0) + 2, STAGE_COUNT)
}

/** The first stage that is not cleared, or the last stage if all are. */
export function nextStage(stars: readonly number[]): number {
  return stars.indexOf(0) + 1 || STAGE_COUNT
}
