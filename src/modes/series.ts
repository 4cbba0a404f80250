// What makes rounds a match. Stored rounds depend on these rules.
import type { Engine } from '../engine/engine.ts'
import { MAX_NAME_LENGTH, printable } from './printable.ts'
import type { Player, Series } from './setup.ts'

export const HUMAN = 'human'
export const ROUNDS_TO_WIN = 3
export const LEVEL_NAMES: Record<Player, string> = { 1: 'easy', 2: 'normal', 3: 'hard' }

export function isLevel(seat: Player): boolean {
  return Object.hasOwn(LEVEL_NAMES, seat)
}

/** Somebody's own bot, in a file or behind a URL. */
export function isOwnBot(seat: Player): boolean {
  return seat !== HUMAN && !isLevel(seat)
}

export function isUrl(seat: Player): boolean {
  return /^https?:\/\//i.test(seat)
}

/** What a record calls a seat: a file without its folders, and a URL without anything that may be a secret. */
export function publicName(seat: Player): Player {
  const name = isUrl(seat) ? seat.replace(/^(.*?\/\/)(?:[^/]*@)?([^/?#]*).*/s, '$1$2') : seat.split(/[/\\]/).at(-1)!
  return printable(isOwnBot(seat) && !isOwnBot(name) ? `./${name}` : name).slice(0, MAX_NAME_LENGTH)
}

export function newSeries(seats: readonly Player[]): Series {
  return { seats: seats.map(publicName), wins: seats.map(() => 0) }
}

export function isSeriesOver({ wins }: Series): boolean {
  return wins.includes(ROUNDS_TO_WIN)
}

/** Nobody has to watch the computers play on once every person is out. */
export function isRoundOver(match: Engine, { seats }: Series): boolean {
  if (match.status === 'finished')
    return true
  return seats.includes(HUMAN) && match.snakes.every(({ died }, seat) => died !== null || seats[seat] !== HUMAN)
}

/** The largest of the snakes that are left when a round is over. With none, or with two as large, it is a draw. */
export function roundWinner({ snakes }: Engine): number | null {
  const sizes = snakes.map(({ died, size }) => died ? 0 : size)
  const largest = Math.max(...sizes)
  return sizes.indexOf(largest) === sizes.lastIndexOf(largest) ? sizes.indexOf(largest) : null
}
