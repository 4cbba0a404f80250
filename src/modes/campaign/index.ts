import { createSetup } from '../create-setup.ts'
import { createMatchSetup } from '../match-setup.ts'
import { HUMAN, newSeries } from '../series.ts'
import type { GameSetup, Player } from '../setup.ts'
import { STAGES } from './stages.ts'

export { STAGES }
export const STAGE_COUNT = STAGES.length

/** In play a stage always has this seed, so that its par is fair and a retry is the same game. */
export function stageSeed(number: number): string {
  return `stage-${number}`
}

export function stageSetup(number: number, { seed = stageSeed(number), player = HUMAN as Player } = {}): GameSetup {
  const { name, par, board, rules, rivals } = STAGES[number - 1]
  const common = { mode: 'campaign', maze: null, day: null, caption: name, stage: { number, par } } as const
  const choice = { ...board(), seed }
  if (!rivals)
    return { ...common, options: { ...createSetup(choice).options, ...rules } }
  const { options } = createMatchSetup({ ...choice, mode: 'versus', players: 1 + rivals.length })
  return { ...common, options, match: newSeries([player, ...rivals]) }
}

/** Given the stars of each stage: the one after the furthest that is cleared. All before it are open too. */
export function newestOpenStage(stars: readonly number[]): number {
  return Math.min(stars.findLastIndex(count => count > 0) + 2, STAGE_COUNT)
}

/** The first that is not cleared, or the last. */
export function nextStage(stars: readonly number[]): number {
  return stars.indexOf(0) + 1 || STAGE_COUNT
}
