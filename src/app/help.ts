import { stageSetup } from '../modes/campaign/index.ts'
import { type GameSetup, type Medal, medalScores, MODE_TABLE, topScore } from '../modes/index.ts'
import { HUMAN } from '../modes/series.ts'
import { ticksForTwoStars } from '../records/record.ts'
import { COMMAND_KEYS, type Key, keySetNames, nameOf, steeringOf } from './keys.ts'
import type { GameModel } from './model.ts'
import { peopleIn } from './seats.ts'
import { goalOf, starsText } from './words.ts'

/** Each fits the smallest screen: nine lines of 38 columns under its title. */
export const HELP_PAGES = ['Rules', 'Prizes', 'On the board', 'Keys in play', 'Keys on Home', 'Keys to watch'] as const
/** How many pages are shown at once on a large screen. */
export const PAGES_IN_A_SPREAD = 4

export type Thing = 'head' | 'rival' | 'food' | 'bonus' | 'wall' | 'ghost' | 'ghostFood'

export interface Help {
  setup: GameSetup
  /** Lines of 38 columns at most. A wide screen joins them. */
  rules: string[]
  medals: { medal: Medal, score: number, isInReach: boolean }[]
  /** How to win, in a mode that has no medals. */
  prizes: string[]
  things: { thing: Thing, text: string }[]
  /** The key tables, by page title. */
  keys: Record<string, { keys: string, text: string }[]>
}

const ROUND_PRIZES = [
  'The last one alive wins the round.',
  'Once no person is left, the largest',
  'snake wins it.',
  'Three rounds win the match.',
]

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

const HOME_KEYS = {
  'arrows': 'pick a row, and set it',
  'Enter s': 'start',
  'c': 'continue the game named',
  'd': 'play the daily',
  'a v': 'the campaign; versus',
  'g': 'Records; again, its log',
  'b': 'watch the autopilot',
  'paste': 'race a friend\'s code',
  'q': 'quit',
}
const WATCH_KEYS = {
  'p Space': 'pause, and go on',
  '+ -': 'faster; slower',
  '. ,': 'a tick on; in a replay, back',
  'arrows': 'in a replay, five seconds',
  'Home e': 'its start; its last seconds',
  'x': 'write the position as JSON',
  'm': 'leave',
}

function playKeysOf(letters: string, people: number, isBrowser: boolean): Record<string, string> {
  const steering = steeringOf(letters, people)
  const free = (keys: Key[]) => keys.filter(key => !steering.has(key)).slice(0, 2).map(nameOf).join(' ')
  return {
    ...people > 1
      ? { [letters]: `first; next ${keySetNames(letters).slice(1, people).join(' ')}` }
      : { arrows: `steer; so do ${letters} hjkl 8426` },
    Enter: 'start, or go on to the next',
    [free(COMMAND_KEYS.pause)]: 'pause (Esc too), and go on',
    [free(COMMAND_KEYS.again)]: 'start again, once stopped',
    [free(COMMAND_KEYS.replay)]: 'replay the last seconds',
    [free(COMMAND_KEYS.share)]: 'share the result',
    [free(COMMAND_KEYS.home)]: 'Home, once stopped',
    [free(['q', 'ctrl+c'])]: 'save and quit',
    ...!isBrowser && { 'Ctrl-Z': 'pause, and go to the shell' },
  }
}

function keysOf(letters: string, people: number, isBrowser: boolean): Help['keys'] {
  const pages = [playKeysOf(letters, people, isBrowser), HOME_KEYS, WATCH_KEYS]
  const listed = pages.map(page => Object.entries(page).map(([keys, text]) => ({ keys, text })))
  return Object.fromEntries(HELP_PAGES.slice(-pages.length).map((title, index) => [title, listed[index]]))
}

/** The help for the current game or replay, or else for the game selected on the campaign map or Home. */
export function helpOf({ replay, round, campaign, menu, isBrowser }: GameModel): Help {
  const setup = (replay ?? round)?.scene.setup ?? (campaign ? stageSetup(campaign.chosen) : menu.preview)
  return {
    setup,
    rules: MODE_TABLE[setup.mode].rules(setup),
    medals: medalScores(setup.mode).map(step => ({ ...step, isInReach: step.score <= topScore(setup) })),
    prizes: prizesOf(setup),
    things: thingsOf(setup),
    keys: keysOf(menu.keys, Math.max(1, peopleIn(setup.match?.seats ?? [HUMAN]).length), isBrowser),
  }
}
