// The campaign's map: a path that winds down through the stages, left to right and then right to left.
import { cellAhead } from '../../engine/directions.ts'
import type { Direction } from '../../engine/types.ts'
import { STAGE_COUNT, STAGES, stageSetup } from '../../modes/campaign/index.ts'
import type { Campaign } from '../model.ts'
import { goalOf } from '../words.ts'

export const MAP_COLUMNS = 4
export const MAP_ROWS = Math.ceil(STAGE_COUNT / MAP_COLUMNS)

/** Each stage's place on the map, in the order of play. */
const PLACES = STAGES.map((_, index) => {
  const [row, along] = [Math.floor(index / MAP_COLUMNS), index % MAP_COLUMNS]
  return { row, column: row % 2 === 0 ? along : MAP_COLUMNS - 1 - along }
})

export type MapStage = ReturnType<typeof stagesOnMap>[number]

export function stagesOnMap({ chosen, newestOpen, stars }: Campaign) {
  return STAGES.map(({ name }, index) => {
    const number = index + 1
    const state = { isChosen: number === chosen, isOpen: number <= newestOpen, stars: stars[index] ?? 0 }
    return { number, name, ...PLACES[index], ...state }
  })
}

/** The stage that an arrow key leads to. Going on past the end of a row follows the path round its bend. */
export function stageBeside(number: number, direction: Direction): number {
  const { column, row } = PLACES[number - 1]
  const [x, y] = cellAhead([column, row], direction)
  const found = PLACES.findIndex(place => place.column === x && place.row === y)
  const isOnward = direction === (row % 2 === 0 ? 'right' : 'left')
  return found >= 0 ? found + 1 : Math.min(number + Number(isOnward), STAGE_COUNT)
}

/** The stage that is chosen on the map. `obstacle` says why it cannot be played. */
export function describeStage({ chosen, newestOpen, problem }: Campaign) {
  const { name, news, par } = STAGES[chosen - 1]
  const setup = stageSetup(chosen)
  return {
    setup,
    title: `Stage ${chosen}: ${name}`,
    news,
    goal: `Goal: ${goalOf(setup.options)}`,
    par: `Par: ${par} moves for ★★★`,
    obstacle: problem ?? (chosen > newestOpen ? `Closed until stage ${chosen - 1} is cleared` : null),
  }
}
