// The names of the people in a lobby.
import { printable } from '../../modes/printable.ts'
import { LEVEL_NAMES } from '../../modes/series.ts'
import { YOU } from '../round/seats.ts'

export const MAX_PLAYER_NAME = 12
/** These already mean something on a player's screen. */
const RESERVED = [YOU, ...Object.values(LEVEL_NAMES)]

/** A name as others will see it. It is empty if the text has nothing to show. */
export function tidyName(text: string): string {
  const words = printable(text.normalize()).replace(/\s+/g, ' ').trim()
  const name = [...words].slice(0, MAX_PLAYER_NAME).join('').trim()
  return /[\p{L}\p{N}\p{P}\p{S}]/u.test(name) ? name : ''
}

/** Adds a number to a name that someone else has. */
export function freeName(wanted: string, taken: readonly string[]): string {
  const isTaken = (name: string) => [...RESERVED, ...taken].some(other => other.toLowerCase() === name.toLowerCase())
  let name = wanted
  for (let number = 2; isTaken(name); number++)
    name = `${wanted} ${number}`
  return name
}
