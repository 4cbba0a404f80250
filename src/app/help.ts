import { type Medal, medalScores, type ModeName, type Setup, topScore } from '../modes/index.ts'
import { setupOf } from '../records/record.ts'
import { COMMAND_KEYS, type Key, nameOf, steeringOf } from './keys.ts'
import type { Game } from './model.ts'

/** Each fits the smallest screen: nine lines of 38 columns under its title. */
export const HELP_PAGES = ['Rules', 'Medals', 'On the board', 'Keys'] as const

export type Thing = 'head' | 'food' | 'bonus' | 'wall' | 'ghost' | 'ghostFood'

export interface Help {
  setup: Setup
  /** Lines of 38 columns at most, to be joined where there is room. */
  rules: string[]
  medals: { medal: Medal, score: number, isInReach: boolean }[]
  things: { thing: Thing, text: string }[]
  keys: { keys: string, text: string }[]
}

const MEAL = 'A meal scores 10 and adds a cell.'
const WALLS = 'Walls, the edge and your body kill.'
const RULES: Record<ModeName, string[]> = {
  classic: [MEAL, 'The edge and your own body kill.'],
  digits: ['A digit scores its value, and you', 'grow by that many cells.', 'The edge and your own body kill.'],
  arcade: [MEAL, 'The edges lead to the other side.', 'Only your own body kills.', 'Each fifth meal brings a bonus.'],
  maze: [MEAL, WALLS],
  daily: [MEAL, WALLS, 'Everyone has the same maze and food.', 'Finish one each day for a streak.'],
}
const COMMON_RULES = ['The speed rises at 20 points, and', 'each time the score doubles.', 'Fill the board to win.']

function thingsOf({ options: { digits, bonus, walls } }: Setup): Help['things'] {
  const texts: Record<Thing, string | null> = {
    head: 'your head',
    food: digits ? 'food, worth its digit' : 'food',
    bonus: bonus ? 'a bonus, worth less each tick' : null,
    wall: walls?.length ? 'a wall' : null,
    ghost: 'a race\'s ghost: it is harmless',
    ghostFood: 'its food, which you cannot eat',
  }
  return Object.entries(texts).flatMap(([thing, text]) => text ? { thing: thing as Thing, text } : [])
}

function keysOf(letters: string): Help['keys'] {
  const steering = steeringOf(letters)
  const free = (keys: Key[], count = 1) => keys.filter(key => !steering.has(key)).slice(0, count).map(nameOf).join(' ')
  return [
    { keys: 'arrows', text: `steer; so do ${letters} hjkl 8426` },
    { keys: free(COMMAND_KEYS.pause, 2), text: 'pause, and go on' },
    { keys: free(COMMAND_KEYS.again), text: 'start again, once stopped' },
    { keys: free(COMMAND_KEYS.replay), text: 'replay the last seconds' },
    { keys: free(COMMAND_KEYS.home), text: 'Home, once stopped' },
    { keys: 'c g b', text: 'Continue, Records, autopilot' },
    { keys: '+ -', text: 'watch faster or slower' },
    { keys: ', . e', text: 'in a replay: step; the end' },
    { keys: free(['q', 'ctrl+c']), text: 'save and quit' },
  ]
}

/** For the game beneath the help, or the one that Home offers. */
export function helpOf({ replay, round, menu }: Game): Help {
  const setup = replay ? setupOf(replay.record) : round?.setup ?? menu.preview
  return {
    setup,
    rules: [...RULES[setup.mode], ...COMMON_RULES],
    medals: medalScores(setup.mode).map(step => ({ ...step, isInReach: step.score <= topScore(setup) })),
    things: thingsOf(setup),
    keys: keysOf(menu.keys),
  }
}
