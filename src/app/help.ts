import { STAGES } from '../modes/campaign/index.ts'
import { type AnyMode, type GameSetup, hasMedals, type Medal, medalScores, topScore } from '../modes/index.ts'
import { HUMAN } from '../modes/series.ts'
import { ticksForTwoStars } from '../records/record.ts'
import { COMMAND_KEYS, type Key, keySetNames, nameOf, steeringOf } from './keys.ts'
import type { Game } from './model.ts'
import { peopleIn } from './seats.ts'
import { goalOf, starsText } from './words.ts'

/** Each fits the smallest screen: nine lines of 38 columns under its title. */
export const HELP_PAGES = ['Rules', 'Prizes', 'On the board', 'Keys'] as const

export type Thing = 'head' | 'rival' | 'food' | 'bonus' | 'wall' | 'ghost' | 'ghostFood'

export interface Help {
  setup: GameSetup
  /** Lines of 38 columns at most, to be joined where there is room. */
  rules: string[]
  medals: { medal: Medal, score: number, isInReach: boolean }[]
  /** What is to be won where there are no medals. */
  prizes: string[]
  things: { thing: Thing, text: string }[]
  keys: { keys: string, text: string }[]
}

const MODE_RULES: Partial<Record<AnyMode, string[]>> = {
  daily: ['Everyone has the same maze and food.', 'Finish one each day for a streak.'],
  battlesnake: ['A tick costs 1 health; food gives 100.'],
}
const MATCH_RULES = ['A meal adds a cell.', 'Any snake\'s body kills.', 'Head to head, the larger one lives.']
const SPEED_RULES = ['The speed rises at 20 points, and', 'each time the score doubles.']
const DIGIT_RULES = ['A digit scores its value, and you', 'grow by that many cells.']
const ROUND_PRIZES = [
  'The last one alive wins the round.',
  'Once no person is left, the largest',
  'snake wins it.',
  'Three rounds win the match.',
]

function rulesOf({ mode, stage, match, options }: GameSetup): string[] {
  const { digits, bonus, wrap, walls } = options
  const meal = digits ? DIGIT_RULES : 'A meal scores 10 and adds a cell.'
  const deadly = [walls?.length && 'walls', !wrap && 'the edge', 'your body'].filter(Boolean).join(', ')
  return [
    stage ? STAGES[stage.number - 1]?.news ?? [] : [],
    match ? MATCH_RULES : meal,
    wrap ? 'The edges lead to the other side.' : [],
    `Deadly: ${deadly}.`,
    bonus ? 'Each fifth meal brings a bonus.' : [],
    MODE_RULES[mode] ?? [],
    match ? [] : SPEED_RULES,
    match || stage ? [] : 'Fill the board to win.',
  ].flat()
}

function prizesOf({ stage, match, options }: GameSetup): string[] {
  if (!stage)
    return match ? ROUND_PRIZES : []
  return [
    `${starsText(1)} ${goalOf(options)}`,
    `${starsText(2)} within ${ticksForTwoStars(stage)} ticks`,
    `${starsText(3)} within ${stage.par} ticks`,
  ]
}

function thingsOf({ match, options: { digits, bonus, walls } }: GameSetup): Help['things'] {
  const texts: Record<Thing, string | null> = {
    head: match ? 'the first seat\'s snake' : 'your head',
    rival: match ? 'the second; others differ too' : null,
    food: digits ? 'food, worth its digit' : 'food',
    bonus: bonus ? 'a bonus, worth less each tick' : null,
    wall: walls?.length ? 'a wall' : null,
    ghost: match ? null : 'a race\'s ghost: it is harmless',
    ghostFood: match ? null : 'its food, which you cannot eat',
  }
  return Object.entries(texts).flatMap(([thing, text]) => text ? { thing: thing as Thing, text } : [])
}

function keysOf(letters: string, people: number): Help['keys'] {
  const steering = steeringOf(letters, people)
  const free = (keys: Key[], count = 1) => keys.filter(key => !steering.has(key)).slice(0, count).map(nameOf).join(' ')
  return [
    people > 1
      ? { keys: letters, text: `first; next ${keySetNames(letters).slice(1, people).join(' ')}` }
      : { keys: 'arrows', text: `steer; so do ${letters} hjkl 8426` },
    { keys: free(COMMAND_KEYS.pause, 2), text: 'pause, and go on' },
    { keys: free(COMMAND_KEYS.again), text: 'start again, once stopped' },
    { keys: free(COMMAND_KEYS.replay), text: 'replay the last seconds' },
    { keys: free(COMMAND_KEYS.home), text: 'Home, once stopped' },
    { keys: '+ -', text: 'watch faster or slower' },
    { keys: ', . e', text: 'when watching: step; the end' },
    { keys: 'x', text: 'then: the position as JSON' },
    { keys: free(['q', 'ctrl+c']), text: 'save and quit' },
  ]
}

/** For the game beneath the help, or the one that Home offers. */
export function helpOf({ replay, round, menu }: Game): Help {
  const setup = (replay ?? round)?.scene.setup ?? menu.preview
  const medals = hasMedals(setup.mode) ? medalScores(setup.mode) : []
  return {
    setup,
    rules: rulesOf(setup),
    medals: medals.map(step => ({ ...step, isInReach: step.score <= topScore(setup) })),
    prizes: prizesOf(setup),
    things: thingsOf(setup),
    keys: keysOf(menu.keys, Math.max(1, peopleIn(setup.match?.seats ?? [HUMAN]).length)),
  }
}
