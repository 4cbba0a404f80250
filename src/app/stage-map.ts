import { STAGE_COUNT, STAGES, stageSetup } from '../modes/campaign/index.ts'
import type { GameSetup } from '../modes/index.ts'
import type { Campaign } from './model.ts'
import { goalOf, starsText } from './words.ts'

export const STAGES_IN_A_ROW = 5

/** The stages' numbers, as the map lays them out. */
export const STAGE_ROWS = Array.from({ length: Math.ceil(STAGE_COUNT / STAGES_IN_A_ROW) }, (_, row) => {
  return STAGES.map((_, index) => index + 1).slice(row * STAGES_IN_A_ROW, (row + 1) * STAGES_IN_A_ROW)
})

/** A stage that is closed has no stars to show. */
export function stageOnMap({ chosen, newestOpen, stars }: Campaign, number: number) {
  return { number, isChosen: number === chosen, stars: number <= newestOpen ? starsText(stars[number - 1] ?? 0) : null }
}

export interface StageCard {
  setup: GameSetup
  title: string
  news: string
  goal: string
  /** Why it cannot be played. */
  obstacle: string | null
}

/** The stage that is chosen on the map. */
export function describeStage({ chosen, newestOpen, problem }: Campaign): StageCard {
  const { name, news, par } = STAGES[chosen - 1]
  const setup = stageSetup(chosen)
  return {
    setup,
    title: `Stage ${chosen}: ${name}`,
    news,
    goal: `Goal: ${goalOf(setup.options)}, par ${par}`,
    obstacle: problem ?? (chosen > newestOpen ? `Closed until stage ${chosen - 1} is cleared` : null),
  }
}
