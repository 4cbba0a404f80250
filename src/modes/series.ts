// The players and rounds of a match. Stored rounds depend on these rules.
import type { Engine } from '../engine/engine.ts'
import type { MatchOptions } from '../engine/match/types.ts'
import { MAX_SEED_LENGTH } from '../engine/options.ts'
import { givenName, shortSource } from './bot-source.ts'
import { MAX_NAME_LENGTH, printable } from './printable.ts'
import type { Player, Series } from './setup.ts'

export const HUMAN = 'human'
/** The level that only matches have. Home does not offer it, since a game would wait for its moves. */
export const EXPERT = '4'
/** The levels that Home and the lobby offer. */
export const QUICK_LEVELS = ['1', '2', '3']
export const ROUNDS_TO_WIN = 3
/** The most people who can share a keyboard or a touch screen. */
export const MAX_PEOPLE_HERE = 4
/** It has no prototype, so that looking up a bot called `constructor` finds nothing. */
export const LEVEL_NAMES: Record<Player, string>
  = Object.setPrototypeOf({ 1: 'easy', 2: 'normal', 3: 'hard', [EXPERT]: 'expert' }, null)

export function isLevel(who: Player): boolean {
  return Object.hasOwn(LEVEL_NAMES, who)
}

/** A bot that only the command line can provide: a file, a URL, or a level that was given a name. */
export function isOwnBot(who: Player): boolean {
  return who !== HUMAN && !isLevel(who)
}

/** A player's name in records and on screen. It has no folder, no URL path and no secret. */
export function publicName(who: Player): Player {
  const name = givenName(who) ?? shortSource(who)
  // A file called `human`, `2` or `a=b.js` must still look like a file.
  const isAmbiguous = isOwnBot(who) && (!isOwnBot(name) || givenName(name))
  return printable(isAmbiguous ? `./${name}` : name).slice(0, MAX_NAME_LENGTH)
}

export function newSeries(seats: readonly Player[]): Series {
  return { seats: seats.map(publicName), wins: seats.map(() => 0) }
}

/** The rounds of a match have the seeds SEED, SEED#2, SEED#3 and so on. After `team#7` comes `team#8`. */
const ROUND_NUMBER = /(?<=.)#(\d+)$/

export function roundNumberOf(seed: string): number {
  return Number(ROUND_NUMBER.exec(seed)?.[1] ?? 1)
}

export function matchSeedOf(seed: string): string {
  return seed.replace(ROUND_NUMBER, '')
}

export function nextRoundSeed(seed: string): string {
  return `${matchSeedOf(seed)}#${roundNumberOf(seed) + 1}`.slice(-MAX_SEED_LENGTH)
}

/** The seat whose point of view a record has: its score, and whether it was won or lost. */
export function viewSeatOf(series: Pick<Series, 'live'> | undefined): number {
  return series?.live?.seat ?? 0
}

/** Whether a match has people on other devices. A code does not say that a round was live, but may have too many. */
export function hasRemotePeople({ seats, live }: Pick<Series, 'seats' | 'live'>): boolean {
  return live !== undefined || seats.filter(who => who === HUMAN).length > MAX_PEOPLE_HERE
}

export function isSeriesOver({ wins }: Series): boolean {
  return wins.includes(ROUNDS_TO_WIN)
}

/**
 * Whether a round ends as soon as every person is dead, so that nobody has to wait for the bots.
 * With `alwaysGrow` it plays on: all snakes have one size, so ending it would turn a person's loss into a draw.
 */
export function canEndEarly({ alwaysGrow }: MatchOptions, seats: readonly Player[]): boolean {
  return !alwaysGrow && seats.includes(HUMAN)
}

export function isRoundOver(match: Engine, { seats }: Series): boolean {
  if (match.status === 'finished')
    return true
  const isPersonAlive = match.snakes.some(({ died }, seat) => died === null && seats[seat] === HUMAN)
  return !isPersonAlive && canEndEarly(match.options, seats)
}

/** The seat of the largest living snake. It is `null`, a draw, if none is alive or two are equally large. */
export function roundWinner({ snakes }: Engine): number | null {
  const sizes = snakes.map(({ died, size }) => died ? 0 : size)
  const largest = Math.max(...sizes)
  return largest > 0 && sizes.indexOf(largest) === sizes.lastIndexOf(largest) ? sizes.indexOf(largest) : null
}
