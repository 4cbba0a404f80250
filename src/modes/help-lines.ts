// The sentences that the modes' help pages share. A line has 38 columns at most.
import { MEAL_GROWTH } from '../engine/growth.ts'
import type { GameSetup } from './setup.ts'

const MEAL_CELLS = MEAL_GROWTH === 1 ? 'a cell' : `${MEAL_GROWTH} cells`

function boardLines({ options: { wrap, walls } }: GameSetup): string[] {
  const deadly = [walls?.length && 'walls', !wrap && 'the edge', 'your body'].filter(Boolean).join(', ')
  return [...wrap ? ['The edges lead to the other side.'] : [], `Deadly: ${deadly}.`]
}

export function soloLines(setup: GameSetup, extraLines: string[] = []): string[] {
  const { digits, bonus, goal } = setup.options
  const meal = `A meal scores 10 and adds ${MEAL_CELLS}.`
  return [
    digits ? ['A digit scores its value, and you', 'grow by that many cells.'] : meal,
    boardLines(setup),
    bonus ? 'Each fifth meal brings a bonus.' : [],
    extraLines,
    ['The speed rises at 20 points, and', 'each time the score doubles.'],
    goal ? [] : 'Fill the board to win.',
  ].flat()
}

export function matchLines(setup: GameSetup): string[] {
  const [growth, meeting] = setup.options.alwaysGrow
    ? ['Every snake grows on every move.', 'Head to head, both die.']
    : [`A meal adds ${MEAL_CELLS}.`, 'Head to head, the larger one lives.']
  return [growth, 'Any snake\'s body kills.', meeting, ...boardLines(setup)]
}

export const HUNGER_LINE = 'A move costs 1 health; food gives 100.'

export function hazardLines({ options: { hazardDamage, shrinkEvery } }: GameSetup): string[] {
  return [
    `Hazards close in every ${shrinkEvery} moves.`,
    `A step on one costs ${hazardDamage} more health,`,
    'unless it has food on it.',
  ]
}
